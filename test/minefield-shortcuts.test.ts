import { expect, test } from 'vitest';
import { minefield } from '../src/games/minefield/game.ts';
import { Match } from '../src/records/match.ts';
import { readShortcut } from '../src/terminal/games/minefield/plain-shortcuts.ts';
import { nearTheNest } from './expeditions.ts';
import { newFolder, petak } from './petak.ts';

function after(...actions) {
  const match = Match.start(minefield, nearTheNest(), { seed: 'test' });
  for (const action of actions) match.play(action);
  return match.position();
}

test('in plain mode an upgrade is taken by its number or its name', () => {
  const position = after('shoot 4 2');
  const [first, second, third] = position.expedition.offer;
  const read = (line) => readShortcut(line, position);
  expect(['1', ' Take 2', 'ambil 3', second].map((line) => read(line).actions)).toEqual(
    [first, second, third, second].map((upgrade) => `take ${upgrade}`),
  );
  for (const line of ['0', '4', 'sweep', 'go 0 0'])
    expect(read(line).refusal('en')).toContain(`choose "take ${first}"`);
  expect(read('undo')).toBeUndefined();
  expect(readShortcut('1', after())).toBeUndefined();
});

test('in plain mode a walk or a sweep that can do nothing says why', () => {
  const refusal = (line) => readShortcut(line, after()).refusal('en');
  expect(refusal('go 8 4')).toBe('No clear path over open cells leads to (8, 4).');
  expect(refusal('go 99 0')).toContain('No clear path');
  expect(refusal('go 2 1')).toContain('already there');
  expect(refusal('sweep')).toContain('No covered cell in range');
});

test('"go" plays ordinary steps, shows the board once, and is undone at once', () => {
  const env = { PETAK_HOME: newFolder() };
  const { stdout } = petak('minefield --expedition --seed teh', { env, input: 'go 2 0\nundo\n' });
  expect(stdout.match(/The robot moves right/g)).toHaveLength(2);
  expect(stdout.match(/Robot: \(., .\)/g)).toEqual(['Robot: (0, 0)', 'Robot: (2, 0)', 'Robot: (0, 0)']);
});
