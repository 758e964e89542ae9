import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ReviewSession } from '../../../app/review-session.ts';
import { matchAt } from '../../../records/played-game.ts';
import type { GameRecord } from '../../../records/record.ts';
import { moveLabel } from '../../../text/names.ts';
import { reviewLabels } from '../../../text/reviews.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { webView } from '../../games/list.ts';
import { announce } from '../../messages.ts';
import { Button } from '../../parts/buttons.tsx';
import { Lines } from '../../parts/figures.tsx';
import { ProofSteps } from '../../parts/proof-steps.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { jobs } from '../../services.ts';
import { createSession } from '../../session.ts';
import { CoachTools, GameLayout, TitleBar } from '../play/game-layout.tsx';

interface RetryMoveProps {
  /** At the move to try again. */
  readonly review: ReviewSession;
  onAgain(): void;
  onBack(): void;
}

/** Plays on from before a move. Nothing is said of that move until the player has made one of their own. It is not saved. */
export function RetryMove({ review, onAgain, onBack }: RetryMoveProps) {
  const { record, step } = review;
  const move = review.review.moves[step.value];
  const { game } = record.header;
  const words = reviewWebWords[language.value];
  const says = review.words[language.value];
  const session = useMemo(() => createSession(matchAt(record, move.entry)), []);
  const before = useMemo(() => session.match.position(), []);
  const attempt = useSignal<GameRecord | undefined>(undefined);
  session.tutor = {
    played(action) {
      // Flags are only notes on the way to a move.
      if (attempt.peek() || /^(flag|undo)/.test(action)) return;
      attempt.value = session.match.record;
    },
  };
  const { value: tried } = useLoaded(
    async (cancelled) => attempt.value && (await jobs.run('review', [attempt.value], cancelled)).moves.at(-1),
    [attempt.value],
  );
  useLayoutEffect(() => {
    if (!tried) return announce(words.yourTurn);
    const better = tried.better ? webView(game).targetCell(tried.better, before) : undefined;
    session.show({ marks: { better, betterAction: tried.better } });
    return announce(says.grade(tried), ...says.move(tried, before));
  }, [tried]);
  const walkthrough = useMemo(() => review.explain(tried, before), [tried]);
  const explained = walkthrough?.step.value;
  useLayoutEffect(() => session.show({ explained }), [explained]);

  const bar = (
    <TitleBar title={words.tryAgain} detail={reviewLabels[language.value].move(step.value + 1)}>
      <Button kind="quiet" icon="previous" label={reviewLabels[language.value].title} onClick={onBack} />
    </TitleBar>
  );
  return (
    <GameLayout session={session} bar={bar} tools={tried ? <CoachTools session={session} /> : []}>
      <section class="card lesson" aria-labelledby="retry">
        <h2 id="retry">
          {tried ? `${moveLabel(tried.action, language.value)}: ${says.grade(tried)}` : words.yourTurn}
        </h2>
        {walkthrough && <ProofSteps walkthrough={walkthrough} />}
        {tried && !walkthrough && <Lines lines={says.move(tried, before)} />}
        {!tried && <p>{words.hidden}</p>}
        {tried && (
          <p class="muted">{words.inTheGame(moveLabel(move.action, language.value), says.grade(move))}</p>
        )}
        {tried && (
          <div class="actions">
            <Button label={words.onceMore} onClick={onAgain} />
            <Button kind="primary" label={words.back} onClick={onBack} />
          </div>
        )}
      </section>
    </GameLayout>
  );
}
