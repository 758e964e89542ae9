import { describe, expect, test } from 'vitest';
import { readFixture } from '../../../test/fixture.ts';
import { folderPlace } from '../../../test/folder-place.ts';
import { localJobs } from '../../../test/jobs.ts';
import { clearBoard } from '../../../test/won-game.ts';
import { PetakError } from '../../core/error.ts';
import { Random } from '../../core/random.ts';
import { GRADE_SIZES } from '../../games/mines/grades.ts';
import { LEVELS } from '../../games/mines/settings.ts';
import { makeShareRecord, startSharedBoard } from '../../records/link.ts';
import { formatRecord, parseRecord } from '../../records/record.ts';
import { summarize } from '../../records/summary.ts';
import { startGame } from '../start-game.ts';
import { bestGhostRequest, challengeKind, challengeRequest, makeChallenge } from './challenge.ts';
import { verdict } from './describe.ts';
import { ghostShare, makeGhost } from './ghost.ts';
import { checksum, formatChallenge, parseChallenge } from './link.ts';

const newServices = () => ({ store: folderPlace().open(), jobs: localJobs() });
const challengeLink = (match, name = 'Sari') => formatChallenge(makeChallenge(match, name));
const toBytes = (link) => Buffer.from(link.split('/').at(-1), 'base64url');
function signed(bytes) {
  bytes.writeUInt16BE(checksum(bytes.subarray(0, -2)), bytes.length - 2);
  return `#/challenge/${bytes.toString('base64url')}`;
}
function refusalCode(link) {
  try {
    parseChallenge(link);
    return 'read';
  } catch (error) {
    if (!(error instanceof PetakError)) throw error;
    return error.problem.code;
  }
}

describe('a link', () => {
  test.each(Object.entries({ ...LEVELS, ...GRADE_SIZES }))(
    'of %s is short, and keeps its board',
    (name, size) => {
      const match = clearBoard(size, name);
      const link = challengeLink(match, '😀'.repeat(40));
      expect(link.length).toBeLessThan(200);
      const { settings, ghost } = parseChallenge(`Try it (http://192.168.1.4:7382/${link}).`);
      const { layout, start } = match.retry().settings;
      expect(settings).toEqual({ ...size, layout, start, firstClick: 'any' });
      expect(ghost).toEqual({ ...makeGhost(match.record), name: '😀'.repeat(7) });
    },
  );

  test('of the first version still opens, and is written the same', () => {
    const { link, challenge } = JSON.parse(readFixture('challenge-v1.json'));
    expect(parseChallenge(link)).toEqual(challenge);
    expect(formatChallenge(challenge)).toBe(link);
  });

  test('holds a name as one line of text', () => {
    const link = challengeLink(clearBoard(LEVELS.beginner), '\x1b[2J<b>a\nb\u202e');
    expect(parseChallenge(link).ghost.name).toBe('[2J<b>a b');
  });

  test('that is cut, changed, too long or newer is refused as such', () => {
    const link = challengeLink(clearBoard(LEVELS.beginner));
    for (let length = 0; length < link.length; length++)
      expect(refusalCode(link.slice(0, length))).toBe('damaged-link');
    expect(refusalCode(link.replace(/(?<=.{30})./, (char) => (char === 'A' ? 'B' : 'A')))).toBe(
      'damaged-link',
    );
    expect(refusalCode(link + 'A'.repeat(5_000_000))).toBe('damaged-link');
    expect(refusalCode(signed(toBytes(link).fill(2, 0, 1)))).toBe('newer-link');
  });

  test('with random bytes and a good checksum is refused, or gives a game that can be stored', async () => {
    const random = new Random('challenge fuzz');
    const link = challengeLink(clearBoard(LEVELS.beginner));
    const services = newServices();
    const codes = new Set();
    for (let round = 0; round < 600; round++) {
      const whole = toBytes(link);
      const bytes = round % 5 ? whole : whole.subarray(0, 3 + random.below(whole.length - 3));
      for (let left = 1 + random.below(3); left > 0; left--)
        bytes[random.below(bytes.length)] = random.below(256);
      const code = refusalCode(signed(bytes));
      codes.add(code);
      if (code !== 'read') continue;
      const { record } = await startGame('mines', challengeRequest(parseChallenge(signed(bytes))), services);
      expect(parseRecord(formatRecord(record))).toEqual(record);
    }
    expect([...codes].sort()).toEqual(['damaged-link', 'newer-link', 'read']);
  });
});

