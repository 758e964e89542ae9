import type { Cell } from '../../core/grid.ts';
import { distinctCells, isFlagged } from '../../games/mines/cells.ts';
import { argue } from '../../games/mines/hint/bounds.ts';
import { minesToFind } from '../../games/mines/hint/constraint.ts';
import { skipFlagged } from '../../games/mines/hint/flagged.ts';
import type { Deduction } from '../../games/mines/hint/types.ts';
import type { PatternName } from '../../games/mines/patterns/catalogue.ts';
import { deductionPattern, proofPattern } from '../../games/mines/patterns/recognise.ts';
import type { FieldPosition } from '../../games/mines/position.ts';
import type { Explanation, ExplanationStep } from '../explanation.ts';
import type { Language } from '../language.ts';
import { argumentSentences, conclusion, type Sentence } from './argument.ts';
import { pairSentences, twoOnesSentences } from './pattern-sentences.ts';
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
  /** For lines: the sentences printed so far, which are not said again. This proof's are added. */
  readonly told?: Set<string>;
  /** The same for the patterns that have just been named. */
  readonly named?: Set<PatternName>;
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
  { cell, shown, told = new Set(), named = new Set() }: ProofOptions = {},
): string[] {
  const say = proofWords[language];
  const kept = skipFlagged(position, deductions, shown);
  const all = paragraphs(new StepWriter(position), kept, cell, MAX_LINES).map((steps) =>
    steps.map(({ spoken }) => spoken[language]),
  );
  if (all[all.length - 1].every((sentence) => told.has(sentence))) return [say.asAbove];
  // Only the start of an argument is left out, since each sentence builds on the one before.
  const fresh = all.flatMap((sentences) => {
    const first = sentences.findIndex((sentence) => !told.has(sentence));
    return first < 0 ? [] : [sentences.slice(first)];
  });
  for (const sentence of fresh.flat()) told.add(sentence);
  const pattern = proofPattern(position, kept);
  if (kept.some(({ rule }) => rule !== 'one-number') && !named.has(pattern))
    fresh[fresh.length - 1].push(say.pattern(patternTitles[language][pattern]));
  named.add(pattern);
  return fresh.map((sentences) => sentences.join(' '));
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
  const mines = (some: readonly Deduction[]) => distinctCells(some.flatMap((deduction) => deduction.mines));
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
  const pattern = deductionPattern(position, deduction);
  if (pattern === '1-3-1-corner' || pattern === 'split-2') return twoOnesSentences(position, deduction);
  const isMine = deduction.safe.length === 0;
  const argument = argue(position, deduction, cell);
  if (argument) return argumentSentences(argument, cell, isMine);
  return [
    (name) =>
      proofWords[name.language].everyWay(name.numbers(deduction.clues), conclusion(name, isMine, [[cell]])),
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

function countSentences(position: FieldPosition, deduction: Deduction, cell: Cell): Sentence[] {
  const { clues, known, safe } = deduction;
  const total = position.mines;
  const left = minesToFind(position, known);
  if (total === 0) return [(name) => proofWords[name.language].noMines(name.cells('safe', safe))];
  const areFlagged = known.every((mine) => isFlagged(position, mine));
  if (left === 0)
    return [(name) => proofWords[name.language].allFound(total, name.cells('safe', safe), areFlagged)];
  const argument = argue(position, deduction, cell);
  const everyWay: Sentence = (name) =>
    proofWords[name.language].everyWayWith(name.numbers(clues), left, conclusion(name, false, [[cell]]));
  return [
    (name) => proofWords[name.language].minesLeft(total, left),
    ...(argument ? argumentSentences(argument, cell, false) : [everyWay]),
  ];
}
