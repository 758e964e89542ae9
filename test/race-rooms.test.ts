import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playWithBot } from '../src/app/race/bot.ts';
import { raceRows } from '../src/app/race/describe.ts';
import { LIMITS } from '../src/app/race/limits.ts';
import { GAMES } from '../src/games/list.ts';
import { Match } from '../src/records/match.ts';
import { formatRecord, parseRecord } from '../src/records/record.ts';
import { levelStatistics } from '../src/records/statistics.ts';
import { summarize } from '../src/records/summary.ts';
import { opens } from './race-boards.ts';
import { BEGINNER, FakeServer, pass } from './race-harness.ts';

let server = null;
await Promise.all(Object.values(GAMES).map((game) => game.loadCoach()));
beforeEach(() => {
  vi.useFakeTimers();
  server = new FakeServer();
});
afterEach(() => {
  vi.useRealTimers();
  expect(server.bugs).toEqual([]);
});

const session = (client) => client.game.value.session;
const clear = (client) => opens(session(client).match).map((action) => session(client).play(action));
const table = (client) =>
  client.standings.value.map(({ name, place, outcome }) => `${place} ${name} ${outcome}`);
const points = (client) => client.room.value.people.map((person) => person.points);
const racer = (client, name) => client.standings.value.find((other) => other.name === name);

async function start(host) {
  const round = host.room.value.round?.number;
  host.start();
  await vi.waitUntil(() => host.room.value.round?.number !== round, 60_000);
  await pass(3100);
}

async function pair(plan = BEGINNER) {
  const ana = await server.join('Ana', { plan });
  const budi = await server.join('Budi');
  await start(ana);
  return [ana, budi];
}

test('two race on one board, a mine freezes, and a rematch adds to the running score', async () => {
  const [ana, budi] = await pair();
  const board = session(ana).match.settings;
  expect(board).toMatchObject({ noGuess: true, mode: 'race' });
  expect(session(budi).match.settings).toEqual(board);
  expect(session(ana).play(opens(session(ana).match, 1)[0])).toBe(true);
  expect(clear(ana)).not.toContain(true);
  await pass(1000);
  expect(racer(budi, 'Ana').freezes).toBe(1);
  clear(budi);
  await pass(2000);
  clear(ana);
  await pass(300);
  expect(table(ana)).toEqual(['1 Budi won', '2 Ana won']);
  expect(ana.stage.value).toBe('results');

  budi.askForReview(ana.id.value);
  await pass(100);
  const own = session(ana).match;
  expect(Match.replay(budi.reviews.value.get(ana.id.value)).position()).toEqual(own.position());
  const stored = Match.replay(parseRecord(formatRecord([...ana.records.values()][0])));
  expect(stored.position()).toEqual(own.position());
  expect(Math.abs(stored.ms - racer(ana, 'Ana').ms)).toBeLessThan(100);
  expect(levelStatistics([summarize(stored)])).toMatchObject([{ level: 'beginner race', wins: 1 }]);
  expect(levelStatistics([summarize(stored)])[0].bests).toEqual({});

  await start(ana);
  expect(session(ana).match.settings.layout).not.toBe(board.layout);
  clear(budi);
  session(ana).play('stop');
  await pass(300);
  expect([table(ana), points(ana)]).toEqual([
    ['1 Budi won', '2 Ana stopped'],
    [0, 2],
  ]);
});

test('hints, chances, undo and pausing are off', async () => {
  const [ana] = await pair();
  session(ana).play(opens(session(ana).match)[0]);
  await session(ana).hint();
  session(ana).toggleChances();
  session(ana).setPaused('player', true);
  expect(['undo', 'U', 'urungkan'].map((word) => session(ana).play(word))).not.toContain(true);
  expect(session(ana).refusal.value).toEqual({ code: 'no-help-in-race' });
  expect([session(ana).match.assisted, session(ana).match.clockRuns]).toEqual([false, true]);
});

test.each([
  ['robot', { width: 6, height: 6 }],
  ['minefield', {}],
])('%s ranks by kills when the time is up, and sets no best', async (game, settings) => {
  const [ana, budi] = await pair({ game, settings, seconds: 5, seed: 'a' });
  playWithBot(budi, 'greedy', 100);
  await pass(5700);
  const { kills } = session(budi).match.score();
  expect(kills).toBeGreaterThan(0);
  expect(ana.standings.value).toMatchObject([
    { name: 'Budi', score: kills },
    { name: 'Ana', score: 0, outcome: 'stopped', ms: 5000 },
  ]);
  const [row] = levelStatistics([summarize(Match.replay([...budi.records.values()][0]))]);
  expect([row.level.split(' ').at(-1), row.bests]).toEqual(['race', {}]);
});

