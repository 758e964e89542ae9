import type { Move, PlayedGame } from '../../../core/coach.ts';
import type { GameTypes } from '../../../core/game.ts';
import { type Cell, cellAt, cellIndex, contains } from '../../../core/grid.ts';
import { TIERS } from '../hint/types.ts';
import { classifyCell, classifyPosition } from '../patterns/classify.ts';
import { fiftyFiftyAt } from '../patterns/fifty-fifties.ts';
import { cellTier, readKnowledge } from '../patterns/tiers.ts';
import type { MinesPosition } from '../position.ts';
import { gameCounters } from '../review/counters.ts';
import { resolveOpenMove } from '../review/move-grader.ts';
import { parsePlayedAction } from '../review/played-action.ts';
import { analyse } from '../solver/analyse.ts';
import type { Knowledge } from '../solver/knowledge.ts';
import type { MinesTypes } from '../types.ts';
import { type Findings, type GameFindings, JUMP, MAX_CELLS } from './findings.ts';

/** Cells up to this far from an action, across and down, are in its area. */
const AREA = 2;
/** A chord or a flag lies beside the cell that it is for, so a path is a detour only if it is this many cells longer. */
const DETOUR = 1.5;
/** A guess is risky if another cell's chance of a mine was lower by this much. */
const RISKY = 0.05;

/** The steps from a cell to those around it, nearest first. A nearer cell is looked for only this far. */
const OFFSETS = Array.from({ length: 17 * 17 }, (_, at) => [(at % 17) - 8, Math.floor(at / 17) - 8])
  .map(([dx, dy]) => ({ dx, dy, squared: dx * dx + dy * dy }))
  .filter(({ squared }) => squared > 0 && squared <= 64)
  .sort((a, b) => a.squared - b.squared);

type About = Pick<GameFindings, 'id' | 'level' | 'date' | 'wallClock'>;

/** What a game shows, if it is one of Minesweeper that was won or lost with no hint or undo on the way. */
export function examineGame(game: PlayedGame<GameTypes>, about: About): Findings {
  if (!isMinesweeper(game)) return { leftOut: 'other-game' };
  if (game.outcome !== 'won' && game.outcome !== 'lost') return { leftOut: 'unfinished' };
  if (game.entries.some(({ action }) => action === 'hint' || action === 'undo'))
    return { leftOut: 'assisted' };
  if (game.settings.width * game.settings.height > MAX_CELLS) return { leftOut: 'too-large' };
  return examineMoves(game, about);
}

function isMinesweeper(game: PlayedGame<GameTypes>): game is PlayedGame<MinesTypes> {
  return game.position.game === 'mines';
}

function examineMoves(game: PlayedGame<MinesTypes>, about: About): GameFindings {
  const { settings, score } = game;
  const moves = [...game.moves];
  const found: GameFindings = {
    ...about,
    imported: game.imported,
    seconds: game.seconds,
    solvedBbbv: score.solvedBbbv ?? 0,
    progress: game.outcome === 'won' ? 1 : (score.solvedBbbv ?? 0) / (score.bbbv || 1),
    width: settings.width,
    ...describeClicks(game, moves),
    cells: moves.map(({ action }) => cellIndex(settings, parsePlayedAction(action).cell)),
    gaps: moves.map(({ ms }, at) => Math.max(0, ms - (moves[at - 1]?.ms ?? 0))),
    nearer: moves.map(() => 0),
    start: moves.length,
    returns: [],
    reasoning: [],
  };
  if (moves.length === 0) return found;

  const knowledge = readKnowledge(moves[0].before);
  const route = new Route(knowledge, found);
  let hasOpened = false;
  for (const [action, { before, after, events }] of moves.entries()) {
    const verb = found.verbs[action];
    const cell = cellAt(settings, found.cells[action]);
    if (verb !== 'u') route.goTo(cell);
    if (verb !== 'o' && verb !== 'c') continue;
    const { targets } = resolveOpenMove(before, verb === 'o' ? 'open' : 'chord', cell);
    // The clock starts with the first opening, so that has no time to explain.
    const reasoning = hasOpened
      ? hardestReasoning(knowledge, before, targets)
      : { tier: 'guessing' as const };
    // Clicks in search of an opening are quick and far apart, and would make travel and guesses look fast.
    const isStart = action < found.start && reasoning?.tier === 'guessing';
    const isOpening =
      settings.start || settings.rows || (events[0].type === 'opened' && events[0].cells.length > 1);
    if (!isStart) found.start = Math.min(found.start, action);
    else if (isOpening) found.start = action + 1;
    if (reasoning && !isStart) found.reasoning.push({ action, ...reasoning });
    route.open(action, isStart ? [] : targets);
    if (game.outcome === 'lost' && action === moves.length - 1) found.loss = explainLoss(before, verb, cell);
    knowledge.read(after.rows);
    hasOpened = true;
  }
  return found;
}

