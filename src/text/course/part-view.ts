import type { Exercise } from '../../games/mines/course/exercise.ts';
import type { Part } from '../../games/mines/course/lessons.ts';
import type { LessonMove } from '../../games/mines/course/next-move.ts';
import type { Guidance, PartSession, Phase } from '../../games/mines/course/part-session.ts';
import type { MinesPosition } from '../../games/mines/position.ts';
import type { MinesSolution } from '../../games/mines/solve.ts';
import type { Explanation } from '../explanation.ts';
import { explainAnswer, explainMove, explainSlip, guessIdea, whereToLook } from './feedback.ts';
import { examplePage, gamePage, PAGES, type Page } from './pages.ts';
import type { courseWords } from './words.ts';

/** One screen of a lesson, as every front end draws it. */
export interface PartView {
  readonly part: Part;
  readonly phase: Phase;
  readonly position: MinesPosition;
  readonly explanation?: Explanation;
  readonly result?: keyof typeof courseWords.en.results;
  /** The move that the explanation leads to. */
  readonly move?: LessonMove;
  readonly chances?: MinesSolution;
}

/** `isRepeated` says that another puzzle of the same kind follows. */
export function viewPart({ part, phase, exercise, guidance }: PartSession, isRepeated: boolean): PartView {
  if (!exercise) {
    const { position, steps } = readPage(part);
    return { part, phase, position, explanation: { steps } };
  }
  const view = {
    part,
    phase,
    position: exercise.position,
    ...(guidance && viewGuidance(exercise, guidance)),
  };
  if (phase !== 'solved') return view;
  const solved = exercise.puzzle ? 'right' : part.kind === 'board' ? 'cleared' : 'opened';
  return { ...view, move: undefined, result: isRepeated ? 'one-more' : solved };
}

function readPage(part: Part): Page {
  if (part.kind === 'page') return PAGES[part.page]();
  if (part.kind === 'example') return examplePage(part.pattern);
  if (part.kind === 'game') return gamePage(part.grade);
  throw new Error(`A ${part.kind} is not for reading`);
}

function viewGuidance(
  { position, puzzle }: Exercise,
  guidance: Guidance,
): Pick<PartView, 'explanation' | 'result' | 'move' | 'chances'> {
  const isGuess = puzzle?.tier === 'guessing';
  switch (guidance.kind) {
    case 'look':
      return { explanation: whereToLook(position, guidance.deductions) };
    case 'chances':
      return { explanation: guessIdea(guidance.puzzle), chances: guidance.chances };
    case 'answer':
      return {
        explanation: explainAnswer(guidance.puzzle, guidance.verdict),
        move: isGuess ? undefined : { verb: 'open', cell: guidance.verdict.answer },
      };
    case 'move': {
      const { move, deduction } = guidance;
      return {
        explanation: explainMove(position, [deduction], move.verb === 'chord' ? undefined : move.cell),
        move,
      };
    }
    case 'slip': {
      const { verb, risk } = guidance.slip;
      const opened = risk === 1 ? 'mine' : isGuess ? 'poor-guess' : 'unproved';
      const flagged = risk === 0 ? 'safe' : 'unsure';
      return {
        explanation: explainSlip(position, guidance.slip, isGuess),
        result: verb === 'open' ? opened : flagged,
      };
    }
  }
}
