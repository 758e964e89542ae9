import { type Cell, cellIndex, neighbours } from '../../../core/grid.ts';
import { cellsAt } from '../cells.ts';
import { bestGuess, isGoodGuess } from '../guess/best-guess.ts';
import { TIE } from '../guess/safest.ts';
import { moveAmong } from '../hint/move.ts';
import { reasonFor, reasonForMine } from '../hint/reason.ts';
import type { Deduction, Tier } from '../hint/types.ts';
import { fiftyFiftyAt } from '../patterns/fifty-fifties.ts';
import { describeProof } from '../patterns/recognise.ts';
import { isOpen, type MinesPosition } from '../position.ts';
import { analyseFrom } from '../solver/analyse.ts';
import { Knowledge, SAFE } from '../solver/knowledge.ts';
import { AnalysisWindow, analyseNear } from './analysis-window.ts';
import { proveNear } from './nearby-proofs.ts';

export type OpenGrade = 'safe' | 'best-guess' | 'poor-guess' | 'needless-guess' | 'blunder';

/** The grade of a move that opened cells, based only on what the player could see. */
export interface MoveGrade {
  readonly grade: OpenGrade;
  /** The chance that it would hit a mine. */
  readonly risk: number;
  readonly better?: string;
  /** The cell of `better`, and its chance of a mine: 0 for a safe cell. */
  readonly betterCell?: Cell;
  readonly betterRisk?: number;
  /** Why `betterCell` was safe. */
  readonly deductions?: readonly Deduction[];
  /** The hardest `rule` of those deductions, and their name in the catalogue of patterns. */
  readonly tier?: Tier;
  readonly pattern?: string;
  /** For a blunder: why a cell that it opened was a mine. Missing where only the mine count shows that. */
  readonly mineDeductions?: readonly Deduction[];
  /** Set on a forced guess at a 50/50. */
  readonly fiftyFifty?: true;
}

/** An `open` or a `chord`, with the cells that it uncovers and, for a chord, the flags that it trusts. */
interface OpenMove {
  readonly at: Cell;
  readonly targets: readonly Cell[];
  readonly flags: readonly Cell[];
}

const SAFE_MOVE: MoveGrade = { grade: 'safe', risk: 0 };
/** The work budget of one review, in cells analysed. It is not a time limit, so a game always gets the same review. */
const BUDGET = 40_000_000;
/** The least that an analysis costs, however small the board. */
const MIN_COST = 5_000;
/** Extra costs: grading a forced guess runs a search, and an inexact analysis has used the solver's whole budget. */
const GUESS_COST = 100_000;
const INEXACT_COST = BUDGET / 8;

/** Grades the moves of one game in order. It keeps its deductions, so most moves are proved safe at almost no cost. */
export class MoveGrader {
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

  /** Call it with the cells that a move opened, which spares looking for them in the next position. */
  follow(before: MinesPosition, after: MinesPosition, opened: readonly number[]): void {
    this.#knowledge?.readMove(before.rows, after.rows, opened);
  }

  grade(position: MinesPosition, verb: string, at: Cell): MoveGrade {
    const move = resolveOpenMove(position, verb, at);
    const { targets } = move;
    const cells = position.width * position.height;
    const known = this.#updateKnowledge(position);
    if (
      known &&
      targets.every((cell) => this.#isProvedSafe(known, known.paddedIndex(cellIndex(position, cell))))
    )
      return SAFE_MOVE;
    // With no number to go by, no cell is safer than another.
    if (known?.unknown === cells && position.mines > 0)
      return { grade: 'best-guess', risk: position.mines / cells };

    if (!known || this.#budget <= 0) {
      const near = analyseNear(position, at);
      if (isSafe(near, move)) return SAFE_MOVE;
      this.exact = false;
      return gradeNearby(position, near, move);
    }
    const area = new AnalysisWindow(position, analyseFrom(known, position));
    this.#budget -= area.analysis.exact ? Math.max(cells, MIN_COST) : INEXACT_COST;
    known.learn(area.analysis);
    if (isSafe(area, move)) return SAFE_MOVE;
    this.exact &&= area.analysis.exact;
    if (area.analysis.safe.length === 0) this.#budget -= GUESS_COST;
    return { ...gradeRisky(area, move), ...provedMine(area, move) };
  }

  #isProvedSafe(known: Knowledge, index: number): boolean {
    // Past the budget, the nearby numbers are analysed anyway.
    if (this.#budget > 0) proveNear(known, index);
    return known.state[index] === SAFE;
  }

  #updateKnowledge(position: MinesPosition): Knowledge | undefined {
    if (!this.#knowledge && this.#budget > 0) {
      this.#knowledge = new Knowledge(position);
      this.#budget -= position.width * position.height;
    }
    this.#knowledge?.read(position.rows);
    this.#knowledge?.propagate();
    return this.#knowledge;
  }
}

