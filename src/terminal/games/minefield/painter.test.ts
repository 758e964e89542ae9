import { expect, test } from 'vitest';
import { nearTheNest } from '../../../../test/expeditions.ts';
import { KIND_STATS, KINDS } from '../../../games/minefield/expedition/rules.ts';
import { forecastWait } from '../../../games/minefield/preview.ts';
import { fieldPainter } from './painter.ts';

test.each(KINDS)('in ASCII, nothing of a %s cockroach looks like the arrow of its step', (kind) => {
  const roach = { x: 7, y: 1, kind, health: KIND_STATS[kind].health };
  const { position } = nearTheNest({ roaches: [roach] });
  const { text } = fieldPainter(position, { ascii: true }, undefined, forecastWait(position))(7, 1);
  expect(text).toMatch(/^[^<>^v]{3}[←↑↓→ ]$/);
});
