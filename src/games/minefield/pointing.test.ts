import { expect, test } from 'vitest';
import { formatAction, parseAction } from '../../core/action.ts';
import { expeditionSettings, minefield } from './game.ts';
import { actionAt } from './pointing.ts';
import { cellsInReach } from './rules.ts';
import { minefieldHint } from './solve.ts';

test.each([
  ['endless', minefield.rules[0], {}],
  ['expedition', minefield.rules.at(-1), expeditionSettings('easy')],
])('%s: pointing at what a hint shows does what it says', (_, rules, settings) => {
  const state = rules.start(settings, 'pointing');
  let unflaggedShots = 0;
  for (let turn = 0; turn < 25; turn++) {
    const position = state.position();
    const hint = minefieldHint(position);
    const action = parseAction(hint.action, rules.grammar);
    const pointed = (level) =>
      cellsInReach(position).map((at) => formatAction(actionAt(position, at, { hint, level })));
    if (!hint.action.startsWith('take')) expect(pointed(2)).toContain(hint.action);
    if (!pointed(1).includes(hint.action) && action.verb === 'shoot') unflaggedShots++;
    state.apply(action);
  }
  expect(unflaggedShots).toBeGreaterThan(0);
});