export function resolveOpenMove(position: MinesPosition, verb: string, at: Cell): OpenMove {
  if (verb === 'open') return { at, targets: [at], flags: [] };
  const around = cellsAt(position, neighbours(position, cellIndex(position, at)));
  const showing = (mark: string) => around.filter(([x, y]) => position.rows[y][x] === mark);
  return { at, targets: showing('?'), flags: showing('F') };
}

function isSafe(area: AnalysisWindow, { targets }: OpenMove): boolean {
  return targets.every((cell) => area.riskAt(cell) === 0);
}

/** The chance that the move hits a mine. A chord is safe exactly when all its flags are right. */
function moveRisk(area: AnalysisWindow, { targets, flags }: OpenMove): number {
  const risks = targets.map((cell) => area.riskAt(cell)).filter((risk) => risk > 0);
  const worst = Math.max(...risks);
  return risks.length === 1 || worst === 1 ? worst : Math.max(worst, 1 - area.chanceOfMines(flags));
}

function gradeRisky(area: AnalysisWindow, move: OpenMove): MoveGrade {
  const { position, analysis } = area;
  const risk = moveRisk(area, move);
  if (analysis.safe.length > 0) {
    const deductions = reasonFor(position, analysis);
    const safe = deductions?.at(-1)?.safe ?? [area.cellAt(analysis.safe[0])];
    return {
      grade: risk === 1 ? 'blunder' : 'needless-guess',
      risk,
      ...advice(position, safe, 0),
      ...(deductions && { deductions, ...describeProof(position, deductions) }),
    };
  }
  const isGood = (cell: Cell) =>
    risk <= area.riskAt(cell) + TIE && isGoodGuess(position, analysis, area.toIndex(cell));
  const fiftyFifty = isFiftyFifty(area, move.targets[0]) ? ({ fiftyFifty: true } as const) : {};
  if (risk < 1 && move.targets.some(isGood)) return { grade: 'best-guess', risk, ...fiftyFifty };
  const best = area.cellAt(bestGuess(position, analysis));
  return {
    grade: risk === 1 ? 'blunder' : 'poor-guess',
    risk,
    ...fiftyFifty,
    ...advice(position, [best], area.riskAt(best)),
  };
}

function isFiftyFifty(area: AnalysisWindow, cell: Cell): boolean {
  const { position, analysis } = area;
  // Most guesses are ruled out by their risk, unless that is an estimate.
  if (analysis.exact && Math.abs(area.riskAt(cell) - 0.5) > TIE) return false;
  return fiftyFiftyAt(position, analysis, area.toIndex(cell)) !== undefined;
}

function provedMine(area: AnalysisWindow, { targets }: OpenMove): Pick<MoveGrade, 'mineDeductions'> {
  const mine = targets.find((cell) => area.riskAt(cell) === 1);
  const mineDeductions = mine && reasonForMine(area.position, area.toIndex(mine));
  return mineDeductions ? { mineDeductions } : {};
}

/** Only what the nearby numbers prove is held against the player. */
function gradeNearby(position: MinesPosition, near: AnalysisWindow, move: OpenMove): MoveGrade {
  const risk = moveRisk(near, move);
  // The window hides distant open cells, and may prove those safe too.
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
