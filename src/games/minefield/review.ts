import { formatAction, parseAction } from '../../core/action.ts';
import type { Move, PlayedGame, Review, ReviewedMove } from '../../core/coach.ts';
import { findHighlights } from '../../core/highlights.ts';
import { modeGrammar } from './game.ts';
import { makePlan, makePlanningMap, type Plan } from './planner/plan.ts';
import type { PlanningMap } from './planner/planning-map.ts';
import { type Forecast, type Preview, preview } from './preview.ts';
import { type MinefieldPosition, OPENING_HARM } from './rules.ts';
import type { MinefieldTypes } from './types.ts';

/** A plan is clearly better when it is worth this much more health: what killing a cockroach by gun costs. */
const CLEARLY = 20;

/** `value` is the robot's health after the move. */
export interface MinefieldMove extends ReviewedMove {
  readonly grade: 'good' | 'mistake';
  readonly mistakeKind?: 'risky-opening' | 'missed-blast' | 'costly-shot' | 'poor-lure';
  readonly wave: number;
  /** For a mistake: the plan, and how much more health it was worth than the move and the best play after it. */
  readonly missed?: { readonly plan: Plan; readonly loss: number };
}

export interface MinefieldReview extends Review<MinefieldMove> {
  readonly game: 'minefield';
  readonly kills: number;
  readonly wave: number;
  /** Of the moves that were not taken back: the kills by mines, and the most by one blast. */
  readonly blastKills: number;
  readonly bestBlast: number;
  readonly mistakes: number;
}

/** Grades each action by what the player could see, never by how its luck turned out. */
export function reviewMinefield(game: PlayedGame<MinefieldTypes>): MinefieldReview {
  const moves: MinefieldMove[] = [];
  const blasts: number[] = [];
  for (const move of game.moves) {
    moves.push(reviewMove(move));
    for (const event of move.undone ? [] : move.events) {
      if (event.type === 'blast') blasts.push(event.killed.length);
    }
  }
  const { outcome, seconds, position } = game;
  return {
    game: 'minefield',
    outcome,
    seconds,
    kills: position.kills,
    wave: position.wave,
    blastKills: blasts.reduce((sum, kills) => sum + kills, 0),
    bestBlast: blasts.reduce((most, kills) => Math.max(most, kills), 0),
    mistakes: moves.filter(({ missed }) => missed).length,
    // A plan is the best that was found, so every grade is an estimate.
    exact: moves.length === 0,
    moves,
    ...findHighlights(moves, ({ missed }) => missed?.loss ?? 0),
  };
}

function reviewMove({ entry, ms, action, before, after }: Move<MinefieldTypes>): MinefieldMove {
  const move = { entry, ms, action, wave: before.wave, value: after.robot.health };
  const missed = missedPlan(before, action);
  if (!missed) return { ...move, grade: 'good', severity: 'fine' };
  const better = formatAction(missed.plan.steps[0].action);
  const mistakeKind = classifyMistake(action, missed.plan);
  return { ...move, grade: 'mistake', severity: 'mistake', better, missed, mistakeKind };
}

function classifyMistake(action: string, { steps }: Plan): MinefieldMove['mistakeKind'] {
  if (/^(open|chord)/.test(action)) return 'risky-opening';
  if (steps[0].chance !== undefined) return 'missed-blast';
  return action.startsWith('shoot') ? 'costly-shot' : 'poor-lure';
}

function missedPlan(position: MinefieldPosition, action: string): MinefieldMove['missed'] {
  const parsed = parseAction(action, modeGrammar(position));
  const played = 'code' in parsed ? parsed : preview(position, parsed);
  if ('code' in played) throw new Error(`"${action}" was played, yet is refused`);

  const map = makePlanningMap(position);
  if (!played.passesTurn && played.targets.every((target) => map.chanceAt(target) === 0)) return undefined;
  const plan = makePlan(map);
  if (formatAction(plan.steps[0].action) === action) return undefined;
  const loss = Math.round(plan.worth - worthAfter(map, played));
  return loss < CLEARLY ? undefined : { plan, loss };
}

/** The worth of an action followed by the best play found, over the ways that it could have turned out. */
function worthAfter(map: PlanningMap, { targets, ifSafe, ifMine }: Preview): number {
  const planWorth = ({ robot, roaches }: Forecast) => makePlan(map.after(robot, roaches, targets)).worth;
  const mines = targets.reduce((sum, target) => sum + map.chanceAt(target), 0);
  if (!ifMine) return planWorth(ifSafe) - mines * OPENING_HARM;
  return mines * planWorth(ifMine) + (1 - mines) * planWorth(ifSafe);
}
