/** How hard a no-guess board is, by the reasoning that it needs. `generator/grade.ts` defines each. */
export const GRADES = ['easy', 'medium', 'hard', 'evil'] as const;

export type BoardGrade = (typeof GRADES)[number];

/** The size of each grade when none is asked for. */
export const GRADE_SIZES = {
  easy: { width: 9, height: 9, mines: 10 },
  medium: { width: 16, height: 16, mines: 40 },
  hard: { width: 30, height: 16, mines: 99 },
  evil: { width: 30, height: 20, mines: 130 },
} as const satisfies Record<BoardGrade, object>;
