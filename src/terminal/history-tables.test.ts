import { expect, test } from 'vitest';
import { onBoard, playAll } from '../../test/matches.ts';
import { countedGames } from '../records/counted-games.ts';
import { levelStatistics } from '../records/statistics.ts';
import { summarize } from '../records/summary.ts';
import { statisticsFigures } from '../text/history.ts';
import { gamesTable, narrowGamesTable, statisticsTables } from './history-tables.ts';

const match = onBoard('*../...');
playAll(match, 'open 2 0', 'open 0 1');
const games = [{ ...summarize(match), level: 'intermediate', seconds: 123.45, imported: true }];
const widest = (lines) => Math.max(...lines.map((line) => line.length));

test.each(['en', 'id'])('the statistics fit their width and lose no figure (%s)', (language) => {
  const rows = levelStatistics(countedGames(games, false));
  const lines = statisticsTables(rows, language, 80).flat();
  expect(widest(lines)).toBeLessThanOrEqual(80);
  for (const text of statisticsFigures(rows[0], language).flat()) expect(lines.join('\n')).toContain(text);
});

test('a narrow list gives up the repeated name of the game, and only then the score', () => {
  expect(gamesTable(games, 'en', 80)).toEqual([
    expect.stringMatching(/Date +Minesweeper +Result.*Score$/),
    expect.stringMatching(/\d{4}-\d\d-\d\d {2}Intermediate .*3BV 2$/),
  ]);
  expect(widest(gamesTable(games, 'en', 60))).toBeLessThanOrEqual(60);
});

test.each([33, 37, 57, 77])('the full screen leaves out whole columns to fit %i', (width) => {
  const table = narrowGamesTable(games, 'en', width);
  expect(widest(table)).toBeLessThanOrEqual(width);
  expect(table[1]).toMatch(/Intermediate +Won, imported/);
});
