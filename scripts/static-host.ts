import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serveAppFiles } from '../src/cli/app-files.ts';
import { root } from './project.js';

const PATH = '/games/petak';

export const BUILT_APP = join(root, 'dist/web');

/** A plain static host that keeps a folder under a sub-path, and can publish another in its place. */
export async function staticHost(folder = BUILT_APP) {
  let files = serveAppFiles(folder);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}/`,
    publish(next: string) {
      files = serveAppFiles(next);
    },
    close: () => server.close().closeAllConnections(),
  };
}
