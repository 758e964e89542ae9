// Runs two servers behind nginx with the example's configuration, on loopback.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { RACE_VERSION, type RacePlan, type ServerMessage } from '../src/app/race/messages.ts';
import { findServer } from '../src/app/race/server-info.ts';
import { openSocket } from '../src/app/race/transport.ts';
import { serveApp } from './app-server.js';
import { root } from './project.js';

/** The odds that so many all fall to one process are about one in a billion. */
const ROOMS = 32;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Joins a room and drops out again, and gives the kind of the server's first answer. */
function knock(url: string, room: string, plan?: RacePlan): Promise<string> {
  return new Promise((resolve) => {
    const end = (answer: string) => {
      transport.close();
      resolve(answer);
    };
    const transport = openSocket(url, room, {
      opened: () =>
        transport.send({
          type: 'join',
          version: RACE_VERSION,
          name: 'Check',
          role: 'watcher',
          plan: plan && { ...plan, settings: {} },
        }),
      received: (data) => end((data as ServerMessage).type),
      dropped: () => end('dropped'),
    });
  });
}

const folder = mkdtempSync(join(tmpdir(), 'petak-proxy-'));
const address = `127.0.0.1:${await freePort()}`;
const url = `http://${address}/`;
const servers = [await serveApp(['--origin', url]), await serveApp(['--origin', url])];
const example = readFileSync(join(root, 'examples/race-proxy.conf'), 'utf8')
  .replace(/127\.0\.0\.1:700([12])/g, (_, number) => new URL(servers[number - 1].url).host)
  .replace('listen 8080', `listen ${address}`);
assert.deepEqual(example.match(/listen .*/g), [`listen ${address};`]);
const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
  (kind) => `${kind}_temp_path ${kind};`,
);
writeFileSync(
  join(folder, 'nginx.conf'),
  `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths.join(' ')}\n${example} }`,
);
const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
  stdio: 'inherit',
});

try {
  await once(nginx, 'spawn');
  for (let tries = 0; (await findServer(url)) === 'unreachable'; tries++) {
    assert.ok(tries < 100, 'nginx did not start');
    await sleep(100);
  }
  assert.match(await (await fetch(url)).text(), /<title>Petak/);

  const codes = Array.from({ length: ROOMS }, (_, room) => `room${room}`);
  const homes: number[] = [];
  for (const code of codes) {
    assert.equal(await knock(url, code, { game: 'minefield', settings: {} }), 'welcome');
    for (let guest = 0; guest < 3; guest++)
      assert.equal(await knock(url, code), 'welcome', `a guest finds ${code}`);
    const answers = await Promise.all(servers.map((server) => knock(server.url, code)));
    assert.deepEqual(answers.toSorted(), ['closed', 'welcome'], `${code} is on exactly one process`);
    homes.push(answers.indexOf('welcome'));
  }
  assert.deepEqual(new Set(homes), new Set([0, 1]), 'both processes have rooms');

  const racer = async (name: string) => {
    const args = [
      'race',
      url,
      'final',
      '--bot',
      'best',
      '--pace',
      '0',
      '--players',
      '2',
      '--json',
      '--name',
      name,
    ];
    const options = { env: { ...process.env, PETAK_HOME: folder }, timeout: 60_000 };
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [join(root, 'dist/cli/main.js'), ...args],
      options,
    );
    return JSON.parse(stdout.trim().split('\n').at(-1) ?? '').standings.map(
      ({ outcome }: { outcome: string }) => outcome,
    );
  };
  assert.deepEqual((await Promise.all(['Ana', 'Budi'].map(racer))).flat(), Array(4).fill('won'));

  servers[0].close();
  await once(servers[0].process, 'exit');
  for (const [room, code] of codes.entries())
    assert.equal(
      await knock(url, code),
      homes[room] === 1 ? 'welcome' : 'dropped',
      `${code} after a process has ended`,
    );
  console.log(
    `Race proxy: ${homes.filter((home) => home === 0).length} of ${ROOMS} rooms on the first process, the rest on the second`,
  );
} finally {
  nginx.kill();
  for (const server of servers) server.close();
  rmSync(folder, { recursive: true, force: true });
}
