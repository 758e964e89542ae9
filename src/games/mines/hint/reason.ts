import { cellAt, type Size } from '../../../core/grid.ts';
import { PATTERN_NAMES, type PatternName } from '../patterns/catalogue.ts';
import { deductionPattern, keyDeduction } from '../patterns/recognise.ts';
import type { FieldPosition } from '../position.ts';
import { type Analysis, analyse } from '../solver/analyse.ts';
import { UNKNOWN } from '../solver/knowledge.ts';
import { oneNumberDeductions, twoNumberDeductions } from './few-numbers.ts';
import { mineCountDeduction } from './mine-count.ts';
import { type IndexedDeduction, ProofLog } from './proof-log.ts';
import { ProofSearch } from './proof-search.ts';
import type { Deduction, Tier } from './types.ts';

/** About a second at most. */
const SEARCH_WORK = 20_000_000;
/** A long pattern comes before the pairs that it is made of. */
const PREFERRED: readonly PatternName[] = ['1-2-2-1', '1-2-1', 'reduced-1-2-1', ...PATTERN_NAMES];

/** The simplest chain of deductions that ends in a safe cell, if there is one. */
export function reasonFor(position: FieldPosition, analysis?: Analysis): Deduction[] | undefined {
  if (analysis?.exact && analysis.safe.length === 0) return undefined;
  const log = new ProofLog(position);
  return toCoordinates(findChain(log, position, analysis), log, position);
}

/** A chain of deductions that ends in this cell being safe, given the lowest rule that proves it. */
export function reasonForSafe(position: FieldPosition, cell: number, rule: Tier): Deduction[] | undefined {
  const log = new ProofLog(position);
  return toCoordinates(findSafeChain(log, position, log.knowledge.paddedIndex(cell), rule), log, position);
}

/** A chain of deductions that ends in this cell's mine, if the numbers prove it without the mine count. */
export function reasonForMine(position: FieldPosition, cell: number): Deduction[] | undefined {
  const log = new ProofLog(position);
  return toCoordinates(findMineChain(log, position, log.knowledge.paddedIndex(cell)), log, position);
}

function toCoordinates(
  chain: IndexedDeduction[] | undefined,
  { knowledge }: ProofLog,
  size: Size,
): Deduction[] | undefined {
  const cells = (indices: readonly number[]) =>
    indices.map((index) => cellAt(size, knowledge.unpaddedIndex(index)));
  return chain?.map((deduction) => ({
    ...deduction,
    clues: cells(deduction.clues),
    known: cells(deduction.known),
    safe: cells(deduction.safe),
    mines: cells(deduction.mines),
  }));
}

/** Tries a harder rule only when the simpler ones give no safe cell and no new mine. */
function findChain(
  log: ProofLog,
  position: FieldPosition,
  given: Analysis | undefined,
): IndexedDeduction[] | undefined {
  const { knowledge } = log;
  const search = new ProofSearch(log, SEARCH_WORK);
  // One or two numbers need no solver.
  let analysis = given;
  const solved = () => (analysis ??= analyse(position));
  const toPadded = (cells: readonly number[]) => cells.map((cell) => knowledge.paddedIndex(cell));
  const targets = () =>
    toPadded([...solved().safe, ...solved().mines])
      .filter((index) => knowledge.state[index] === UNKNOWN && knowledge.cluesAround[index] !== 0)
      .map((index) => ({ index, mine: solved().probability[knowledge.unpaddedIndex(index)] === 1 }));

  for (let clues = knowledge.activeClues(); ; ) {
    let deductions = oneNumberDeductions(log, clues);
    if (deductions.length === 0) deductions = twoNumberDeductions(log, clues);
    if (deductions.length === 0) deductions = [search.nextDeduction(targets()) ?? []].flat();
    if (deductions.length === 0) break;
    const last = deductions.filter((deduction) => deduction.safe.length > 0);
    if (last.length > 0) return easiestChain(log, position, last);
    clues = addMines(log, deductions);
  }
  if (solved().safe.length === 0) return undefined;
  return log.chainTo(mineCountDeduction(log, position, toPadded(solved().safe)));
}

/** Stores the mines that these deductions prove. Returns the clues next to them: only those can give new deductions. */
function addMines(log: ProofLog, deductions: readonly IndexedDeduction[]): number[] {
  for (const deduction of deductions) log.add(deduction);
  return [...new Set(deductions.flatMap(({ mines }) => mines.flatMap((mine) => log.cluesAround(mine))))];
}

function findSafeChain(
  log: ProofLog,
  position: FieldPosition,
  index: number,
  rule: Tier,
): IndexedDeduction[] | undefined {
  const near = log.cluesAround(index);
  for (let clues = log.knowledge.activeClues(); clues.length > 0; ) {
    let last = oneNumberDeductions(log, near);
    if (last.length === 0) last = twoNumberDeductions(log, near).filter(({ safe }) => safe.includes(index));
    if (last.length > 0) return easiestChain(log, position, last);
    clues = addMines(log, twoNumberDeductions(log, clues, Infinity));
  }
  const last =
    rule === 'mine-count'
      ? mineCountDeduction(log, position, [index], index)
      : new ProofSearch(log, SEARCH_WORK).prove({ index, mine: false });
  return last && log.chainTo(last);
}

function findMineChain(
  log: ProofLog,
  position: FieldPosition,
  index: number,
): IndexedDeduction[] | undefined {
  if (log.knowledge.state[index] !== UNKNOWN) return log.explainSimpleMines(new Set([index]));
  const last = twoNumberDeductions(log, log.cluesAround(index)).filter(({ mines }) => mines.includes(index));
  if (last.length > 0) return easiestChain(log, position, last);
  const deduction = new ProofSearch(log, SEARCH_WORK).prove({ index, mine: true });
  return deduction && log.chainTo(deduction);
}

/** Of equally easy chains the pattern decides, so that a position has the same one however it is turned. */
function easiestChain(
  log: ProofLog,
  position: FieldPosition,
  lastDeductions: readonly IndexedDeduction[],
): IndexedDeduction[] {
  const chains = lastDeductions.map((deduction) => log.chainTo(deduction));
  const least = Math.min(...chains.map(effort));
  const easiest = chains.filter((chain) => effort(chain) === least);
  if (easiest.length === 1 || easiest[0].every(({ rule }) => rule === 'one-number')) return easiest[0];
  const ranks = easiest.map((chain) =>
    PREFERRED.indexOf(deductionPattern(position, keyDeduction(toCoordinates(chain, log, position) ?? []))),
  );
  return easiest[ranks.indexOf(Math.min(...ranks))];
}

/** Cubing makes one deduction with many clues count as harder than several with few. */
function effort(chain: readonly IndexedDeduction[]): number {
  return chain.reduce((sum, deduction) => sum + deduction.clues.length ** 3, 0);
}
