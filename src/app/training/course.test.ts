import { expect, test } from 'vitest';
import { cellIndex } from '../../core/grid.ts';
import { findLesson, LESSONS } from '../../games/mines/course/lessons.ts';
import { courseProgress } from '../../games/mines/course/progress.ts';
import { PATTERN_NAMES } from '../../games/mines/patterns/catalogue.ts';
import { generatePuzzle } from '../../games/mines/puzzles/generate.ts';
import { makePuzzle } from '../../games/mines/puzzles/puzzle.ts';
import { analyse } from '../../games/mines/solver/analyse.ts';
import { instruction } from '../../text/course/controls.ts';
import { PAGES } from '../../text/course/pages.ts';
import { AttemptLog } from '../attempt-log.ts';
import { LessonRun } from './lesson-run.ts';

const puzzles = new Map();

function services() {
  const attemptLog = new AttemptLog({ add: async () => {} });
  // One puzzle of each pattern is enough, and the rarest are slow to make.
  const run = async (_, [{ pattern }]) => {
    if (!puzzles.has(pattern)) puzzles.set(pattern, generatePuzzle({ pattern }, 'course'));
    return puzzles.get(pattern);
  };
  return { attemptLog, jobs: { run } };
}

const view = (run) => run.state.value.view;
const progress = ({ attemptLog }, games = []) => courseProgress(attemptLog.attempts.value, games);
const rightCell = (run) => makePuzzle(view(run).position).answers[0];

function coveredCell(position, isWanted) {
  const { probability } = analyse(position);
  const index = [...position.rows.join('')].findIndex((mark, i) => mark === '?' && isWanted(probability[i]));
  return `${index % position.width} ${Math.floor(index / position.width)}`;
}

/** Goes on to the end, or until `stop`. It does what the lesson tells it, and asks for hints on a board. */
async function take(run, stop = () => false) {
  while (!run.state.value.finished && !run.gameToPlay && !stop()) {
    const { phase, part, move, walkthrough } = view(run);
    expect(phase).not.toBe('slipped');
    for (const { spoken } of walkthrough?.explanation.steps ?? []) {
      expect(spoken.en + spoken.id).not.toMatch(/undefined|NaN|\{/);
    }
    if (phase !== 'doing') await run.next();
    else if (move) expect(run.play(`${move.verb} ${move.cell.join(' ')}`)).toBeUndefined();
    else if (part.kind === 'board') run.hint();
    else expect(run.play(part.kind === 'puzzle' ? rightCell(run).join(' ') : '2 2')).toBeUndefined();
  }
}

async function begin(syllabus, host = services()) {
  const run = new LessonRun(syllabus, host, 'seed');
  await run.start();
  return run;
}

test('the course covers every pattern, and each lesson can be finished and leads to the next', async () => {
  expect(LESSONS.flatMap(({ patterns }) => patterns).sort()).toEqual([...PATTERN_NAMES].sort());
  const host = services();
  const games = [];
  for (const lesson of LESSONS) {
    expect(progress(host, games).next).toBe(lesson);
    const run = await begin(lesson, host);
    await take(run);
    expect(run.gameToPlay).toBe(lesson.grade);
    const level = { easy: 'beginner', medium: 'intermediate', hard: 'expert', evil: '30x20/130' }[
      lesson.grade
    ];
    const win = { game: 'mines', outcome: 'won', level: `${level} ${lesson.grade}` };
    if (level) expect(progress(host, [...games, { ...win, assisted: true }]).next).toBe(lesson);
    if (level) games.push(win);
  }
  expect(progress(host, games).next).toBeUndefined();
});

test('no lesson has more than seven parts, or more cells to open than three minutes allow', () => {
  for (const { name, parts } of LESSONS) {
    const safeCells = parts.map(({ board }) => (board ? board.width * board.height - board.mines : 0));
    expect(parts.length, name).toBeLessThanOrEqual(7);
    expect(
      safeCells.reduce((sum, cells) => sum + cells),
      name,
    ).toBeLessThanOrEqual(64);
  }
});

test('what the pages mark as safe is safe, and as a mine can be one', () => {
  for (const page of Object.values(PAGES)) {
    const { position, steps } = page();
    const { probability } = analyse(position);
    for (const { role, cells } of steps.flatMap(({ marks }) => marks))
      for (const cell of role === 'safe' || role === 'mine' ? cells : [])
        expect(probability[cellIndex(position, cell)] === 0).toBe(role === 'safe');
  }
});

test('a lucky cell and an unproved flag are explained, and not played', async () => {
  const run = await begin(findLesson('stuck'));
  await take(run, () => view(run).phase === 'doing');
  const { position } = view(run);
  const doubtful = coveredCell(position, (risk) => risk > 0 && risk < 1);
  for (const [action, result] of [
    [doubtful, 'unproved'],
    [`flag ${doubtful}`, 'unsure'],
    [`flag ${coveredCell(position, (risk) => risk === 0)}`, 'safe'],
  ]) {
    run.play(action);
    expect(view(run)).toMatchObject({ phase: 'slipped', result, position });
    await run.next();
  }
});

test('a puzzle solved with a hint is set again before the lesson counts', async () => {
  const host = services();
  const run = await begin(findLesson('flags'), host);
  await take(run, () => view(run).part.help === 'none');
  run.hint();
  run.play(rightCell(run).join(' '));
  expect([view(run).result, progress(host).done.size]).toEqual(['one-more', 0]);
  await take(run);
  expect([...progress(host).done]).toEqual(['flags']);
});

test('a lesson is found where it was left, with the same board, and from its start once it is done', async () => {
  const host = services();
  const visit = async () => {
    const run = new LessonRun(findLesson('chords'), host);
    await run.start();
    return run;
  };
  const run = await visit();
  for (const place of ['2/3', '3/3']) {
    await take(run, () => run.place === place);
    const again = await visit();
    expect([again.place, view(again).position, progress(host).done.size]).toEqual([
      place,
      view(run).position,
      0,
    ]);
  }
  await take(await visit());
  expect([(await visit()).place, ...progress(host).done]).toEqual(['1/3', 'chords']);
});

test('the test passes lessons up to the first miss, and goes on from there', async () => {
  const host = services();
  const run = await begin('test', host);
  await take(run, () => view(run).part.pattern === '1-2-plus');
  expect(run.canHint).toBe(false);
  run.play(coveredCell(view(run).position, (risk) => risk > 0));
  await run.next();
  expect(run.state.value.finished).toBe(true);
  expect([...progress(host).done]).toEqual(['opening', 'flags', 'chords', '1-1']);
  expect(progress(host).next.name).toBe('1-2');
  expect(view(await begin('test', host)).part.pattern).toBe('1-2');
});

test.each([
  ['flag', { device: 'touch' }, 'hold your finger'],
  ['flag', { device: 'touch', flagging: true }, 'tap it'],
  ['open', { device: 'mouse', flagging: true }, 'switch to Open'],
  ['chord', { device: 'mouse', clickChords: false }, 'middle button'],
  ['chord', { device: 'mouse', clickChords: false, rightChords: true }, 'right-click'],
  ['flag', { device: 'keys' }, 'move to it with the arrow keys and press F'],
  ['chord', { device: 'typed' }, 'type "chord 1 2"'],
])('to %s with %j: %s', (verb, controls, text) => {
  expect(instruction({ verb, cell: [1, 2] }, controls, 'en')).toContain(text);
});