function describeClicks(game: PlayedGame<MinesTypes>, moves: readonly Move<MinesTypes>[]) {
  // Where on the board a click was wasted does not matter here, so the pointer's path need not be decoded.
  const entries = game.entries.map(({ ms, action, clicks }) => ({ ms, action, clicks }));
  const { unusedFlags, wastedClicks } = gameCounters({ ...game, moves, entries });
  const verbs = moves.map(({ action, events }) => (events[0].type === 'unflagged' ? 'u' : action[0]));
  for (const { move } of unusedFlags) verbs[move] = 'u';
  const wasted = moves.map(() => 0);
  let next = 0;
  for (const { entry } of wastedClicks) {
    while (next < moves.length - 1 && moves[next].entry < entry) next++;
    if (next < moves.length) wasted[next]++;
  }
  return { verbs: verbs.join(''), wasted };
}

/** What the hardest of these cells needed, if that is more than one number. */
function hardestReasoning(
  knowledge: Knowledge,
  position: MinesPosition,
  targets: readonly Cell[],
): Omit<GameFindings['reasoning'][number], 'action'> | undefined {
  let [hardest, rank] = [targets[0], 0];
  for (const cell of targets) {
    const tier = cellTier(knowledge, knowledge.paddedIndex(cellIndex(position, cell)));
    if (!tier) return { tier: 'guessing' };
    if (TIERS.indexOf(tier) > rank) [hardest, rank] = [cell, TIERS.indexOf(tier)];
  }
  return rank === 0 ? undefined : { tier: TIERS[rank], pattern: classifyCell(position, hardest)?.pattern };
}

/** Follows the player over the board, and notes detours, and returns to safe cells that were left behind. */
class Route {
  readonly #knowledge: Knowledge;
  readonly #found: GameFindings;
  readonly #leftBehind = new Set<number>();
  #at: Cell | undefined;
  /** The longest distance between two actions since cells were last opened. */
  #longest: { from: Cell; squared: number } | undefined;

  constructor(knowledge: Knowledge, found: GameFindings) {
    this.#knowledge = knowledge;
    this.#found = found;
  }

  goTo(cell: Cell): void {
    const from = this.#at ?? cell;
    const squared = (cell[0] - from[0]) ** 2 + (cell[1] - from[1]) ** 2;
    if (squared > (this.#longest?.squared ?? 0)) this.#longest = { from, squared };
    this.#at = cell;
  }

  open(action: number, targets: readonly Cell[]): void {
    const longest = this.#longest;
    this.#longest = undefined;
    if (!longest || targets.length === 0) return;
    const opened = targets.map((cell) => cellIndex(this.#knowledge, cell));
    const isJump = longest.squared >= JUMP ** 2;
    const isReturn = isJump && opened.some((cell) => this.#leftBehind.has(cell));
    if (isReturn) this.#found.returns.push(action);
    let nearest: number | undefined;
    for (const { dx, dy, squared } of OFFSETS) {
      const isLeft = isJump && squared <= 2 * AREA ** 2;
      if (squared >= longest.squared || (nearest && !isLeft)) break;
      const cell = this.#safeCell(longest.from[0] + dx, longest.from[1] + dy);
      if (cell === undefined) continue;
      if (opened.includes(cell)) break;
      nearest ??= squared;
      if (isLeft) this.#leftBehind.add(cell);
    }
    if (nearest && !isReturn && Math.sqrt(longest.squared) - Math.sqrt(nearest) >= DETOUR)
      this.#found.nearer[action] = nearest;
  }

  #safeCell(x: number, y: number): number | undefined {
    const knowledge = this.#knowledge;
    const cell = y * knowledge.width + x;
    return contains(knowledge, x, y) && cellTier(knowledge, knowledge.paddedIndex(cell), 'one-number')
      ? cell
      : undefined;
  }
}

/** It asks only for chances. The review also searches for the best guess, which is too slow for thousands of games. */
function explainLoss(position: MinesPosition, verb: string, cell: Cell): GameFindings['loss'] {
  if (verb === 'c') return { cause: 'wrong-flag' };
  const analysis = analyse(position);
  const index = cellIndex(position, cell);
  const risk = analysis.probability[index];
  if (analysis.safe.length > 0) {
    const { tier, pattern } = classifyPosition(position) ?? {};
    return { cause: risk === 1 ? 'blunder' : 'needless-guess', tier, pattern };
  }
  if (risk === 1) return { cause: 'blunder' };
  if (fiftyFiftyAt(position, analysis, index)) return { cause: 'fifty-fifty' };
  const isRisky = analysis.probability.some((other) => other > 0 && other <= risk - RISKY);
  return { cause: isRisky ? 'risky-guess' : 'forced-guess' };
}
