import { parseAction } from '../src/core/action.ts';
import { minefield } from '../src/games/minefield/game.ts';
import type { MinefieldPosition } from '../src/games/minefield/rules.ts';
import { minefieldHint } from '../src/games/minefield/solve.ts';
import { layWave } from '../src/games/minefield/wave.ts';
import { cpuTime, median, report } from './measure.ts';

const LIMIT_MS = 200;

function timeHint(position: MinefieldPosition, times: number[]): string {
  let action: string | null = null;
  times.push(
    cpuTime(() => {
      ({ action } = minefieldHint(position));
    }),
  );
  return action ?? 'wait';
}

const played: number[] = [];
for (let game = 0; game < 3; game++) {
  const state = minefield.rules[0].start({}, `bench ${game}`);
  while (state.outcome === 'unfinished') {
    const action = parseAction(timeHint(state.position(), played), minefield.rules[0].grammar);
    if ('code' in action || 'code' in state.apply(action)) throw new Error('The hint was refused');
  }
}
report('the first hint, before the code is warm', played[0], 'ms', LIMIT_MS);
report(`a hint in 3 whole games (${played.length} positions), median`, median(played), 'ms');
report('  slowest', Math.max(...played), 'ms', LIMIT_MS);

const largest: number[] = [];
for (let cell = 0; cell < 144; cell++) {
  const robot = { x: cell % 12, y: Math.floor(cell / 12), health: 200 };
  const { field, roaches } = layWave('bench', 38, robot);
  timeHint({ ...minefield.rules[0].start({}, '').position(), rows: field.rows(), robot, roaches }, largest);
}
report('a hint against 40 cockroaches, from each cell, median', median(largest), 'ms');
report('  slowest', Math.max(...largest), 'ms', LIMIT_MS);
