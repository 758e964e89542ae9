import { expect, test } from 'vitest';
import { inputDecoder } from './input.ts';

function decoded(...chunks) {
  const inputs = [];
  const decode = inputDecoder((input) => inputs.push(input));
  for (const chunk of chunks) decode(Buffer.from(chunk));
  return inputs;
}
const key = (name, queued = false) => ({ type: 'key', key: name, queued });
const mouse = (type, button, modified = false) => ({ type, button, modified, x: 2, y: 3 });

test.each([
  ['\x1b[A', key('up')],
  ['\x1bOD', key('left')],
  ['\x1b[1;2C', key('shift-right')],
  ['\r', key('enter')],
  ['W', key('W')],
  ['\x03', key('ctrl-c')],
  ['\x1b[<0;3;4M', mouse('press', 'left')],
  ['\x1b[<2;3;4m', mouse('release', 'right')],
  ['\x1b[<16;3;4M', mouse('press', 'left', true)],
  ['\x1b[<35;3;4M', mouse('move', undefined)],
  ['\x1b[M!#$', mouse('press', 'middle')],
  ['\x1b[M##$', mouse('release', undefined)],
  ['\x1b[<69;3;4M', { type: 'wheel', by: { x: 1, y: 0 } }],
  ['\x1b[200~xy\r\x1b[A q\x1b[201~', { type: 'paste', text: 'xy\r\x1b[A q' }],
  ['\x1b[O', { type: 'focus', focused: false }],
  ['\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\', { type: 'background', light: true }],
  ['\x1b]11;rgb:00/2b/36\x07', { type: 'background', light: false }],
])('%j is one input, wherever it is cut', (text, input) => {
  for (let cut = 0; cut < text.length; cut++) {
    expect(decoded(text.slice(0, cut), `${text.slice(cut)}f`)).toEqual([input, key('f')]);
  }
});

test('only a repeat within one read is queued', () => {
  expect(decoded('dd', 'd')).toEqual([key('d'), key('d', true), key('d')]);
});

test('a long paste is cut short, and Ctrl-C gets out of one that never ends', () => {
  expect(decoded(`\x1b[200~${'n'.repeat(5000)}\x1b[201~`)).toEqual([
    { type: 'paste', text: 'n'.repeat(200) },
  ]);
  expect(decoded('\x1b[200~n', '\x03')).toEqual([key('ctrl-c')]);
});

test('a report that breaks off swallows no later key', () => {
  expect(decoded('\x1b]', 'q')).toEqual([key('q')]);
});
