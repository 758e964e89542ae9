import { Random } from '../../../core/random.ts';
import type { Snapshot } from '../state.ts';
import { layField } from './lay-field.ts';
import {
  type Difficulty,
  OFFERED,
  TOOL_USES,
  TOOLS,
  UPGRADES,
  type Upgrade,
  upgradedRange,
} from './rules.ts';

/** Taking an upgrade causes both. The position is then that of the new field. */
export type RunEvent =
  | { readonly type: 'upgrade-taken'; readonly upgrade: Upgrade }
  | { readonly type: 'field-began'; readonly wave: number };

/** All that carries over from one field to the next. */
export interface Run {
  readonly difficulty: Difficulty;
  readonly upgrades: readonly Upgrade[];
  readonly wave: number;
  readonly health: number;
  readonly kills: number;
}

export function beginField(seed: string, { difficulty, upgrades, wave, health, kills }: Run): Snapshot {
  const { start, nests, ...laid } = layField(seed, difficulty, wave);
  const tools = TOOLS.filter((tool) => upgrades.includes(tool));
  const uses = Object.fromEntries(tools.map((tool) => [tool, TOOL_USES[tool]]));
  const range = upgradedRange(upgrades);
  const expedition = { difficulty, range, nests, upgrades, uses, offer: [], scanned: [] };
  return { ...laid, robot: { ...start, health }, wave, kills, expedition };
}

/** The first upgrades not yet taken, in an order that the seed draws for each field. Stored games replay from it. */
export function drawOffer(seed: string, wave: number, taken: readonly Upgrade[]): Upgrade[] {
  const random = new Random(seed, 'upgrades', wave);
  const left = [...UPGRADES];
  const order = UPGRADES.flatMap(() => left.splice(random.below(left.length), 1));
  return order.filter((upgrade) => !taken.includes(upgrade)).slice(0, OFFERED);
}
