import { type Cell, cellAt } from '../../core/grid.ts';
import { argue, type Bound } from '../../games/mines/hint/bounds.ts';
import { type Constraint, constraints, minesToFind, sharedCells } from '../../games/mines/hint/constraint.ts';
import { skipFlagged } from '../../games/mines/hint/flagged.ts';
import { distinct } from '../../games/mines/hint/marks.ts';
import type { Deduction } from '../../games/mines/hint/types.ts';
import type { PatternName } from '../../games/mines/patterns/catalogue.ts';
import { proofPattern } from '../../games/mines/patterns/recognise.ts';
import type { FieldPosition } from '../../games/mines/position.ts';
import type { Explanation, ExplanationStep } from '../explanation.ts';
import type { Language } from '../language.ts';
import { argumentSentences, boundSentence, type Sentence, verdict } from './argument.ts';
import { patternTitles } from './pattern-titles.ts';
import { proofWords } from './proof-words.ts';
import { StepWriter } from './step-writer.ts';

/** Longer runs of deductions that only prove mines are summed up in one sentence. A screen has room for more. */
const MAX_LINES = 3;
const MAX_SHOWN = 8;

export interface ProofOptions {
  /** The cell to settle, if the last deduction settles several. */
  readonly cell?: Cell;
  /** Mines that another proof has just explained. */
  readonly shown?: readonly Cell[];
}

/** A proof a step at a time, with its pattern. It skips what the player has rightly flagged. */
export function explainProof(
  position: FieldPosition,
  deductions: readonly Deduction[],
  options: ProofOptions = {},
  writer = new StepWriter(position),
): Explanation {
  const kept = skipFlagged(position, deductions, options.shown);
  return {
    steps: paragraphs(writer, kept, options.cell, MAX_SHOWN).flat(),
    pattern: namedPattern(proofPattern(position, skipFlagged(position, deductions))),
  };
}

/** The same with coordinates: a line for each deduction, and the pattern's name if it takes more than one number. */
export function proofLines(
  position: FieldPosition,
  deductions: readonly Deduction[],
  language: Language,
  { cell, shown }: ProofOptions = {},
): string[] {
  const kept = skipFlagged(position, deductions, shown);
  const lines = paragraphs(new StepWriter(position), kept, cell, MAX_LINES).map((steps) =>
    steps.map(({ spoken }) => spoken[language]).join(' '),
  );
  if (kept.every(({ rule }) => rule === 'one-number')) return lines;
  return lines.with(-1, `${lines.at(-1)} ${patternSentence(proofPattern(position, kept), language)}`);
}

export function patternSentence(name: PatternName, language: Language): string {
  return proofWords[language].pattern(patternTitles[language][name]);
}

export function namedPattern(name: PatternName): Explanation['pattern'] {
  return { name, title: { en: patternTitles.en[name], id: patternTitles.id[name] } };
}

/** The steps of each deduction. */
function paragraphs(
  writer: StepWriter,
  deductions: readonly Deduction[],
  cell: Cell | undefined,
  mostHarder: number,
): ExplanationStep[][] {
  const write = (deduction: Deduction, target?: Cell) =>
    sentences(writer.position, deduction, target).map((sentence) => writer.step(sentence, deduction.known));
  const earlier = deductions.slice(0, -1);
  const simple = earlier.filter(({ rule }) => rule === 'one-number');
  const harder = earlier.filter(({ rule }) => rule !== 'one-number');
  const mines = (some: readonly Deduction[]) => distinct(some.flatMap((deduction) => deduction.mines));
  const allSimple: Sentence = (name) => {
    const numbers = name.numbers(simple.flatMap(({ clues }) => clues));
    return proofWords[name.language].manyFull(name.cells('mine', mines(simple)), numbers);
  };
  const allHarder: Sentence = (name) =>
    proofWords[name.language].manyHarder(name.cells('mine', mines(harder)));
  const last = deductions[deductions.length - 1];
  return [
    ...(simple.length > MAX_LINES ? [[writer.step(allSimple)]] : simple.map((one) => write(one))),
    ...(harder.length > mostHarder ? [[writer.step(allHarder)]] : harder.map((one) => write(one))),
    write(last, cell ?? last.safe.at(0) ?? last.mines[0]),
  ];
}

