import { expect, test } from 'vitest';
import { MouseGestures } from './mouse-gestures.ts';

const BUTTONS = { l: 'left', r: 'right', m: 'middle' };

/** Capitals press and small letters release. `-` moves off the board, and `.` moves with no button down. */
function gestures(script, { onNumber = true } = {}) {
  const made = [];
  const make = (gesture) => !(gesture === 'mark' && onNumber) && made.push(gesture) > 0;
  const pointer = new MouseGestures({ make, count: () => {} });
  let cell = { x: 1, y: 1 };
  for (const step of script) {
    if (step === '-') cell = undefined;
    const button = step === '-' ? 'left' : BUTTONS[step.toLowerCase()];
    const type = '-.'.includes(step) ? 'move' : step < 'a' ? 'press' : 'release';
    pointer.feed({ type, button, modified: false, x: 0, y: 0 }, cell);
  }
  expect(pointer.pressed).toBeUndefined();
  return made;
}

test.each(['LRlr', 'LRrl', 'RLlr', 'RLrl', 'Mm'])('%s chords once', (script) => {
  expect(gestures(script)).toEqual(['chord']);
});

test.each(['L-l', 'LR-lr', 'M-m', 'l'])('%s does nothing', (script) => {
  expect(gestures(script)).toEqual([]);
});

test('a release that never comes does not turn later clicks into chords', () => {
  expect(gestures('R.Ll', { onNumber: false })).toEqual(['mark', 'open']);
  expect(gestures('RRrLl', { onNumber: false })).toEqual(['mark', 'mark', 'open']);
});
