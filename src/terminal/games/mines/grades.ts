import { GRADE_SIZES, GRADES } from '../../../games/mines/grades.ts';
import { newBoardRequest } from '../../../games/mines/settings.ts';
import type { Language } from '../../../text/language.ts';
import { gradeWords } from '../../../text/mines/grades.ts';
import type { NewGame } from '../../host.ts';

/** Minesweeper's grades as a menu offers them, each at its usual size. */
export function gradeChoices(
  language: Language,
): { key: string; label: string; about: string; request: NewGame }[] {
  const { names, about } = gradeWords[language];
  return GRADES.map((grade, index) => {
    const size = GRADE_SIZES[grade];
    return {
      key: `${index + 1}`,
      label: names[grade],
      about: `${size.width}x${size.height}. ${about[grade]}`,
      request: { game: 'mines', ...newBoardRequest({ ...size, grade }) },
    };
  });
}
