import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from './project.js';

/** Runs the real `petak web` on a free port, for tests, benchmarks and screenshots. `folder` holds the package. */
export async function serveApp(/** @type {string[]} */ flags = [], folder = root) {
  const args = [join(folder, 'dist/cli/main.js'), 'web', '--port', '0', '--no-open', '--json', ...flags];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  // Also when the script that asked for it fails.
  process.once('exit', () => server.kill());
  const [line] = await once(server.stdout, 'data');
  return { url: String(JSON.parse(line).url), process: server, close: () => server.kill() };
}
