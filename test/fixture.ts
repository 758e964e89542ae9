import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** `name` is relative to test/fixtures. */
export const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const readFixture = (name) => readFileSync(fixturePath(name), 'utf8');
