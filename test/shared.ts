import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Public reference data lives beside the checkout. Tests that need it run only where it exists. */
export const sharedPath = (name) => fileURLToPath(new URL(`../../shared/${name}`, import.meta.url));
export const hasShared = existsSync(sharedPath('reference'));
export const readShared = (name) => readFileSync(sharedPath(name), 'utf8');
