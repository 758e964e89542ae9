// The time for a hint's reason, at every move of whole games. Where a guess is forced, a safe cell is opened.
import { cellAt, cellIndex } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { Field } from '../src/games/mines/field.ts';
import { generateBoard } from '../src/games/mines/generator/generate.ts';
import { reasonFor } from '../src/games/mines/hint/reason.ts';
import { COVERED } from '../src/games/mines/position.ts';
import { analyse } from '../src/games/mines/solver/analyse.ts';
import { cpuTime, median, quantile, report } from './measure.ts';

for (const { games, ...size } of [
  { width: 30, height: 16, mines: 99, games: 40 },
  { width: 30, height: 16, mines: 170, games: 20 },
]) {
  const times: number[] = [];
  let mostNumbers = 0;
  for (let game = 0; game < games; game++) {
    const { layout, start = [0, 0] } = generateBoard(size, `bench/${game}`);
    const random = new Random('bench', game);
    const field = new Field(size);
    field.lay(layout);
    field.open([cellIndex(size, start)]);
    while (field.opened + size.mines < layout.length) {
      const position = { game: 'mines', ...size, rows: field.rows() };
      const safe = [...layout.keys()].filter((cell) => !layout[cell] && field.shown[cell] === COVERED);
      let next = cellAt(size, random.pick(safe));
      const ms = cpuTime(() => {
        const deductions = reasonFor(position, analyse(position)) ?? [];
        next = deductions.at(-1)?.safe[0] ?? next;
        for (const { clues } of deductions) mostNumbers = Math.max(mostNumbers, clues.length);
      });
      times.push(ms);
      field.open([cellIndex(size, next)]);
    }
  }
  const name = `${size.width}x${size.height}/${size.mines}, ${times.length} positions`;
  report(`${name}: median`, median(times), 'ms');
  report(`${name}: p99`, quantile(times, 0.99), 'ms');
  report(`${name}: slowest`, Math.max(...times), 'ms');
  report(`${name}: most numbers in one step`, mostNumbers, '');
}