test('a latecomer watches without the board, and races in the next round', async () => {
  const [ana] = await pair();
  const citra = await server.join('Citra');
  const wall = await server.join('Wall', { role: 'watcher' });
  citra.askForReview(ana.id.value);
  citra.end();
  await pass(200);
  expect([citra.stage.value, citra.game.value, citra.reviews.value.size]).toEqual(['watching', undefined, 0]);
  ana.end();
  await pass(200);
  expect(table(wall)).toEqual(['1 Ana stopped', '1 Budi stopped']);
  await start(ana);
  expect([citra.stage.value, wall.stage.value]).toEqual(['playing', 'watching']);
});

test('30 s without network loses no move, and serves no freeze twice', async () => {
  const [ana, budi] = await pair();
  budi.cut();
  for (const action of opens(session(budi).match, 1).slice(0, 5)) {
    session(budi).play(action);
    await pass(6000);
  }
  clear(budi);
  expect([budi.connection.value, racer(ana, 'Budi').moves]).toEqual(['reconnecting', 0]);
  budi.mend();
  await pass(300);
  expect(racer(ana, 'Budi')).toMatchObject({ outcome: 'won', freezes: 5 });
  expect(racer(ana, 'Budi').ms / 1000).toBeCloseTo(30.3, 0);
});

test.each([true, false])('a reload goes on where it was, still frozen (storage kept: %s)', async (kept) => {
  const [ana, budi] = await pair();
  session(budi).play(opens(session(budi).match)[0]);
  await pass(200);
  if (kept) budi.cut();
  session(budi).play(opens(session(budi).match, 1)[0]);
  const back = await server.join('Budi', {
    token: budi.token,
    takeOver: true,
    records: kept ? budi.records : undefined,
  });
  await pass(200);
  expect(session(back).match.position().rows.join('')).toContain('#');
  expect(session(back).frozenMs).toBeGreaterThan(2000);
  expect(racer(ana, 'Budi').moves).toBe(2);
  expect(ana.room.value.people).toHaveLength(2);
  expect(budi.connection.value).toBe(kept ? 'reconnecting' : 'replaced');
});

test('the host may leave, a bot is host last, and a round does not wait for ever', async () => {
  const bot = await server.join('Bot', { plan: BEGINNER, role: 'bot' });
  const ana = await server.join('Ana');
  const twin = await server.join('ana', { token: ana.token });
  expect(twin.room.value.people.map(({ name }) => name)).toEqual(['Bot', 'Ana', 'ana 2']);
  await start(ana);
  ana.leave();
  bot.cut();
  clear(twin);
  await pass(59_000);
  expect([twin.stage.value, twin.canEnd.value]).toEqual(['playing', true]);
  await pass(2000);
  expect(table(twin)).toEqual(['1 ana 2 won', '2 Bot stopped', '2 Ana stopped']);
  expect(twin.canStart.value).toBe(true);
});

test('when the server dies, racers are told, keep their games, and do not make the room again', async () => {
  const [ana] = await pair({ ...BEGINNER, seconds: 60 });
  session(ana).play(opens(session(ana).match)[0]);
  ana.cut();
  await pass(45_000);
  expect(ana.connection.value).toBe('lost');
  server.restart();
  ana.mend();
  await pass(60_000);
  expect(ana.connection.value).toBe('room-gone');
  clear(ana);
  expect(Match.replay([...ana.records.values()][0]).outcome).toBe('won');
});

test('a bot that has left is still labelled in the standings', async () => {
  const ana = await server.join('Ana', { plan: { ...BEGINNER, players: 2 } });
  const bot = await server.join('Budi', { role: 'bot' });
  await pass(4000);
  bot.leave();
  await pass(200);
  expect(raceRows(ana, 'en').find(({ name }) => name === 'Budi').tags).toEqual(['bot']);
});

test('a script that plays as fast as it can is not taken for a flood', async () => {
  const [ana] = await pair();
  const flag = opens(session(ana).match)[0].replace('open', 'flag');
  for (let count = 0; count < LIMITS.moves + 10; count++) session(ana).play(flag);
  await pass(5000);
  expect(racer(ana, 'Ana')).toMatchObject({ moves: LIMITS.moves, outcome: 'stopped' });
  expect(ana.connection.value).toBe('online');
});

