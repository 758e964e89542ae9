import { readHistory } from '../app/history.ts';
import { chooseNextStep, type Finished, type NextStep } from '../app/next-step.ts';
import { gameByName } from '../games/list.ts';
import { withoutLevelWords } from '../records/level.ts';
import type { Match } from '../records/match.ts';
import { summarize } from '../records/summary.ts';
import { courseWords, lessonTitles } from '../text/course/words.ts';
import { gameWords } from '../text/games.ts';
import type { Language } from '../text/language.ts';
import { levelLabel } from '../text/names.ts';
import { nextStepWords } from '../text/next-step.ts';
import { todayWords } from '../text/today.ts';
import { trainWords } from '../text/train.ts';
import { appWords } from '../text/web/app.ts';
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
  const upNext = (name: (language: Language) => string) => (language: Language) =>
    nextStepWords[language].upNext(name(language));
  switch (step.kind) {
    case 'again':
    case 'review':
    case 'missed':
      return undefined;
    case 'continue':
      return { label: (language) => appWords[language].continue, go: () => go(`play/${step.id}`) };
    case 'course':
      return { label: (language) => nextStepWords[language].course, go: () => go('course') };
    case 'rated':
      return { label: (language) => trainWords[language].titles.rated, go: () => go('train/rated') };
    case 'mistakes':
      return { label: (language) => nextStepWords[language].mistakes, go: () => go('train/mistakes') };
    case 'harder': {
      const level = withoutLevelWords(gameByName(step.game).level(step.request.settings), 'expedition');
      return {
        label: upNext((language) => levelLabel(level, language)),
        go: () => openNewGame(step.game, step.request),
      };
    }
    case 'daily-board':
      return {
        label: upNext((language) => gameWords(step.board.game, language).name),
        go: () => playDaily(step.board.day, step.board),
      };
    case 'daily-puzzle':
      return { label: upNext((language) => todayWords[language].puzzle), go: () => playDaily(step.day) };
    case 'lesson':
      return {
        label: (language) => courseWords[language].upNext(lessonTitles[language][step.lesson.name]),
        go: () => go(`course/${step.lesson.name}`),
      };
  }
}
