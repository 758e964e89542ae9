import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { JobClient } from '../app/job-client.ts';
import { RACE_VERSION, type ServerInfo } from '../app/race/messages.ts';
import { excerpt, fail } from '../core/error.ts';
import { isLoopback, USUAL_PORT } from '../core/hosts.ts';
import { startWorker } from '../platform/node/start-worker.ts';
import { Origins } from '../race/origins.ts';
import { serveRaces } from '../race/server.ts';
import { serveAppFiles } from './app-files.ts';
import { lanAddresses } from './race/addresses.ts';

export const EVERY_ADDRESS = '0.0.0.0';
/** A search for a board gets this long, its wait behind other rooms' included. */
const BOARD_MS = 15_000;

export interface ServerOptions {
  readonly port?: number;
  readonly host: string;
  /** Further addresses at which people reach the server. */
  readonly origins: readonly string[];
}

export interface WebServer {
  /** For a browser on this computer. */
  readonly localUrl: string;
  /** For other devices, the likeliest first. */
  readonly sharedUrls: readonly string[];
  /** Tells the racers that the server is stopping. */
  endRaces(): void;
}

/** Serves the built app and its races. Without a port it takes the usual one, or any that is free. */
export async function startServer({ port, host, origins: given }: ServerOptions): Promise<WebServer> {
  const isEverywhere = host === EVERY_ADDRESS || host === '::';
  const addresses = isEverywhere ? lanAddresses(networkInterfaces()) : isLoopback(host) ? [] : [host];
  if (isEverywhere && addresses.length + given.length === 0) fail({ code: 'no-network' });
  const server = createServer();
  await listen(server, host, port);
  // From here on an error is one connection that could not be accepted, which is no reason to drop the others.
  server.on('error', (error) => console.error(error.message));

  const urlAt = (name: string) =>
    `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/`;
  const localUrl = urlAt(isEverywhere ? '127.0.0.1' : host);
  const sharedUrls = [...given, ...addresses.map(urlAt)];
  const origins = new Origins([localUrl, ...given]);
  const files = serveAppFiles(fileURLToPath(new URL('../web', import.meta.url)));
  server.on('request', (request, response) => {
    if (request.method !== 'GET' || request.url?.split('?')[0] !== '/race.json')
      return files(request, response);
    const allowed = origins.knowsHost(request.headers.host);
    const direct = request.headers.host?.endsWith(`:${request.socket.localPort}`);
    const info: ServerInfo = {
      version: RACE_VERSION,
      allowed,
      ...(allowed && { direct, url: sharedUrls[0] }),
    };
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    return response.end(JSON.stringify(info));
  });

  const jobs = new JobClient(startWorker);
  const endRaces = serveRaces(server, {
    origins,
    behindProxy: given.length > 0,
    prepare: (...request) => jobs.run('prepare', request, AbortSignal.timeout(BOARD_MS)),
    failed: (error) => console.error(error instanceof Error ? error.message : error),
  });
  return { localUrl, sharedUrls, endRaces };
}

async function listen(server: Server, host: string, port: number | undefined): Promise<void> {
  const listenOn = (wanted: number) => once(server.listen(wanted, host), 'listening');
  await listenOn(port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo')
      fail({ code: 'not-this-computer', text: excerpt(host) });
    if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') throw error;
    return port === undefined ? listenOn(0) : fail({ code: 'port-unavailable', port });
  });
}
