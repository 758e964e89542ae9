import { expect, test } from 'vitest';
import { cellAt, neighbours } from '../../../core/grid.ts';
import { GRADE_SIZES } from '../grades.ts';
import { deductionPattern } from '../patterns/recognise.ts';
import { Exercise } from './exercise.ts';
import { findLesson, LESSONS } from './lessons.ts';

/** What the lessons say, word for word and with no solver: one number less its flags, then two that share cells. */
function* noticed(position) {
  const marks = [...position.rows.join('')];
  const cells = (indices) => indices.map((index) => cellAt(position, index));
  const numbers = marks.flatMap((mark, at) => {
    const around = (shown) => neighbours(position, at).filter((cell) => marks[cell] === shown);
    const covered = /\d/.test(mark) ? around('?') : [];
    return covered.length > 0 ? { at, covered, flags: around('F'), need: mark - around('F').length } : [];
  });
  const finding = (rule, from, mines, safe) => ({
    rule,
    clues: cells(from.map(({ at }) => at)),
    known: cells([...new Set(from.flatMap(({ flags }) => flags))]),
    mines: cells(mines),
    safe: cells(safe),
  });
  for (const one of numbers) {
    if (one.need === 0) yield finding('one-number', [one], [], one.covered);
    if (one.need === one.covered.length) yield finding('one-number', [one], one.covered, []);
  }
  const own = (one, other) => one.covered.filter((cell) => !other.covered.includes(cell));
  for (const high of numbers)
    for (const low of numbers) {
      const [mines, safe] = [own(high, low), own(low, high)];
      const share = mines.length < high.covered.length;
      if (share && high.need - low.need === mines.length && mines.length + safe.length > 0)
        yield finding('two-numbers', [high, low], mines, safe);
    }
}

/** Whether a player who knows only the patterns taught before a lesson, and never guesses, clears a medium board. */
function clearsMedium(lesson, seed) {
  const known = LESSONS.slice(0, LESSONS.indexOf(findLesson(lesson))).flatMap(({ patterns }) => patterns);
  const board = Exercise.board({ ...GRADE_SIZES.medium, grade: 'medium' }, seed);
  const find = ({ position }) => {
    for (const found of noticed(position))
      if (known.includes(deductionPattern(position, found))) return found;
  };
  for (let found = find(board); found && !board.isSolved; found = find(board)) {
    for (const cell of found.mines) expect(board.play(`flag ${cell.join(' ')}`)).toBeUndefined();
    for (const [x, y] of found.safe)
      if (board.position.rows[y][x] === '?') expect(board.play(`open ${x} ${y}`)).toBeUndefined();
  }
  return board.isSolved;
}

const SEEDS = Array.from({ length: 20 }, (_, i) => `${i}`);
const cleared = (lesson) => SEEDS.filter((seed) => clearsMedium(lesson, seed)).length;

test('the patterns taught before the medium board clear every one, and fewer lessons do not', () => {
  expect(cleared('medium-board')).toBe(SEEDS.length);
  expect(cleared('reducing')).toBeLessThan(SEEDS.length);
  expect(cleared('easy-board')).toBe(0);
});
