import { gameByName } from '../games/list.ts';
import { courseWords, lessonTitles } from '../text/course/words.ts';
import { gameWords } from '../text/games.ts';
import type { Language } from '../text/language.ts';
import { levelLabel } from '../text/names.ts';
import { nextStepWords } from '../text/next-step.ts';
import { todayWords } from '../text/today.ts';
import { trainWords } from '../text/train.ts';
import { appWords } from '../text/web/app.ts';
import type { NextStep } from './next-step.ts';

/** Undefined for a step that an end screen offers anyway, in its own words. */
export function nextStepLabel(step: NextStep, language: Language): string | undefined {
  const words = nextStepWords[language];
  switch (step.kind) {
    case 'again':
    case 'review':
    case 'missed':
      return undefined;
    case 'continue':
      return appWords[language].continue;
    case 'course':
    case 'mistakes':
      return words[step.kind];
    case 'rated':
      return trainWords[language].titles.rated;
    case 'harder':
      return words.upNext(levelLabel(gameByName(step.game).level(step.request.settings), language));
    case 'daily-board':
      return words.upNext(gameWords(step.board.game, language).name);
    case 'daily-puzzle':
      return words.upNext(todayWords[language].puzzle);
    case 'lesson':
      return courseWords[language].upNext(lessonTitles[language][step.lesson.name]);
  }
}
