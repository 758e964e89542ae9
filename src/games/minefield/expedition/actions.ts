import type { Action, Verb } from '../../../core/action.ts';
import { distance, type Point, samePoint, squaredDistance } from '../../../core/grid.ts';
import { isCovered } from '../../mines/position.ts';
import { isDirection, stepFrom } from '../../robot/rules.ts';
import type { MinefieldPosition, MinefieldRefusal } from '../rules.ts';
import {
  type Expedition,
  isImmuneToGun,
  isTool,
  TOOLS,
  type Tool,
  takeAction,
  takenUpgrade,
  UPGRADES,
  type Upgrade,
} from './rules.ts';

/** What a person may type in Indonesian for each upgrade, and so for each tool. */
export const UPGRADE_ALIASES: Readonly<Record<Upgrade, string>> = {
  range: 'jangkauan',
  cross: 'silang',
  chain: 'berantai',
  shield: 'perisai',
  stun: 'setrum',
  shove: 'dorong',
  armour: 'zirah',
  salvage: 'rongsok',
  jump: 'lompat',
  decoy: 'umpan',
  scan: 'pindai',
  throw: 'lempar',
};

export const EXPEDITION_VERBS: readonly Verb[] = [
  ...TOOLS.map((name) => ({ name, aliases: [UPGRADE_ALIASES[name]], takesCell: true })),
  ...UPGRADES.map((upgrade) => ({
    name: takeAction(upgrade),
    aliases: [
      `ambil ${UPGRADE_ALIASES[upgrade]}`,
      `ambil ${upgrade}`,
      ...(upgrade === 'armour' ? ['take armor'] : []),
    ],
  })),
];

export type ExpeditionRefusal =
  | { code: 'upgrade-needed'; offer: Upgrade[] }
  | { code: 'no-offer' }
  | { code: 'tool-missing'; tool: Tool }
  | { code: 'tool-used-up'; tool: Tool }
  | { code: 'nest-in-the-way' }
  | { code: 'cell-taken'; x: number; y: number }
  | { code: 'needs-open-cell'; x: number; y: number }
  | { code: 'already-scanned'; x: number; y: number }
  | { code: 'needs-blast'; x: number; y: number };

/** Like `actionTargets`, for what an expedition adds. Undefined where the endless rules decide. */
export function expeditionTargets(
  position: MinefieldPosition,
  expedition: Expedition,
  { verb, at }: Action,
): Point[] | MinefieldRefusal | undefined {
  const { robot, roaches } = position;
  const { offer, nests, upgrades, range, uses } = expedition;
  const upgrade = takenUpgrade(verb);
  if (offer.length > 0)
    return upgrade && offer.includes(upgrade) ? [] : { code: 'upgrade-needed', offer: [...offer] };
  if (upgrade) return { code: 'no-offer' };

  const cell = isDirection(verb) ? stepFrom(robot, verb) : at;
  if (!cell) return undefined;
  const { x, y } = cell;
  const nest = nests.some((other) => samePoint(other, cell));
  const roach = roaches.find((other) => samePoint(other, cell));
  if (isDirection(verb)) {
    if (nest) return { code: 'nest-in-the-way' };
    return roach && upgrades.includes('shove') ? [] : undefined;
  }

  const inRange = squaredDistance(robot, cell) <= range ** 2;
  const covered = isCovered(position, cell);
  if (verb === 'shoot' && inRange && (nest || isImmuneToGun(roach?.kind))) {
    if (covered) return [{ x, y }];
    return roach && upgrades.includes('stun') ? [] : { code: 'needs-blast', x, y };
  }
  if (!isTool(verb)) return undefined;

  if (!uses[verb]) return { code: upgrades.includes(verb) ? 'tool-used-up' : 'tool-missing', tool: verb };
  if (!inRange) return { code: 'out-of-range', distance: distance(robot, cell), range };
  if (verb === 'scan') {
    if (expedition.scanned.some((mine) => samePoint(mine, cell))) return { code: 'already-scanned', x, y };
    return covered ? [{ x, y }] : { code: 'already-open', x, y };
  }
  if (nest || samePoint(robot, cell) || (roach && verb !== 'throw')) return { code: 'cell-taken', x, y };
  return covered && verb !== 'decoy' ? { code: 'needs-open-cell', x, y } : [];
}
