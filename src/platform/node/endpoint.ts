import { createRequire } from 'node:module';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

// The package's ES module of this adapter has no types, and its types name a default export that CommonJS lacks.
export const toEndpoint: (port: Worker | MessagePort) => Endpoint = createRequire(import.meta.url)(
  'comlink/dist/umd/node-adapter.js',
);
