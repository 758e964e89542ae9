import type { Move, PlayedGame, Review, ReviewedMove, Severity } from '../../core/coach.ts';
import type { Size } from '../../core/grid.ts';
import { findHighlights } from '../../core/highlights.ts';
import type { RobotAction, RobotPosition } from './rules.ts';
import { optimum, solveRobot } from './solver/solve.ts';
import type { RobotTypes } from './types.ts';

export type RobotGrade = 'best' | 'inaccuracy' | 'mistake';

/** `value` is the final score to be expected after the move and the cockroach's answer, with best play. */
interface RobotMove extends ReviewedMove {
  readonly grade: RobotGrade;
  readonly mistakeKind?: 'needless-move' | 'needless-shot' | 'wrong-way';
  /** The expected kills that it gave away, against the best action. */
  readonly cost: number;
}

/** `skill + luck = kills`, and `skill = expected - givenAway - unplayed`. */
export interface RobotReview extends Review<RobotMove>, Size {
  readonly game: 'robot';
  readonly kills: number;
  /** The mean kills of best play on this map. */
  readonly expected: number;
  /** The costs of the moves that were not taken back. */
  readonly givenAway: number;
  /** The kills still to be expected when a game was stopped or left. */
  readonly unplayed: number;
  readonly skill: number;
  readonly luck: number;
}

/** The least that each grade gives away. On 10×10, a step away from the cockroach costs about 0.3. */
const INACCURACY = 0.005;
const MISTAKE = 0.1;
const SEVERITIES: Readonly<Record<RobotGrade, Severity>> = {
  best: 'fine',
  inaccuracy: 'notable',
  mistake: 'mistake',
};

export function reviewRobot(game: PlayedGame<RobotTypes>): RobotReview {
  const { settings, position, outcome, seconds } = game;
  const moves: RobotMove[] = [];
  let start: RobotPosition | undefined;
  let givenAway = 0;
  for (const move of game.moves) {
    start ??= move.before;
    const reviewed = reviewMove(move);
    moves.push(reviewed);
    if (!move.undone) givenAway += reviewed.cost;
  }
  start ??= position;
  // Where the first cockroach appears is luck too, on maps where the mean over all its places is known.
  const expected =
    (settings.position ? undefined : optimum(settings)) ?? (start.kills ?? 0) + killsAhead(start);
  const unplayed = killsAhead(position);
  const kills = position.kills ?? 0;
  const skill = expected - givenAway - unplayed;
  return {
    game: 'robot',
    width: settings.width,
    height: settings.height,
    outcome,
    seconds,
    kills,
    expected,
    givenAway,
    unplayed,
    skill,
    luck: kills - skill,
    exact: solveRobot(start).exact,
    moves,
    ...findHighlights(moves, ({ grade, cost }) => (grade === 'best' ? 0 : cost)),
  };
}

function reviewMove({ entry, ms, action, before, after }: Move<RobotTypes>): RobotMove {
  const { values, best } = solveRobot(before);
  const cost = Math.max(...Object.values(values)) - (values[action as RobotAction] ?? 0);
  const grade = cost >= MISTAKE ? 'mistake' : cost >= INACCURACY ? 'inaccuracy' : 'best';
  const value = (after.kills ?? 0) + killsAhead(after);
  const better = grade !== 'best' && best && { better: best, mistakeKind: classifyMistake(action, best) };
  return { entry, ms, action, grade, severity: SEVERITIES[grade], ...better, value, cost };
}

function classifyMistake(action: string, better: RobotAction): RobotMove['mistakeKind'] {
  if (action === 'shoot') return 'needless-shot';
  return better === 'shoot' ? 'needless-move' : 'wrong-way';
}

function killsAhead(position: RobotPosition): number {
  return Math.max(0, ...Object.values(solveRobot(position).values));
}
