import { expect, test } from 'vitest';
import { problemTables } from './explain.ts';
import { percent, pickLanguage } from './language.ts';

test('no two problems share a code', () => {
  const codes = problemTables('en').flatMap(Object.keys);
  expect(codes.filter((code, at) => codes.indexOf(code) !== at)).toEqual([]);
});

test('only a certainty reads as 0% or 100%', () => {
  expect([0, 1e-9, 0.255, 1 - 1e-9, 1].map((chance) => percent(chance, 'id'))).toEqual([
    '0%',
    '<0,1%',
    '25,5%',
    '>99,9%',
    '100%',
  ]);
});

test('the language follows the first locale that Petak speaks', () => {
  expect([['id_ID.UTF-8'], ['jv', 'id', 'en'], ['en-ID', 'id'], ['C'], ['inh']].map(pickLanguage)).toEqual([
    'id',
    'id',
    'en',
    'en',
    'en',
  ]);
});
