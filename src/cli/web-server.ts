import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { fail } from '../core/error.ts';
import { serveAppFiles } from './app-files.ts';

/** A browser keeps its games by origin, so the port stays the same from run to run. */
export const USUAL_PORT = 7382;

/** Serves the built app on loopback, and gives its URL. Without a port it takes the usual one, or any that is free. */
export async function startServer(port: number | undefined): Promise<string> {
  const server = createServer(serveAppFiles(fileURLToPath(new URL('../web', import.meta.url))));
  const listenOn = (wanted: number) => once(server.listen(wanted, '127.0.0.1'), 'listening');
  await listenOn(port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') throw error;
    return port === undefined ? listenOn(0) : fail({ code: 'port-unavailable', port });
  });
  // From here on an error is one connection that could not be accepted, which is no reason to drop the others.
  server.on('error', (error) => console.error(error.message));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
