import * as v from 'valibot';
import type { Size } from '../../../core/grid.ts';
import { validate, wholeNumber } from '../../../core/schema.ts';
import type { MinefieldPosition, Roach } from '../rules.ts';
import { LONGEST_PERIOD } from './pieces.ts';
import {
  BROODS,
  DECOY_TURNS,
  DIFFICULTIES,
  FIELDS,
  FULL_HEALTH,
  KIND_STATS,
  KINDS,
  OFFERED,
  QUEEN_PERIOD,
  TOOL_USES,
  TOOLS,
  UPGRADES,
  upgradedRange,
} from './rules.ts';

const MOST_NESTS = 8;
/** The planner keeps tables of every pair of cells. */
const LONGEST_SIDE = 16;

/** Checks what an expedition adds to a position. Only `nests` must be given. */
export function checkExpedition(
  { width, height }: Size,
  data: unknown,
): Pick<MinefieldPosition, 'roaches' | 'expedition'> {
  const cell = { x: wholeNumber(0, width - 1), y: wholeNumber(0, height - 1) };
  const list = <T>(item: v.GenericSchema<unknown, T>, most: number) =>
    v.pipe(v.array(item), v.maxLength(most));
  const turns = wholeNumber(1, LONGEST_PERIOD);
  const roach = v.variant(
    'kind',
    KINDS.map((kind) =>
      v.object({
        ...cell,
        health: wholeNumber(1, KIND_STATS[kind].health),
        kind: v.literal(kind),
        aiming: v.nullish(v.boolean()),
        countdown: v.nullish(wholeNumber(1, QUEEN_PERIOD), QUEEN_PERIOD),
      }),
    ),
  );
  const { roaches, expedition } = validate(
    v.object({
      width: wholeNumber(1, LONGEST_SIDE),
      height: wholeNumber(1, LONGEST_SIDE),
      robot: v.object({ health: wholeNumber(0, FULL_HEALTH) }),
      wave: v.nullish(wholeNumber(1, FIELDS)),
      roaches: v.array(roach),
      expedition: v.object({
        difficulty: v.nullish(v.picklist(DIFFICULTIES), 'normal'),
        nests: list(
          v.object({ ...cell, kind: v.picklist(BROODS), countdown: turns, period: turns }),
          MOST_NESTS,
        ),
        upgrades: v.nullish(list(v.picklist(UPGRADES), FIELDS - 1), []),
        uses: v.nullish(v.record(v.string(), wholeNumber(0, Infinity)), {}),
        offer: v.nullish(list(v.picklist(UPGRADES), OFFERED), []),
        scanned: v.nullish(list(v.object(cell), TOOL_USES.scan), []),
        decoy: v.nullish(v.object({ ...cell, turns: wholeNumber(1, DECOY_TURNS) })),
      }),
    }),
    data,
  );
  const { decoy, uses, ...rest } = expedition;
  const tools = TOOLS.filter((tool) => rest.upgrades.includes(tool));
  return {
    roaches: roaches.map(
      ({ aiming, countdown, ...own }): Roach => ({
        ...own,
        ...(own.kind === 'spitter' && aiming && { aiming }),
        ...(own.kind === 'queen' && { countdown }),
      }),
    ),
    expedition: {
      ...rest,
      range: upgradedRange(rest.upgrades),
      uses: Object.fromEntries(
        tools.map((tool) => [tool, Math.min(uses[tool] ?? Infinity, TOOL_USES[tool])]),
      ),
      ...(decoy && { decoy }),
    },
  };
}
