// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` need no other command first.
import { install, installed } from './project.js';

if (!installed.isFresh()) install();
await import('./build.js');
