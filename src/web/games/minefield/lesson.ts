import { expeditionSettings, minefield } from '../../../games/minefield/game.ts';
import { LESSON } from '../../../games/minefield/lesson.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { Match } from '../../../records/match.ts';
import type { Language } from '../../../text/language.ts';
import { minefieldLessonWords } from '../../../text/minefield/lesson.ts';
import type { Lesson } from '../view.ts';

export function minefieldLesson(language: Language): Lesson<MinefieldTypes> {
  const words = minefieldLessonWords[language];
  return {
    start: () => Match.start(minefield, LESSON.settings, { seed: 'lesson' }),
    steps: LESSON.steps.map(({ name, actions, look }) => ({ ...words.steps[name], actions, look: [look] })),
    done: words.done,
    next: { label: words.play, request: { settings: expeditionSettings('easy') } },
  };
}
