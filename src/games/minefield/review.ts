import { formatAction, parseAction } from '../../core/action.ts';
import type { Move, PlayedGame, Review, ReviewedMove } from '../../core/coach.ts';
import { findHighlights } from '../../core/highlights.ts';
import { FieldMap } from './expedition/planner/field-map.ts';
import { worthOneTurnOn } from './expedition/planner/plan.ts';
import { fieldsCleared } from './expedition/rules.ts';
import { modeGrammar } from './game.ts';
import { analyseField } from './planner/chances.ts';
import type { Plan } from './planner/plan.ts';
import { type Forecast, preview } from './preview.ts';
import { type MinefieldPosition, openingHarm } from './rules.ts';
import { planner } from './solve.ts';
import type { MinefieldTypes } from './types.ts';

/** A move is a mistake when a plan was worth this much more health: a kill by the endless mode's gun, or three bites. */
const MISTAKE_LOSS = { endless: 20, expedition: 15 } as const;

/** `value` is the robot's health after the move. */
interface MinefieldMove extends ReviewedMove {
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
  /** Only on an expedition: the fields cleared. */
  readonly fields?: number;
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
    ...(position.expedition && { fields: fieldsCleared(position) }),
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

  const { probability } = analyseField(position);
  const mines = played.targets.reduce((sum, { x, y }) => sum + probability[y * position.width + x], 0);
  if (!played.passesTurn && (mines === 0 || played.action.verb === 'scan')) return undefined;
  const plan = planner(position, probability).plan();
  if (formatAction(plan.steps[0].action) === action) return undefined;

  // The worth of the action followed by the best play found, over the ways that it could have turned out.
  const { targets, ifSafe, ifMine } = played;
  for (const { x, y } of targets) probability[y * position.width + x] = 0;
  const after = ({ robot, roaches, expedition }: Forecast) => {
    const next = { ...position, robot, roaches, expedition };
    return expedition && played.passesTurn
      ? worthOneTurnOn(new FieldMap(next, expedition, probability))
      : planner(next, probability).plan().worth;
  };
  const worth = ifMine
    ? mines * after(ifMine) + (1 - mines) * after(ifSafe)
    : after(ifSafe) - mines * openingHarm(position);
  const loss = Math.round(plan.worth - worth);
  return loss < (position.expedition ? MISTAKE_LOSS.expedition : MISTAKE_LOSS.endless)
    ? undefined
    : { plan, loss };
}
