import { type Cell, cellAt, cellIndex, neighbours } from '../../../core/grid.ts';
import { bestGuess, isGoodGuess } from '../guess/best-guess.ts';
import { TIE } from '../guess/safest.ts';
import { moveAmong } from '../hint/move.ts';
import { reasonFor, reasonForMine } from '../hint/reason.ts';
import type { Deduction } from '../hint/types.ts';
import { isOpen, type MinesPosition } from '../position.ts';
import { Knowledge, SAFE } from '../solver/knowledge.ts';
import { Sight, sightNear } from './sight.ts';

export type OpeningGrade = 'safe' | 'best-guess' | 'poor-guess' | 'needless-guess' | 'blunder';

/** What is said of a move that opened cells, knowing only what the player saw. */
export interface Judgement {
  readonly grade: OpeningGrade;
  /** The chance that it would hit a mine. */
  readonly risk: number;
  readonly better?: string;
  /** The cell of `better`, and its chance of a mine: 0 for a safe cell. */
  readonly betterCell?: Cell;
  readonly betterRisk?: number;
  /** Why `betterCell` was safe. */
  readonly deductions?: readonly Deduction[];
  /** For a blunder: why a cell that it opened was a mine. Missing where only the mine count shows that. */
  readonly mineDeductions?: readonly Deduction[];
}

/** An `open` or a `chord`, with the cells that it uncovers and, for a chord, the flags that it trusts. */
interface Opening {
  readonly at: Cell;
  readonly targets: readonly Cell[];
  readonly flags: readonly Cell[];
}

const SAFE_MOVE: Judgement = { grade: 'safe', risk: 0 };
/** The cells that one review may analyse in all. It is counted in work, so a game always gets the same review. */
const BUDGET = 40_000_000;
/** What a look costs however small the board. */
const LEAST_COST = 5_000;
/** Weighing a forced guess searches ahead, and an analysis that is not exact has used all the solver's work. */
const GUESS_COST = 100_000;
const INEXACT_COST = BUDGET / 8;
/** On a board with more cells, a look at the cells nearby is tried first. */
const LARGE = 4_000;

/** Judges the moves of one game in turn. Most are proved safe by what it remembers, at almost no cost. */
export class Judge {
  exact = true;
  #knowledge: Knowledge | undefined;
  #budget: number;

  constructor(budget = BUDGET) {
    this.#budget = budget;
  }

  /** Call it after an undo: what was deduced may rest on numbers that are covered again. */
  forget(): void {
    this.#knowledge = undefined;
  }

  judge(position: MinesPosition, verb: string, at: Cell): Judgement {
    const opening = openingAt(position, verb, at);
    const { targets } = opening;
    const cells = position.width * position.height;
    const known = this.#know(position);
    if (known && targets.every((cell) => known.state[known.spotOf(cellIndex(position, cell))] === SAFE))
      return SAFE_MOVE;
    // With no number to go by, no cell is safer than another.
    if (known?.unknown === cells && position.mines > 0)
      return { grade: 'best-guess', risk: position.mines / cells };

    if (cells > LARGE || this.#budget <= 0) {
      const near = sightNear(position, at);
      if (isSafe(near, opening)) return SAFE_MOVE;
      if (this.#budget <= 0) {
        this.exact = false;
        return judgeNearby(position, near, opening);
      }
    }
    const sight = new Sight(position);
    this.#budget -= sight.analysis.exact ? Math.max(cells, LEAST_COST) : INEXACT_COST;
    known?.learn(sight.analysis);
    if (isSafe(sight, opening)) return SAFE_MOVE;
    this.exact &&= sight.analysis.exact;
    if (sight.analysis.safe.length === 0) this.#budget -= GUESS_COST;
    return { ...judgeRisky(sight, opening), ...provedMine(sight, opening) };
  }

  #know(position: MinesPosition): Knowledge | undefined {
    if (!this.#knowledge && this.#budget > 0) {
      this.#knowledge = new Knowledge(position);
      this.#budget -= position.width * position.height;
    }
    this.#knowledge?.read(position.rows);
    this.#knowledge?.propagate();
    return this.#knowledge;
  }
}

export function openingAt(position: MinesPosition, verb: string, at: Cell): Opening {
  if (verb === 'open') return { at, targets: [at], flags: [] };
  const around = neighbours(position, cellIndex(position, at)).map((cell) => cellAt(position, cell));
  const showing = (mark: string) => around.filter(([x, y]) => position.rows[y][x] === mark);
  return { at, targets: showing('?'), flags: showing('F') };
}

function isSafe(sight: Sight, { targets }: Opening): boolean {
  return targets.every((cell) => sight.riskAt(cell) === 0);
}

/** A chord is safe just when all its flags are right. */
function riskOf(sight: Sight, { targets, flags }: Opening): number {
  const risks = targets.map((cell) => sight.riskAt(cell)).filter((risk) => risk > 0);
  const worst = Math.max(...risks);
  return risks.length === 1 || worst === 1 ? worst : Math.max(worst, 1 - sight.chanceOfMines(flags));
}

function judgeRisky(sight: Sight, opening: Opening): Judgement {
  const { position, analysis } = sight;
  const risk = riskOf(sight, opening);
  if (analysis.safe.length > 0) {
    const deductions = reasonFor(position, analysis);
    const safe = deductions?.at(-1)?.safe ?? [sight.cellAt(analysis.safe[0])];
    return {
      grade: risk === 1 ? 'blunder' : 'needless-guess',
      risk,
      ...advice(position, safe, 0),
      ...(deductions && { deductions }),
    };
  }
  const isGood = (cell: Cell) =>
    risk <= sight.riskAt(cell) + TIE && isGoodGuess(position, analysis, sight.indexOf(cell));
  if (risk < 1 && opening.targets.some(isGood)) return { grade: 'best-guess', risk };
  const best = sight.cellAt(bestGuess(position, analysis));
  return {
    grade: risk === 1 ? 'blunder' : 'poor-guess',
    risk,
    ...advice(position, [best], sight.riskAt(best)),
  };
}

function provedMine(sight: Sight, { targets }: Opening): Pick<Judgement, 'mineDeductions'> {
  const mine = targets.find((cell) => sight.riskAt(cell) === 1);
  const mineDeductions = mine && reasonForMine(sight.position, sight.indexOf(mine));
  return mineDeductions ? { mineDeductions } : {};
}

/** Only what the nearby numbers prove is held against the player. */
function judgeNearby(position: MinesPosition, near: Sight, opening: Opening): Judgement {
  const risk = riskOf(near, opening);
  // The sight covers open cells beyond its numbers, and may prove those safe too.
  const safe = near.analysis.safe
    .map((index) => near.cellAt(index))
    .filter(([x, y]) => !isOpen(position.rows[y].charCodeAt(x)));
  if (safe.length === 0) return { grade: risk === 1 ? 'blunder' : 'best-guess', risk };
  return { grade: risk === 1 ? 'blunder' : 'needless-guess', risk, ...advice(position, safe, 0) };
}

function advice(position: MinesPosition, cells: readonly Cell[], betterRisk: number) {
  const { action, cell } = moveAmong(position, cells);
  return { better: action, betterCell: cell, betterRisk };
}