/** Only the last deduction has a target. The others are there for their mines. */
function sentences(position: FieldPosition, deduction: Deduction, target: Cell | undefined): Sentence[] {
  if (deduction.rule === 'one-number') return [oneNumberSentence(deduction)];
  if (deduction.rule === 'two-numbers') return pairSentences(position, deduction, target);
  const cell = target ?? deduction.mines[0];
  if (deduction.rule === 'mine-count') return countSentences(position, deduction, cell);
  const isMine = deduction.safe.length === 0;
  const argument = argue(position, deduction, cell);
  if (argument) return argumentSentences(argument, cell, isMine);
  return [
    (name) => proofWords[name.language].everyWay(name.numbers(deduction.clues), verdict(name, isMine, [[cell]])),
  ];
}

function oneNumberSentence({ clues, known, safe, mines }: Deduction): Sentence {
  return (name) => {
    const say = proofWords[name.language];
    const clue = name.numbers(clues);
    if (mines.length > 0) return say.full(clue, name.cells('mine', mines));
    if (known.length === 0) return say.zero(clue, name.cells('safe', safe));
    return say.met(clue, name.cells('mine', known), name.cells('safe', safe));
  };
}

function pairSentences(position: FieldPosition, deduction: Deduction, target: Cell | undefined): Sentence[] {
  const { safe, mines } = deduction;
  const [high, low] = constraints(position, deduction);
  const shared = sharedCells(high, low).map((cell) => cellAt(position, cell));
  const bound = (number: Constraint, limit: Bound['limit'], cells: readonly Cell[], given: Bound[] = []) => {
    const taken = given.length > 0 ? low.need : 0;
    const spare = number.cells.length - cells.length - (given.length > 0 ? shared.length : 0);
    const source = { kind: 'clue', ...number } as const;
    return { source, given, limit, cells, mines: number.need - taken, spare };
  };
  const satisfies: Sentence = (name) => {
    // The sentence says "that" of the shared cells, which stay marked.
    name.cells('group', shared);
    return proofWords[name.language].satisfies(name.numbers([low.clue]), name.cells('safe', safe));
  };
  if (mines.length === 0) return [boundSentence(bound(high, 'at-least', shared)), satisfies];

  const atMost = bound(low, 'at-most', shared);
  const findMines = [atMost, bound(high, 'at-least', mines, [atMost])].map((one) => boundSentence(one));
  if (!target || mines.some((mine) => `${mine}` === `${target}`)) return findMines;
  const theRest: Sentence = (name) => {
    name.cells('mine', mines);
    return proofWords[name.language].theRest(name.numbers([high.clue]), low.need, name.cells('group', shared));
  };
  return [...findMines, theRest, satisfies, ...otherEnd(position, deduction)];
}

/** A 1-2-1 or a 1-2-2-1 is proved from one end, and holds from the other too. */
function otherEnd(position: FieldPosition, { pattern, clues, known }: Deduction): Sentence[] {
  if (pattern !== '1-2-1' && pattern !== '1-2-2-1') return [];
  const [[x, y], [lowX, lowY]] = clues;
  const further = (cells: number): Cell => [x + cells * (x - lowX), y + cells * (y - lowY)];
  const pair = pattern === '1-2-1' ? [further(0), further(1)] : [further(1), further(2)];
  const [high, low] = constraints(position, { clues: pair, known });
  const own = (number: Constraint, other: Constraint) =>
    number.cells.filter((cell) => !other.cells.includes(cell)).map((cell) => cellAt(position, cell));
  const [mines, safe] = [own(high, low), own(low, high)];
  if (mines.length !== high.need - low.need) return [];
  return [
    (name) => {
      const say = proofWords[name.language];
      const results = [verdict(name, true, [mines]), ...(safe.length > 0 ? [verdict(name, false, [safe])] : [])];
      return say.otherEnd(name.numbers(pair), results.reduce(say.both));
    },
  ];
}

function countSentences(position: FieldPosition, deduction: Deduction, cell: Cell): Sentence[] {
  const { clues, known, safe } = deduction;
  const total = position.mines;
  const left = minesToFind(position, known);
  if (total === 0) return [(name) => proofWords[name.language].noMines(name.cells('safe', safe))];
  if (left === 0) return [(name) => proofWords[name.language].allFound(total, name.cells('safe', safe))];
  const argument = argue(position, deduction, cell);
  const everyWay: Sentence = (name) =>
    proofWords[name.language].everyWayWith(name.numbers(clues), left, verdict(name, false, [[cell]]));
  return [
    (name) => proofWords[name.language].minesLeft(total, left),
    ...(argument ? argumentSentences(argument, cell, false) : [everyWay]),
  ];
}
