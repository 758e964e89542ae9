import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ArenaRun } from '../src/arena/arena-run.ts';
import { botFile } from '../src/arena/browser/bot-source.ts';
import { compareBots, pairedDifference } from '../src/arena/scoreboard.ts';
import { LADDERS } from '../src/games/ladders.ts';
import { GAME_NAMES, GAMES } from '../src/games/list.ts';
import { findPattern } from '../src/games/mines/patterns/catalogue.ts';
import { describeRung } from '../src/text/web/bot-ladders.ts';
import { starterCode } from '../src/text/web/bot-starters.ts';
import { fixturePath } from './fixture.ts';
import { jsonLines, newFile, newFolder, petak } from './petak.ts';

const GAMES_PLAYED = 100;
const toFunction = (code) => new Function('console', `${code}; return play`)({ log() {} });

async function scores(game, bot) {
  const run = await ArenaRun.open({ game, settings: GAMES[game].presets[0], seed: 'arena' });
  const results = Array.from({ length: GAMES_PLAYED }, (_, i) => run.play(bot, i + 1));
  expect(results.filter(({ fault }) => fault)).toEqual([]);
  return { byPoints: run.byPoints, list: results.map(({ score }) => score) };
}

async function compare(game, first, second) {
  const [a, b] = [await scores(game, first), await scores(game, second)];
  return compareBots(pairedDifference(a.list, b.list, a.byPoints), GAMES_PLAYED);
}

test.each([
  ['mines', 'one-number', 'random'],
  ['mines', 'two-numbers', 'one-number'],
  ['robot', 'wanderer', 'random'],
  ['robot', 'column-first', 'wanderer'],
  ['robot', 'greedy', 'column-first'],
  ['minefield', 'trapper', 'greedy'],
])('in %s, %s beats %s', async (game, higher, lower) => {
  expect(await compare(game, higher, lower)).toBe(1);
});

test.each(GAME_NAMES)('the starter of %s runs as a download, in both languages alike', (game) => {
  const files = ['en', 'id'].map((language) =>
    newFile(`${language}.mjs`, botFile(starterCode(game, language), { top: ['A bot'], bottom: 'The rest' })),
  );
  const level = game === 'mines' ? ['--level', 'beginner'] : [];
  const { stdout } = petak([
    'league',
    game,
    ...files,
    ...level,
    ...'--games 5 --versus random --json'.split(' '),
  ]);
  expect(jsonLines(stdout).map(({ rank, games, faults }) => [rank, games, faults])).toEqual([
    [1, 5, []],
    [1, 5, []],
  ]);
});

test("every pattern that Minesweeper's ladder links to exists", () => {
  const lessons = LADDERS.mines.map((rung) => describeRung('mines', rung, 'en').lesson.split('/'));
  expect(lessons.filter(([page, name]) => page === 'patterns' && !findPattern(name))).toEqual([]);
});

test.each(['bot-tutorial.md', 'bot-tutorial.id.md'])('the step in %s improves the starter', async (page) => {
  const [, step] = /```js\n(.*?)```/s.exec(readFileSync(new URL(`../docs/${page}`, import.meta.url), 'utf8'));
  const starter = starterCode('mines', 'en');
  const improved = starter.replace('const guess', () => `${step}const guess`);
  expect(await compare('mines', toFunction(improved), toFunction(starter))).toBe(1);
});

test('a saved fault is named in the history and the review', () => {
  const [folder, env] = [newFolder(), { PETAK_HOME: newFolder() }];
  const command = `"${process.execPath}" "${newFile('bot.cjs', "process.stdin.on('data', () => console.log('left'))")}"`;
  petak(['arena', 'robot', '--games', '1', '--save', folder, '--bot-command', command]);
  const fixture = fixturePath('bot-fault.jsonl');
  for (const file of [`${folder}/game-1.jsonl`, fixture]) {
    expect(petak(['review', file]).stdout).toMatch(/: Bot fault\n.*Illegal move: "left"/);
    expect(JSON.parse(petak(['review', file, '--json']).stdout).fault).toBe('illegal');
  }
  expect(petak(['review', folder]).stdout).toContain('Bot fault');
  petak(['history', 'import', fixture], { env });
  expect(petak('history --lang id', { env }).stdout).toContain('Bot gagal');
  expect(JSON.parse(petak('history --json', { env }).stdout)).toMatchObject({
    outcome: 'stopped',
    fault: 'illegal',
  });
});
