import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { newFolder } from '../../test/petak.ts';
import { serveAppFiles } from './app-files.ts';

const parent = newFolder();
const folder = join(parent, 'web');
const server = createServer(serveAppFiles(folder));
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => server.close());

function build(page) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), page);
  writeFileSync(join(folder, 'assets', `${page}.js`), page);
}
beforeEach(() => build('first'));

/** Unlike `fetch`, this sends a path as it is written. */
async function ask(path, options = {}) {
  const sent = request({ host: '127.0.0.1', port: server.address().port, path, ...options }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each(['bytes=5-2', 'bytes=3-1', 'bytes=-1', 'bytes=1e99-', 'lines'])(
  'Range: %s gets the whole file',
  async (range) => {
    expect(await ask('/?ref=abc', { headers: { range } })).toMatchObject({ status: 200, body: 'first' });
  },
);

test('a rebuild is served as soon as it is there', async () => {
  const cached = { headers: { 'if-modified-since': new Date(2100, 0).toUTCString() } };
  rmSync(folder, { recursive: true });
  expect((await ask('/')).status).toBe(404);
  build('later');
  expect(await ask('/', cached)).toMatchObject({ status: 200, body: 'later' });
  expect((await ask('/assets/first.js')).status).toBe(404);
  expect((await ask('/assets/later.js')).headers['content-type']).toMatch(/^text\/javascript/);
});

test('nothing but the app is served', async () => {
  writeFileSync(join(parent, 'secret'), 'secret');
  writeFileSync(join(folder, '.hidden'), 'secret');
  const paths = String.raw`/../secret /%2e%2e/secret /..\secret /.hidden /assets /assets/ /% /%00 * /index.html/x`;
  for (const path of [...paths.split(' '), `/${'a'.repeat(9000)}`]) {
    const { status, body } = await ask(path);
    expect([400, 403, 404], path).toContain(status);
    expect(body, path).not.toMatch(/secret|first/);
  }
});

test('only GET and HEAD are answered', async () => {
  expect(await ask('/', { method: 'HEAD' })).toMatchObject({ headers: { 'content-length': '5' }, body: '' });
  expect((await ask('/', { method: 'POST' })).status).toBe(405);
});
