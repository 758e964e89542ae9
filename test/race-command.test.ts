import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { afterAll, expect, test, vi } from 'vitest';
import { serveApp } from '../scripts/app-server.js';
import { environment, jsonLines, MAIN, newFolder, petak } from './petak.ts';
import { Pty } from './pty.ts';
import { relay } from './relay.ts';

const app = await serveApp();
afterAll(() => app.close());

function run(args, env = {}) {
  const child = spawn(process.execPath, [MAIN, ...args.split(' ')], { env: environment(env) });
  const seen = { child, stdout: '', stderr: '', status: once(child, 'close').then(([status]) => status) };
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (data) => {
      seen[stream] += data;
    });
  const until = (text) => vi.waitUntil(() => seen.stdout.includes(text), 60_000);
  return Object.assign(seen, { until });
}

test.concurrent('a bot beats a script, which is refused a hint, and both games are in the history', async () => {
  const PETAK_HOME = newFolder();
  const bot = run(
    `race ${app.url} Kelas-7 --bot best --pace 0 --players 2 --size 8x8 --mines 9 --seed a --json`,
    {
      PETAK_HOME,
    },
  );
  await bot.until('joined');
  const script = run(`race ${app.url}#/race/kelas7 --name <b>Ana --json`, { PETAK_HOME });
  script.child.stdin.end('hint\nundo\n');
  expect([await bot.status, await script.status]).toEqual([0, 0]);
  const lines = jsonLines(script.stdout);
  expect(lines.filter(({ code }) => code === 'no-help-in-race')).toHaveLength(2);
  expect(lines.at(-1).standings).toMatchObject([
    { name: 'best', place: 1, outcome: 'won', seconds: expect.any(Number) },
    { name: '<b>Ana', place: 2, outcome: 'stopped' },
  ]);
  expect(jsonLines(bot.stdout).at(-1).standings[0].seconds).toBe(lines.at(-1).standings[0].seconds);
  const history = jsonLines(petak('history --json', { env: { PETAK_HOME } }).stdout);
  expect(history.map(({ outcome }) => outcome).sort()).toEqual(['stopped', 'won']);
});

test.concurrent('a killed terminal gets its seat back, and keeps its game when the server stops', async () => {
  const own = await serveApp();
  const env = { PETAK_HOME: newFolder() };
  const args = `race ${own.url} solo --game robot --name Ana --seed a`;
  const first = run(args, env);
  first.child.stdin.write('start\nforward\n');
  await first.until('Robot health: 195');
  first.child.kill('SIGKILL');
  await first.status;
  const second = run(args, env);
  await second.until('Robot health: 195');
  own.close();
  expect(await second.status).toBe(1);
  expect(second.stderr).toContain('The server has stopped');
  expect(petak('resume', { env }).stdout).toContain('Robot health: 195');
  expect(petak(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot be reached') });
});

test.concurrent('a terminal knows at once that its server was killed, but waits for a tunnel', async () => {
  const own = await serveApp();
  const tunnel = await relay(own.url);
  const [direct, tunnelled] = [own.url, `127.0.0.1:${tunnel.port}`].map((url) =>
    run(`race ${url} room --players 3 --json`),
  );
  await Promise.all([direct.until('joined'), tunnelled.until('joined')]);
  tunnel.close();
  await vi.waitUntil(() => tunnelled.stderr.includes('Trying again'), 60_000);
  // By now the tunnel has refused a connection.
  await sleep(1000);
  own.process.kill('SIGKILL');
  expect(await direct.status).toBe(1);
  expect(direct.stderr).toContain('The server has stopped');
  expect(tunnelled.stderr).not.toContain('The server has stopped');
  tunnelled.child.kill();
});

test.concurrent("help gives a race's rules, and offers no hint or undo", async () => {
  const args = `race ${app.url} help --players 1 --seed a`;
  const plain = run(args);
  plain.child.stdin.end('help\n');
  const screen = new Pty(args.replace('help', 'keys').split(' '), { home: newFolder() });
  try {
    await screen.until('Mines left');
    await screen.press('?', 'Keys and mouse');
    await plain.status;
    for (const text of [plain.stdout, screen.text]) {
      expect(text).toMatch(/freezes.*A number counts.*[sS]top/s);
      expect(text).not.toMatch(/mine loses|hint|undo|chances|pause/i);
    }
  } finally {
    screen.process.kill();
  }
});

test.each([
  ['a --size 100x100 --mines 5', 'at most 2500 cells'],
  ['a --game robot --level expert', '--game robot and --level cannot go together'],
  ['a/b', 'letters and digits'],
])('"race URL %s" is refused with its cause', (args, cause) => {
  expect(petak(`race ${app.url} ${args}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

const open = (extraHeaders = {}) =>
  io(app.url, {
    transports: ['websocket'],
    query: { room: 'bare' },
    extraHeaders,
    reconnection: false,
    forceNew: true,
  });
const next = (socket, ...events) =>
  new Promise((resolve) => {
    for (const event of events) socket.once(event, (data) => resolve({ event, data }));
  });

test("another origin, and a name that is not the server's, are refused", async () => {
  const attempt = async (headers) => {
    const socket = open(headers);
    const { event } = await next(socket, 'connect', 'connect_error');
    socket.close();
    return event;
  };
  expect(await attempt({ origin: new URL(app.url).origin })).toBe('connect');
  expect(await attempt({ origin: 'http://other.example' })).toBe('connect_error');
  expect(await attempt({ origin: 'http://other.example', host: 'other.example' })).toBe('connect_error');
  const [response] = await once(
    get(`${app.url}race.json`, { headers: { host: 'other.example' } }),
    'response',
  );
  expect(JSON.parse(await once(response, 'data'))).toEqual({ version: 1, allowed: false });
});

test('a message that is too large, and a flood, each end their connection', async () => {
  const join = {
    type: 'join',
    version: 1,
    name: 'X',
    role: 'watcher',
    plan: { game: 'minefield', settings: {} },
  };
  const large = open().send({ ...join, more: 'x'.repeat(9000) });
  expect((await next(large, 'message', 'disconnect')).event).toBe('disconnect');
  const flood = open().send(join);
  const heard = [];
  flood.on('message', (message) => heard.push(message));
  for (let count = 0; count < 1000; count++) flood.send({ type: 'end' });
  await next(flood, 'disconnect');
  expect(heard.at(-1)).toEqual({ type: 'closed', reason: 'too-fast' });
});

test('--host and --origin print the address to share, with its QR code', async () => {
  const server = run('web --no-open --port 0 --host 127.0.0.1 --origin http://petak.test:8080');
  await server.until('Ctrl-C');
  server.child.kill();
  expect(server.stdout).toMatch(/^Petak is at http:\/\/petak\.test:8080\/\n\n([ ▀▄█]{29}\n){15}/);
});
