import { expect, test } from 'vitest';
import { onBoard, randomMatch, thrownProblem } from '../../test/matches.ts';
import { GAMES } from '../games/list.ts';
import { Match } from './match.ts';
import { formatRecord, parseRecord } from './record.ts';
import { reviewRecord } from './review.ts';
import { summarize } from './summary.ts';

test.each(Object.values(GAMES))(
  '$name starts from any position of a real game, and its record replays',
  async (game) => {
    let started = 0;
    for (let seed = 0; seed < 30; seed++) {
      const source = randomMatch(game, `${seed}`, 25);
      const position = source.position();
      if (!source.play('stop').ok || !source.boardIsFixed) continue;
      const match = Match.fromPosition(game, position, source.reveal());
      expect({ ...match.position(), firstClick: undefined }).toEqual({ ...position, firstClick: undefined });
      const coach = await game.loadCoach();
      expect(match.play(coach.hint(match.position()).action).ok).toBe(true);
      const record = parseRecord(formatRecord(match.record));
      expect(Match.replay(record).position()).toEqual(match.position());
      expect((await reviewRecord(record)).moves).toHaveLength(1);
      // Petak 1.0 knows only version 1, so it refuses this record and cannot misplay it.
      expect(record.header.rules).toBe(2);
      expect(summarize(match).level).toMatch(/position$/);
      started++;
    }
    expect(started).toBeGreaterThan(5);
  },
);

test('mines that do not fit the position are refused', () => {
  const position = { game: 'mines', width: 3, height: 2, mines: 2, rows: ['121', '???'] };
  const start = (...mineCells) =>
    thrownProblem(() => Match.fromPosition(GAMES.mines, position, { mineCells }));
  expect(start([0, 1], [1, 1])).toEqual({ code: 'layout-mismatch', x: 0, y: 0 });
  expect([start([0, 1]).code, start([0, 1], [5, 0]).code]).toEqual(['bad-layout', 'bad-layout']);
});

test('every listener hears of every entry until it leaves, and a record that was handed out stays as it was', () => {
  const match = onBoard('*../...');
  const heard = [];
  const leave = match.subscribe(({ action }) => heard.push(`first ${action}`));
  match.subscribe(({ action }) => heard.push(`second ${action}`));
  match.play('flag 0 0');
  const { record } = match;
  leave();
  match.play('undo');
  expect(heard).toEqual(['first flag 0 0', 'second flag 0 0', 'second undo']);
  expect(record.entries).toHaveLength(1);
});
