import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RaceClient } from '../src/app/race/client.ts';
import { clientMessageSchema, serverMessageSchema } from '../src/app/race/messages.ts';
import { cleanName, parseRoomCode, uniqueName } from '../src/app/race/names.ts';
import { Random } from '../src/core/random.ts';
import { mines } from '../src/games/mines/game.ts';
import { Match } from '../src/records/match.ts';
import { parseRecord } from '../src/records/record.ts';
import { summarize } from '../src/records/summary.ts';
import { readFixture } from './fixture.ts';
import { mutateJson } from './mutate-json.ts';
import { opens } from './race-boards.ts';
import { BEGINNER, FakeServer, pass } from './race-harness.ts';

/** One client's whole visit under version 1 of the messages: `[ms, sender, message]`. */
const VISIT = readFixture('race-messages-v1.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const sentBy = (side) => VISIT.filter(([, sender]) => sender === side).map(([, , message]) => message);

await mines.loadCoach();
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function listener() {
  let events = null;
  const connect = (given) => {
    events = given;
    return { send() {}, close() {} };
  };
  const services = { store: { open: async () => undefined }, autosave: () => () => {} };
  const client = new RaceClient({ name: 'Ana', role: 'player', connect, remember() {} }, services);
  return { client, events };
}

test('the fixture holds every kind of message', () => {
  const kinds = (schema) => new Set(schema.options.map(({ entries }) => entries.type.literal));
  expect(new Set(sentBy('client').map(({ type }) => type))).toEqual(kinds(clientMessageSchema));
  expect(new Set(sentBy('server').map(({ type }) => type))).toEqual(kinds(serverMessageSchema));
});

test("the server answers version 1's client as it did", async () => {
  const server = new FakeServer();
  const visitor = server.connect('room');
  const began = performance.now();
  for (const [ms, sender, message] of VISIT) {
    await pass(ms - (performance.now() - began));
    if (sender === 'client') visitor.say(message);
  }
  const steady = ({ token, record, ...rest }) => ({
    ...rest,
    ...(record && { entries: parseRecord(record).entries }),
  });
  expect(visitor.heard.map(steady)).toMatchObject(sentBy('server').map(steady));
});

test("the client understands version 1's server, and its record still opens", async () => {
  const { client, events } = listener();
  for (const message of sentBy('server').slice(0, -1)) events.received(message);
  await pass(0);
  expect([client.connection.value, client.stage.value]).toEqual(['online', 'results']);
  expect(client.standings.value).toMatchObject([{ name: 'Ana', freezes: 1, outcome: 'stopped' }]);
  const match = Match.replay(client.reviews.value.get(1));
  expect(summarize(match).level).toBe('beginner race');
  expect(match.position().rows.join('')).toContain('#');
});

test('damaged messages cost only their sender, and the server says nothing malformed', async () => {
  const random = new Random('race fuzz');
  const server = new FakeServer();
  const ana = await server.join('Ana', { plan: { ...BEGINNER, players: 1 } });
  const reasons = new Set();
  for (let visit = 0; visit < 1500; visit++) {
    const visitor = server.connect(visit % 3 === 0 ? `own${visit}` : 'room');
    for (const message of sentBy('client')) {
      visitor.say(random.below(4) === 0 ? mutateJson(message, random) : message);
      if (random.below(60) === 0) await pass(random.below(3500));
    }
    reasons.add(visitor.closed);
    visitor.hangUp();
  }
  const { session } = ana.game.value;
  for (const action of opens(session.match)) session.play(action);
  await pass(500);
  expect(server.bugs).toEqual([]);
  expect(ana.standings.value[0]).toMatchObject({ name: 'Ana', outcome: 'won' });
  expect([...reasons]).toEqual(expect.arrayContaining(['bad-message', 'other-version', 'no-such-room']));
  expect(
    server.traffic.filter(([side, message]) => side === 'server' && !v.is(serverMessageSchema, message)),
  ).toEqual([]);
});

test('a client survives damaged messages: it goes on, or says that it cannot', async () => {
  const random = new Random('client fuzz');
  const endings = new Set();
  for (let visit = 0; visit < 300; visit++) {
    const { client, events } = listener();
    for (const message of sentBy('server').slice(0, -1))
      events.received(random.below(8) === 0 ? mutateJson(message, random) : message);
    await pass(0);
    endings.add(client.connection.value);
    client.close();
  }
  expect(endings).toEqual(new Set(['online', 'other-version']));
});

test('a cleaned name is one plain line that the server accepts, numbered or not', () => {
  expect(['  Siti\tNur \n', '\x1b[2JAna\u202e', '<b>Bo</b>', '\u200b\u3164'].map(cleanName)).toEqual([
    'Siti Nur',
    '[2JAna',
    '<b>Bo</b>',
    '',
  ]);
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (text) => {
    const name = cleanName(text);
    const second = name && uniqueName(name, [name]);
    expect([cleanName(name), cleanName(second)]).toEqual([name, second]);
    expect(name).not.toMatch(/[\p{Cc}\u2028\u202e]/u);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a code is read as people type and paste it', () => {
  const typed = ['ABCDE-12345', ' abcde 12345.', 'http://10.0.0.2:7382/#/race/abcde12345/watch'];
  expect(typed.map(parseRoomCode)).toEqual(Array(3).fill('abcde12345'));
  expect(() => parseRoomCode('../x')).toThrow();
});
