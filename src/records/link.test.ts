import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playAll, randomMatch, thrownProblem } from '../../test/matches.ts';
import { GAMES } from '../games/list.ts';
import { LEVELS } from '../games/mines/settings.ts';
import { makeShareRecord, packRecord, startSharedBoard, unpackRecord } from './link.ts';
import { Match } from './match.ts';

const refusalCode = (packed) => unpackRecord(packed).catch(({ problem }) => problem.code);

test.each(Object.values(GAMES))('a game of $name goes through a link unchanged', async (game) => {
  const { record } = randomMatch(game, 'link');
  const packed = await packRecord(record);
  expect(packed).toMatch(/^[\w-]+$/);
  expect(await unpackRecord(packed)).toEqual(record);
  expect(await unpackRecord(`${packed}).`)).toEqual(record);
});

test('a link of the first version opens for good', async () => {
  const match = Match.replay(
    await unpackRecord(
      'eJx1jr1qw0AQhPs8hZn6FO6Hs8iCCpMnCLhKd1gbaZF0Mr41xgi_e5Ds1t3AN98wC86saQA5A2lB8NbvnfexsrWLwYYYKh64_uph0KWJQZgkc4HB5Tpy2czCqpK7Alpwk1Z7UDDoWbpet8JTWdOfXIp-j3IaQEj5DoMx3eergvBzaBo81jler4ySBxi0Sfl1rHK-8vFoa3KRgv0MMfzi8bFgKiBrkE4qcwZhPnPe2Z19D_0G_wGDXUht',
    ),
  );
  expect([match.outcome, match.position().rows]).toEqual(['won', ['1?1']]);
});

test('a shared board is a new, unassisted game that starts where its sender did', async () => {
  const match = Match.start(GAMES.mines, LEVELS.expert);
  expect(thrownProblem(() => makeShareRecord(match)).code).toBe('board-not-laid');
  playAll(match, 'open 7 7');
  const friend = startSharedBoard(await unpackRecord(await packRecord(makeShareRecord(match))));
  expect([friend.position().rows, friend.assisted]).toEqual([match.position().rows, false]);
  expect(friend.header.id).not.toBe(match.header.id);
});

test('a link that is cut anywhere, or mistyped, is refused as damaged', async () => {
  const packed = await packRecord(randomMatch(GAMES.robot, 'link', 5).record);
  for (let length = 0; length < packed.length; length++)
    expect(await refusalCode(packed.slice(0, length))).toBe('damaged-link');
  expect(
    await refusalCode(`${packed.slice(0, 60)}${packed[60] === 'A' ? 'B' : 'A'}${packed.slice(61)}`),
  ).toBe('damaged-link');
});

test('a small link that would inflate without end is refused at the size limit', async () => {
  expect(await refusalCode(deflateSync(Buffer.alloc(40 << 20, 32)).toString('base64url'))).toBe(
    'file-too-large',
  );
});
