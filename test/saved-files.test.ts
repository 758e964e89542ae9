// Files as editors and people really save them read like the clean ones.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readInput } from '../src/cli/solve/input.ts';
import { openFile } from '../src/library/open-file.ts';
import { importArchive } from '../src/records/import.ts';
import { thrownProblem } from './matches.ts';

const fixture = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const utf16 = (text) => Buffer.from(text, 'utf16le');

const SAVINGS = {
  'a BOM': (text) => `\ufeff${text}`,
  'UTF-16': (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16, big end first': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with no BOM': utf16,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'blank lines and indents': (text) => `\n  ${text.replaceAll('\n', ' \n\n\t')}`,
  'a title line': (text) => `My game, from Tuesday\n${text}`,
  'no last line break': (text) => text.trimEnd(),
};
const CASES = { 'upper case': (text) => text.toUpperCase(), 'lower case': (text) => text.toLowerCase() };
const SPACED = { 'spaces between cells': (text) => text.replace(/^[^x\n]+$/gm, (row) => [...row].join(' ')) };

async function positionsIn(bytes) {
  const positions = [];
  for await (const { text } of readInput([bytes])) positions.push(JSON.parse(text));
  return positions;
}

async function gamesIn(bytes) {
  const records = [];
  const add = async (record) => records.push(record) && 'saved';
  return [await importArchive([bytes], { ids: async () => [], add }, {}), records];
}

const opened = (name) => (bytes) => openFile(name, bytes);
const history = ['mines', 'robot', 'minefield'].map((game) => fixture(`fixtures/${game}-v1.jsonl`)).join('');

describe.each([
  ['a text board', 'S..*\n....\n*..*\n', opened('board.txt'), { ...CASES, ...SPACED }],
  ['a text position', '4x2x2\n01F?\n01??\n', opened('position.txt'), { ...CASES, ...SPACED }],
  ['a JSON position', fixture('../examples/positions/robot.json'), positionsIn, {}],
  ['a RAWVF replay', fixture('../examples/replays/won.rawvf'), opened('game.rawvf'), CASES],
  ['a record', fixture('fixtures/mines-v1.jsonl'), opened('game.jsonl'), {}],
  ['an exported history', history, gamesIn, {}],
])('%s', (_, text, read, more) => {
  test.each(Object.entries({ ...SAVINGS, ...more }))('with %s', async (_, save) => {
    expect(await read(Buffer.from(save(text)))).toEqual(await read(Buffer.from(text)));
  });
});

test('what is ambiguous or incomplete is named', () => {
  const refusalCode = (text) => thrownProblem(() => openFile('file.txt', text)).code;
  expect(refusalCode('..*\n...\n...\n\n*..\n...\n...\n')).toBe('stacked-boards');
  expect(refusalCode('?????\n11211\n')).toBe('no-size-line');
  expect(thrownProblem(() => openFile('', '5x2x2\n. . . . .\n1 1 2 1 1\n1 1 . 1 1\n')).line).not.toBe(1);
  expect(refusalCode(fixture('fixtures/mines-v1.jsonl').replace(/}\n$/, ',}\n'))).toBe('on-line');
});

test('a row with a typo is named, and never taken for a title', () => {
  expect(thrownProblem(() => openFile('board.txt', '.x.*\n....\n'))).toMatchObject({
    code: 'bad-cell',
    line: 1,
  });
  expect(thrownProblem(() => openFile('board.txt', '...*\n...\n'))).toMatchObject({
    code: 'ragged-row',
    line: 2,
  });
});
