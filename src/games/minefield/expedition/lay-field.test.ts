import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { pointAt, squaredDistance } from '../../../core/grid.ts';
import { isCovered } from '../../mines/position.ts';
import { analyse } from '../../mines/solver/analyse.ts';
import { fieldPlan, newKind } from './fields.ts';
import { layField } from './lay-field.ts';
import { DIFFICULTIES } from './rules.ts';
import { drawOffer } from './run.ts';

const WAVES = [1, 2, 3, 4, 5, 6, 7, 8];

/** Digs with the exact solver, which shares no code with the generator's. Returns the mines that it could shoot. */
function dig({ field, mines, start, nests }) {
  const walked = [start];
  const cells = [...field.shown.keys()].map((cell) => ({ cell, ...pointAt(field, cell) }));
  const from = (at, near, far) =>
    walked.some((place) => squaredDistance(place, at) >= near && squaredDistance(place, at) <= far);
  for (let before = -1; ; ) {
    const position = { width: field.width, height: field.height, mines, rows: field.rows() };
    const { probability } = analyse(position);
    const shot = cells.filter((at) => probability[at.cell] === 1 && from(at, 3, 9));
    for (const at of cells) {
      const covered = isCovered(position, at);
      if (covered && probability[at.cell] === 0 && from(at, 0, 9)) field.open([at.cell]);
      const isFree =
        (!covered || shot.includes(at)) && !nests.some((nest) => squaredDistance(nest, at) === 0);
      if (isFree && from(at, 1, 1) && !from(at, 0, 0)) walked.push(at);
    }
    if (before === field.opened + walked.length) return shot;
    before = field.opened + walked.length;
  }
}

test.each(DIFFICULTIES)(
  'on %s, certainty alone reaches a mine beside every nest, which starts out of reach',
  (difficulty) => {
    for (const seed of ['a', 'b', 'c']) {
      for (const wave of WAVES) {
        const laid = layField(seed, difficulty, wave);
        expect(laid.field.opened).toBeLessThan(30);
        const shot = dig(laid);
        expect(laid.nests).toHaveLength(fieldPlan(difficulty, wave).nests.length);
        for (const nest of laid.nests) {
          expect(squaredDistance(nest, laid.start)).toBeGreaterThan(49);
          expect(shot.some((mine) => squaredDistance(mine, nest) <= 2)).toBe(true);
        }
      }
    }
  },
);

test.each(DIFFICULTIES)(
  'on %s, the kinds come in one at a time, each where its card is shown',
  (difficulty) => {
    const seen = new Set();
    for (const wave of WAVES) {
      const { nests, roaches } = fieldPlan(difficulty, wave);
      expect([...new Set([...nests, ...roaches])].filter((kind) => !seen.has(kind))).toEqual(
        [newKind(wave) ?? []].flat(),
      );
      seen.add(newKind(wave));
    }
  },
);

test("a seed's fields and offers are frozen, since records replay from them", () => {
  const fields = DIFFICULTIES.flatMap((difficulty) =>
    WAVES.map((wave) => {
      const { field, ...rest } = layField('golden', difficulty, wave);
      return [field.layout.join(''), rest, drawOffer('golden', wave, ['jump'])];
    }),
  );
  expect(
    createHash('sha256').update(JSON.stringify(fields)).digest('hex').slice(0, 16),
  ).toMatchInlineSnapshot(`"539fd1e6ceea9cea"`);
});
