import { expect, test } from 'vitest';
import { Origins } from './origins.ts';

const origins = new Origins(['https://race.school.example/petak/']);

test.each([
  ['http://192.168.1.20:7382', '192.168.1.20:7382', true],
  ['http://[::1]:7382', '[::1]:7382', true],
  ['http://localhost:7382', 'localhost:7382', true],
  ['http://laptop.local:7382', 'Laptop.local:7382', true],
  [undefined, '127.0.0.1:7382', true],
  // Behind a proxy, whether or not it passes the host on.
  ['https://race.school.example', 'race.school.example', true],
  ['https://race.school.example', 'backend:7001', true],
  ['http://race.school.example:8080', '127.0.0.1:7001', false],
  ['http://127.0.0.1:9999', '127.0.0.1:7382', false],
  ['https://other.example', '127.0.0.1:7382', false],
  ['null', '127.0.0.1:7382', false],
  // DNS rebinding: the page and the request agree, on a name that is not the server's.
  ['http://other.example:7382', 'other.example:7382', false],
  ['http://127.0.0.1.other.example', '127.0.0.1.other.example', false],
  [undefined, 'other.example', false],
  [undefined, undefined, false],
])('a page at %s, asking for %s, is allowed: %s', (origin, host, allowed) => {
  expect(origins.allows({ origin, host })).toBe(allowed);
});
