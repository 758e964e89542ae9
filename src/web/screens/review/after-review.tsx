import { useMemo } from 'preact/hooks';
import type { ReviewSession } from '../../../app/review-session.ts';
import { matchAt } from '../../../records/played-game.ts';
import { summarize } from '../../../records/summary.ts';
import { playWords } from '../../../text/web/play.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { OfferButton, useOffer } from '../../parts/use-offer.tsx';
import { language } from '../../preferences.ts';
import { openNewGame } from '../../start.ts';

/** The button that leads on from a review that has nothing more to show. A racer goes back to the `room`. */
export function AfterReview({
  session: { record, review },
  room,
}: {
  session: ReviewSession;
  room?: string;
}) {
  const match = useMemo(() => matchAt(record, record.entries.length), [record]);
  const offer = useOffer(({ findOffer }) => findOffer({ kind: 'review', game: summarize(match), review }));
  if (room) return <Link to={room} kind="primary" label={raceWebWords[language.value].backToRoom} />;
  if (offer?.kind !== 'again') return <OfferButton offer={offer} />;
  return (
    <Button
      kind="primary"
      label={playWords[language.value].again}
      onClick={() => openNewGame(record.header.game, match.game.again(match.settings))}
    />
  );
}
