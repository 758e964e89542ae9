import type { Cell } from '../../core/grid.ts';
import { distinct } from '../../games/mines/hint/marks.ts';
import type { Deduction, MinesHint } from '../../games/mines/hint/types.ts';
import type { FieldPosition } from '../../games/mines/position.ts';
import { at, type Language, percent } from '../language.ts';
import { type Clue, type Items, minesHintWords } from './hint-words.ts';

/** Longer lists of cells are cut short, and longer runs of steps are summed up in one sentence. */
const MAX_LISTED = 8;
const MAX_STEPS = 3;

const touches = ([ax, ay]: Cell, [bx, by]: Cell) => Math.abs(ax - bx) <= 1 && Math.abs(ay - by) <= 1;
const capitalized = (line: string) => line[0].toUpperCase() + line.slice(1);

export function cellItems(cells: readonly Cell[], language: Language, limit = MAX_LISTED): Items {
  const say = minesHintWords[language];
  const named = cells.slice(0, cells.length > limit ? limit - 2 : limit).map(at);
  const rest = cells.length - named.length;
  return { text: say.list(rest > 0 ? [...named, say.more(rest)] : named), count: cells.length };
}

export function minesHintLines(
  position: FieldPosition,
  hint: MinesHint,
  language: Language,
  level: number,
): string[] {
  const say = minesHintWords[language];
  if (hint.kind === 'done') return [say.done];
  const cell = at(hint.cell);
  const unflag = hint.action.startsWith('flag') ? [say.guessFlagged] : [];
  if (hint.kind === 'first-click')
    return level < 3 ? [level < 2 ? say.firstClick : say.startAnywhere] : [say.startAt(cell), ...unflag];
  if (hint.kind === 'guess') {
    const forced = hint.exact ? say.mustGuess : say.mayGuess;
    if (level < 2) return [forced];
    if (level < 3)
      return [forced, hint.clues.length > 0 ? say.guessNear(numbersAt(hint.clues, language)) : say.guessAway];
    return [
      forced,
      (hint.exact ? say.guess : say.guessRoughly)(cell, percent(1 - hint.risk, language)),
      ...unflag,
    ];
  }
  if (level < 2) return [say.safeExists];
  const last = hint.deductions[hint.deductions.length - 1];
  if (level < 3) return whereToLook(position, last, language);

  const flagged = last.safe.filter(([x, y]) => position.rows[y][x] === 'F');
  const reasons = reasonLines(position, hint.deductions, hint.cell, language);
  if (unflag.length > 0) return [say.wrongFlag(cell), ...reasons];
  return [
    say.open(cell),
    ...reasons,
    ...(flagged.length > 0 ? [say.wrongFlags(cellItems(flagged, language))] : []),
  ];
}

function numbersAt(clues: readonly Cell[], language: Language): string {
  return minesHintWords[language].numbers(cellItems(clues, language, 2 * MAX_LISTED));
}

function clueAt({ rows }: FieldPosition, cell: Cell, known: readonly Cell[], language: Language): Clue {
  const number = rows[cell[1]][cell[0]];
  const found = known.filter((mine) => touches(mine, cell)).length;
  return {
    name: minesHintWords[language].clue(number, at(cell)),
    needs: Number(number) - found,
    lowered: found > 0,
  };
}

function whereToLook(
  position: FieldPosition,
  { rule, clues, known }: Deduction,
  language: Language,
): string[] {
  const say = minesHintWords[language];
  if (rule === 'mine-count')
    return [clues.length > 0 ? say.lookAtCountWith(numbersAt(clues, language)) : say.lookAtCount];
  const names =
    clues.length > 2
      ? numbersAt(clues, language)
      : say.list(clues.map((clue) => clueAt(position, clue, known, language).name));
  return [
    (clues.length > 1 ? say.lookTogether : say.lookAt)(names),
    ...(known.length > 0 ? [say.findMinesFirst] : []),
  ];
}

/** Why `cell` is safe, or a mine: a line for each step, the last step last. */
export function reasonLines(
  position: FieldPosition,
  deductions: readonly Deduction[],
  cell: Cell,
  language: Language,
): string[] {
  const say = minesHintWords[language];
  const earlier = deductions.slice(0, -1);
  const inWords = (step: Deduction) => stepLine(position, step, cell, language);
  const briefly = (steps: Deduction[], summary: (mines: Items) => string) => {
    if (steps.length <= MAX_STEPS) return steps.map(inWords);
    return [summary(cellItems(distinct(steps.flatMap((step) => step.mines)), language))];
  };
  return [
    ...briefly(
      earlier.filter(({ rule }) => rule === 'one-number'),
      say.manyFull,
    ),
    ...briefly(
      earlier.filter(({ rule }) => rule !== 'one-number'),
      say.manyHarder,
    ),
    inWords(deductions[deductions.length - 1]),
  ].map(capitalized);
}

function stepLine(position: FieldPosition, step: Deduction, cell: Cell, language: Language): string {
  const say = minesHintWords[language];
  const [known, safe, mines] = [step.known, step.safe, step.mines].map((cells) => cellItems(cells, language));
  if (step.rule === 'mine-count') return countLine(position, step, cell, language);
  if (step.rule === 'numbers')
    return safe.count > 0
      ? say.cannotBeMine(safe.text, numbersAt(step.clues, language))
      : say.cannotBeSafe(mines.text, numbersAt(step.clues, language));
  const [high, low] = step.clues.map((clue) => clueAt(position, clue, step.known, language));
  if (step.rule === 'one-number') {
    if (mines.count > 0) return say.full(high, mines);
    return known.count > 0 ? say.met(high, known, safe) : say.zero(high, safe);
  }
  const sentences = [mines.count > 0 ? say.beyond(high, low, mines) : say.within(high, low, safe)];
  if (mines.count > 0 && safe.count > 0) sentences.push(say.usedUp(safe));
  if (step.pattern) sentences.push(say.pattern(step.pattern, known.count > 0));
  return sentences.join(' ');
}

function countLine(
  { mines }: FieldPosition,
  { clues, known, safe }: Deduction,
  cell: Cell,
  language: Language,
): string {
  const say = minesHintWords[language];
  const left = mines - known.length;
  if (mines === 0) return say.noMines(cellItems(safe, language));
  if (left === 0) return say.allFound(mines, cellItems(safe, language));
  const numbers = numbersAt(clues, language);
  // A cell that none of the numbers touches can be safe only because they use up every mine.
  const isAway = (other: Cell) => !clues.some((clue) => touches(clue, other));
  const reason = isAway(cell)
    ? say.takeAll(numbers, left, cellItems(safe.filter(isAway), language))
    : say.wrongTotal(at(cell), numbers, left);
  return `${say.minesLeft(mines, left)} ${reason}`;
}