const hello = { type: 'join', version: 1, name: 'X', role: 'player' };

async function withBareRacer() {
  const ana = await server.join('Ana', { plan: BEGINNER });
  const bare = server.connect('room');
  bare.say(hello);
  await start(ana);
  return [ana, bare, session(ana).match.retry()];
}

test("the server's clock and freezes count, whatever a client claims", async () => {
  const [ana, bare, copy] = await withBareRacer();
  await pass(4000);
  const actions = opens(copy, 1).slice(0, 3);
  for (const action of opens(copy)) if (copy.play(action).ok) actions.push(action);
  bare.say({ type: 'moves', round: 1, from: 0, moves: actions.map((action) => [0, action]) });
  await pass(100);
  expect(racer(ana, 'X')).toMatchObject({ outcome: 'won', ms: 9000 });
});

test.each([
  ['bad-message', (bare) => bare.say({ type: 'moves', round: 1, from: 0, moves: [[0, 'undo']] })],
  ['bad-message', (bare) => bare.say({ type: 'moves', round: 1, from: 0, moves: [[0, 'open 99 99']] })],
  ['bad-message', (bare) => bare.say({ type: 'won', seconds: 1 })],
  ['too-fast', (bare) => Array.from({ length: 100 }, () => bare.say({ type: 'start' }))],
])('a client is dropped for %s, and the race goes on', async (reason, misbehave) => {
  const [ana, bare] = await withBareRacer();
  misbehave(bare);
  clear(ana);
  await pass(300);
  expect([bare.closed, table(ana)]).toEqual([reason, ['1 Ana won', '2 X stopped']]);
});

test('rooms, people and addresses are limited, and an abandoned room is let go', async () => {
  const enter = (code, more = {}, address = undefined) => {
    const visitor = server.connect(code, { address });
    visitor.say({ ...hello, plan: BEGINNER, ...more });
    return visitor;
  };
  const admitted = (count, make) =>
    Array.from({ length: count }, (_, at) => make(at)).filter(({ closed }) => !closed);
  expect(admitted(101, () => enter('class'))).toHaveLength(LIMITS.people);
  expect(admitted(11, (at) => enter(`a${at}`, {}, 'phone'))).toHaveLength(LIMITS.roomsPerAddress);
  expect(admitted(130, (at) => enter(`a${at % 10}`, {}, 'laptop'))).toHaveLength(
    LIMITS.connectionsPerAddress,
  );
  const silent = server.connect('class');
  const makers = admitted(500, (at) => enter(`b${at}`));
  expect(makers).toHaveLength(LIMITS.rooms - 11);
  expect(enter('class', { version: 2, name: 7 }).closed).toBe('other-version');
  expect(admitted(2500, () => server.connect('x'))).toHaveLength(LIMITS.connections - 720);
  for (const maker of makers) maker.hangUp();
  vi.clearAllTimers();
  await pass(601_000);
  server.rooms.tick();
  expect([silent.closed, enter('b0', { plan: undefined }).closed]).toEqual(['bad-message', 'no-such-room']);
  expect(enter('big', { plan: { game: 'robot', settings: { width: 1000, height: 1000 } } }).closed).toBe(
    'bad-message',
  );
});

test('a board that cannot be found is said, and another game can be chosen', async () => {
  const ana = await server.join('Ana', {
    plan: { game: 'mines', settings: { width: 2, height: 2, mines: 1 }, players: 1 },
  });
  await vi.waitUntil(() => ana.room.value.noBoard, 60_000);
  ana.setPlan({ game: 'minefield', settings: {} });
  await start(ana);
  expect(session(ana).match.header.game).toBe('minefield');
});

test("the maker's flags hold, until they come back alone with others", async () => {
  const graded = { game: 'mines', settings: { ...BEGINNER.settings, grade: 'easy' } };
  const ana = await server.join('Ana', { plan: { game: 'minefield', settings: {} } });
  ana.cut();
  const back = await server.join('Ana', { plan: graded, token: ana.token });
  await server.join('Budi', { plan: { game: 'minefield', settings: {} } });
  await start(back);
  expect(session(back).match.settings).toMatchObject({ grade: 'easy', mode: 'race' });
});
