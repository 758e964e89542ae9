import { expect, test } from 'vitest';
import { serveApp } from '../scripts/app-server.js';
import { petak } from './petak.ts';

test('petak web serves the app and nothing else on loopback, and names a port that is taken', async () => {
  const { url, close } = await serveApp();
  try {
    const { hostname, port } = new URL(url);
    expect(hostname).toBe('127.0.0.1');
    expect(await (await fetch(url)).text()).toContain('<title>Petak</title>');
    expect((await fetch(`${url}..%2Findex.js`)).status).toBe(403);
    expect(petak(`web --no-open --port ${port}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`Port ${port} is taken`),
    });
  } finally {
    close();
  }
});
