import { parseAction, spell } from '../../core/action.ts';
import type { Move, PlayedGame } from '../../core/coach.ts';
import { minefield } from './game.ts';
import type { Ground } from './planner/ground.ts';
import { groundOf, type Plan, planOn } from './planner/plan.ts';
import { type Forecast, type Preview, preview } from './preview.ts';
import type { MinefieldKind } from './round.ts';
import { OPENING_HARM } from './rules.ts';

/** A plan is clearly better when it is worth this much more health: what killing a cockroach by gun costs. */
const CLEARLY = 20;

export type GradedMove = { readonly entry: number; readonly wave: number; readonly action: string } & (
  | { readonly grade: 'good' }
  /** `loss` is how much more health `plan` was worth than the action and the best play found after it. */
  | { readonly grade: 'mistake'; readonly loss: number; readonly plan: Plan }
);

export interface MinefieldReview {
  readonly kills: number;
  readonly wave: number;
  /** The most cockroaches that one blast killed. */
  readonly bestBlast: number;
  readonly mistakes: number;
  readonly moves: readonly GradedMove[];
}

/** Grades each action by what the player could see, never by how its luck turned out. */
export function reviewMinefield(game: PlayedGame<MinefieldKind>): MinefieldReview {
  const moves: GradedMove[] = [];
  let wave = 1;
  let bestBlast = 0;
  for (const move of game.moves) {
    moves.push(grade(move));
    wave = move.after.wave;
    for (const event of move.events) {
      if (event.type === 'blast') bestBlast = Math.max(bestBlast, event.killed.length);
    }
  }
  const mistakes = moves.filter((move) => move.grade === 'mistake').length;
  return { kills: game.score.kills ?? 0, wave, bestBlast, mistakes, moves };
}

function grade({ entry, action, before }: Move<MinefieldKind>): GradedMove {
  const good = { entry, wave: before.wave, action, grade: 'good' } as const;
  const parsed = parseAction(action, minefield.grammar);
  const played = 'code' in parsed ? parsed : preview(before, parsed);
  if ('code' in played) throw new Error(`"${action}" was played, yet is refused`);

  const ground = groundOf(before);
  if (!played.passesTurn && played.targets.every((target) => ground.chanceAt(target) === 0)) return good;
  const plan = planOn(ground);
  if (spell(plan.steps[0].action) === action) return good;
  const loss = Math.round(plan.worth - worthAfter(ground, played));
  return loss < CLEARLY ? good : { ...good, grade: 'mistake', loss, plan };
}

/** The worth of an action followed by the best play found, over the ways that it could have turned out. */
function worthAfter(ground: Ground, { targets, ifSafe, ifMine }: Preview): number {
  const worthOf = ({ robot, roaches }: Forecast) => planOn(ground.after(robot, roaches, targets)).worth;
  const mines = targets.reduce((sum, target) => sum + ground.chanceAt(target), 0);
  if (!ifMine) return worthOf(ifSafe) - mines * OPENING_HARM;
  return mines * worthOf(ifMine) + (1 - mines) * worthOf(ifSafe);
}
