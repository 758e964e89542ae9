import { readHistory } from '../app/history.ts';
import { chooseNextStep, type Finished, type NextStep } from '../app/next-step.ts';
import { nextStepLabel } from '../app/next-step-label.ts';
import type { Match } from '../records/match.ts';
import { summarize } from '../records/summary.ts';
import type { Language } from '../text/language.ts';
import { attemptLog, attemptsLoaded } from './attempts.ts';
import { go } from './router.ts';
import { playDaily } from './screens/today/day-boards.tsx';
import { isSmallScreen } from './screens/today/use-played.ts';
import { jobs, store } from './services.ts';
import { openNewGame } from './start.ts';

/** A next step as a button. One that has no `leadsOn` is a button that the end screen has anyway. */
export interface Offer {
  readonly kind: NextStep['kind'];
  readonly leadsOn?: { label(language: Language): string; go(): void };
}

async function readPlayed() {
  const [{ games }] = await Promise.all([readHistory(store), attemptsLoaded]);
  return { games, attempts: attemptLog.attempts.peek() };
}

export async function findOffer(finished: Finished): Promise<Offer> {
  const step = await chooseNextStep(finished, { readPlayed, small: isSmallScreen() });
  return { kind: step.kind, leadsOn: describeStep(step) };
}

export const findGameOffer = (match: Match, cancelled: AbortSignal): Promise<Offer> =>
  findOffer({
    kind: 'game',
    game: summarize(match),
    review: () => jobs.run('review', [match.record], cancelled),
  });

function describeStep(step: NextStep): Offer['leadsOn'] {
  if (nextStepLabel(step, 'en') === undefined) return undefined;
  return { label: (language) => nextStepLabel(step, language) ?? '', go: () => takeStep(step) };
}

function takeStep(step: NextStep): void {
  if (step.kind === 'continue') go(`play/${step.id}`);
  else if (step.kind === 'course') go('course');
  else if (step.kind === 'lesson') go(`course/${step.lesson.name}`);
  else if (step.kind === 'rated' || step.kind === 'mistakes') go(`train/${step.kind}`);
  else if (step.kind === 'harder') openNewGame(step.game, step.request);
  else if (step.kind === 'daily-board') playDaily(step.board.day, step.board);
  else if (step.kind === 'daily-puzzle') playDaily(step.day);
}
