import type { MinefieldPosition } from '../../rules.ts';
import { fieldPlan } from '../fields.ts';
import { type Expedition, FIELDS, FULL_HEALTH, type Upgrade } from '../rules.ts';

/** About how much health each upgrade saves in a field, from self-play. */
const SAVINGS: Readonly<Record<Upgrade, number>> = {
  range: 14,
  cross: 15,
  chain: 14,
  shield: 9,
  stun: 10,
  shove: 9,
  armour: 11,
  salvage: 11,
  jump: 11,
  decoy: 9,
  scan: 9,
  throw: 11,
};

/** The upgrade on offer that suits the robot and the next field best. */
export function chooseUpgrade(
  { robot, wave }: MinefieldPosition,
  { offer, upgrades, difficulty }: Expedition,
): Upgrade {
  const { nests, roaches } = fieldPlan(difficulty, Math.min(wave + 1, FIELDS));
  const wounds = 1 - robot.health / FULL_HEALTH;
  const extras: Partial<Record<Upgrade, number>> = {
    // Nothing is repaired after the last field.
    salvage: wave + 1 === FIELDS ? -SAVINGS.salvage : 2 * wounds,
    armour: 2 * wounds,
    chain: upgrades.includes('decoy') ? 2 : 0,
    decoy: upgrades.includes('chain') || roaches.includes('queen') ? 2 : 0,
    shield: upgrades.includes('throw') || roaches.includes('queen') ? 2 : 0,
    shove: nests.includes('armoured') ? 1.5 : 0,
    scan: nests.length / 2,
  };
  const worth = (upgrade: Upgrade) => SAVINGS[upgrade] + (extras[upgrade] ?? 0);
  return offer.reduce((best, upgrade) => (worth(upgrade) > worth(best) ? upgrade : best));
}
