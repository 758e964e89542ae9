// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` need no other command first.
import { writeFileSync } from 'node:fs';
import { installed, npm } from './project.js';

if (!installed.isFresh()) {
  console.error('Installing what Petak needs…');
  npm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  writeFileSync(installed.path, installed.digest());
}
await import('./build.js');