test('a challenge has one first go, sets no ordinary best, and can be answered', async () => {
  const services = newServices();
  const sent = clearBoard(LEVELS.beginner);
  const accept = () => startGame('mines', challengeRequest(parseChallenge(challengeLink(sent))), services);
  const first = await accept();
  expect(first.position().rows).toEqual(sent.retry().position().rows);
  expect(summarize(first)).toMatchObject({ level: 'beginner fixed', assisted: false });
  await services.store.save(first.record);
  expect((await accept()).header.id).toBe(first.header.id);
  first.play('stop');
  await services.store.save(first.record);
  expect((await accept()).assisted).toBe(true);
  expect(challengeKind(first)).toBe('reply');
  const reply = parseChallenge(challengeLink(first));
  expect(reply).toMatchObject({ ghost: { won: false }, answers: { won: true, ms: sent.ms } });
  expect((await startGame('mines', challengeRequest(reply), newServices())).assisted).toBe(true);
});

test('a no-guess board from an ordinary link sets no ordinary best either', async () => {
  const request = { settings: { ...LEVELS.beginner, noGuess: true }, unprepared: true };
  const own = await startGame('mines', request, newServices());
  const shared = startSharedBoard(makeShareRecord(own));
  expect([own, shared, shared.retry()].map((match) => summarize(match).level)).toEqual([
    'beginner no-guess',
    'beginner no-guess fixed',
    'beginner no-guess fixed',
  ]);
});

test("one's best is raced on a new board, which can set a best", async () => {
  const services = newServices();
  const games = [clearBoard(LEVELS.beginner, 'a', 100), clearBoard(LEVELS.beginner, 'b', 900)];
  for (const { record } of games) await services.store.save(record);
  expect(await bestGhostRequest(games[1].retry(), [], services)).toBeUndefined();
  expect((await bestGhostRequest(games[1], [], newServices())).ghost.ms).toBe(games[1].ms);
  const match = await startGame(
    'mines',
    await bestGhostRequest(games[1], games.map(summarize), services),
    services,
  );
  expect(match.header.ghost).toMatchObject({ own: true, ms: games[0].ms });
  expect(summarize(match)).toMatchObject({ level: 'beginner', assisted: false });
});

test('a ghost goes steadily from its start to the whole board', () => {
  const ghost = makeGhost(clearBoard(LEVELS.expert).record);
  const shares = Array.from({ length: 52 }, (_, step) => ghostShare(ghost, (ghost.ms * step) / 50, 0.01));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares[49] < 1, shares[50]]).toEqual([0.01, true, 1]);
});

test.each([
  [{ ms: 8500 }, 'You win by 1.50 s.'],
  [{ ms: 10_250 }, 'Sari wins by 0.25 s.'],
  [{ ms: 10_002 }, 'It is a tie.'],
  [{ ms: 1, won: false }, 'Sari wins this one.'],
  [{ ms: 1, assisted: true }, 'Sari wins, since you had help.'],
])('against 10 s, %j gives "%s"', (mine, expected) => {
  const ghost = { name: 'Sari', ms: 10_000, won: true, assisted: false };
  expect(verdict({ ...ghost, ...mine }, ghost, 'en')).toBe(expected);
});

test('the lead is the difference of the times that are shown', () => {
  const ghost = { name: 'Sari', ms: 1114, won: true, assisted: false };
  expect(verdict({ ...ghost, ms: 1986 }, ghost, 'en')).toBe('Sari wins by 0.88 s.');
});
