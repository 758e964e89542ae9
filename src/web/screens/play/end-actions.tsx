import type { Match } from '../../../records/match.ts';
import { playWords } from '../../../text/web/play.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { OfferButton, useOffer } from '../../parts/use-offer.tsx';
import { language } from '../../preferences.ts';

const CourseLink = lazy(async () => (await import('../course/course-link.tsx')).CourseLink);

/** An end card's buttons. They work at once, and the best next step becomes the primary one when it is known. */
export function EndActions({ match, onAgain }: { match: Match; onAgain(): void }) {
  const words = playWords[language.value];
  const offer = useOffer(({ findGameOffer }, cancelled) => findGameOffer(match, cancelled));
  const emphasis = (step: 'again' | 'review') => (offer?.kind === step ? 'primary' : undefined);
  return (
    <div class="actions">
      {offer?.leadsOn ? (
        <OfferButton offer={offer} />
      ) : (
        <Button kind={emphasis('again')} label={words.again} shortcut="N" onClick={onAgain} />
      )}
      <Link to={`review/${match.header.id}`} kind={emphasis('review')} icon="review" label={words.review} />
      {offer && !offer.leadsOn && 'grade' in match.header.settings && <CourseLink match={match} />}
    </div>
  );
}
