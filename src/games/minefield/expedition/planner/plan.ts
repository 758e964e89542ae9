import { type Point, samePoint, squaredDistance } from '../../../../core/grid.ts';
import { isCovered } from '../../../mines/position.ts';
import { towards } from '../../../robot/rules.ts';
import { packCell, unpackCell } from '../../packed.ts';
import { actionsToOpen, type Plan, type PlanStep } from '../../planner/plan.ts';
import { reaches } from '../../rules.ts';
import type { Battle } from '../battle.ts';
import { NEST, pieceHealth, pieceKind, QUEEN } from '../pieces.ts';
import { FULL_HEALTH, takeAction } from '../rules.ts';
import { clearingRepair } from '../turn.ts';
import { WEIGHTS } from './evaluate.ts';
import type { PlanNode } from './expansion.ts';
import type { FieldMap } from './field-map.ts';
import { type SearchBudget, search } from './search.ts';
import { chooseUpgrade } from './upgrades.ts';

export const BUDGET: SearchBudget = { width: 24, depth: 8 };

/** The covered cells in range that are proved safe, nearest first. */
export function safeInReach(fieldMap: FieldMap): Point[] {
  const { robot } = fieldMap.position;
  if (fieldMap.expedition.offer.length > 0) return [];
  const safe = fieldMap.reachFrom(packCell(robot)).safe.map(unpackCell);
  return safe.sort((a, b) => squaredDistance(a, robot) - squaredDistance(b, robot));
}

const count = ({ pieces }: Battle, weigh: (piece: number) => number | boolean) =>
  pieces.reduce((sum, piece) => sum + Number(weigh(piece)), 0);
const countRoaches = (battle: Battle) => count(battle, (piece) => pieceKind(piece) !== NEST);
const countNests = (battle: Battle) => battle.pieces.length - countRoaches(battle);
const queenHealth = (battle: Battle) =>
  count(battle, (piece) => pieceKind(piece) === QUEEN && pieceHealth(piece));

/**
 * The next few turns, from what is known now. `opened` cells are taken to be open already. It ends at the first shot at
 * an unproved cell, since what follows depends on what that shows.
 */
export function makeExpeditionPlan(
  fieldMap: FieldMap,
  opened: readonly Point[] = [],
  budget: SearchBudget = BUDGET,
): Plan {
  const { position, expedition } = fieldMap;
  if (expedition.offer.length > 0) {
    const { health } = position.robot;
    const action = { verb: takeAction(chooseUpgrade(position, expedition)) };
    return { steps: [{ action, kills: 0 }], health, survivors: 0, worth: health };
  }

  const last = search(fieldMap, budget);
  const nodes: PlanNode[] = [];
  for (let node: PlanNode | undefined = last; node; node = node.parent) nodes.unshift(node);
  const scan = expedition.uses.scan && opened.length === 0 && chooseScan(fieldMap, last);
  if (scan) {
    const { robot, roaches } = position;
    const steps = [{ action: { verb: 'scan', at: scan }, kills: 0, chance: fieldMap.chance[packCell(scan)] }];
    return { steps, health: robot.health, survivors: roaches.length, worth: last.score, clears: false };
  }

  const steps: PlanStep[] = [];
  const uncovered = [...opened];
  let { battle } = nodes[0];
  for (const node of nodes.slice(1)) {
    const at = unpackCell(node.cell);
    const shotGround = node.shot !== node.parent?.shot;
    const chance = shotGround ? fieldMap.chance[node.cell] : undefined;
    const isGamble = chance !== undefined && chance < 1;
    const entersCovered = node.verb === 'walk' && node.battle.robot === node.cell && isCovered(position, at);
    if (entersCovered && !uncovered.some((cell) => samePoint(cell, at)))
      steps.push(...actionsToOpen(position, at).map((action) => ({ action, kills: 0 })));
    if (entersCovered || shotGround) uncovered.push(at);
    steps.push({ ...describe(battle, node, shotGround), ...(chance !== undefined && { chance }) });
    ({ battle } = node);
    if (isGamble) break;
  }
  const { cleared } = battle;
  const health = Math.min(FULL_HEALTH, battle.health + (cleared ? clearingRepair(position, expedition) : 0));
  return { steps, health, survivors: cleared ? 0 : countRoaches(battle), worth: last.score, clears: cleared };
}

/** A scan is free, so it goes before a line's first gamble. With none in range, it looks ahead unless the line clears the field. */
function chooseScan(fieldMap: FieldMap, { shot, battle }: PlanNode): Point | undefined {
  const { position } = fieldMap;
  const [gamble] = shot.filter((cell) => fieldMap.chance[cell] < 1).map(unpackCell);
  if (gamble && reaches(position, gamble)) return gamble;
  return battle.cleared ? undefined : fieldMap.probes(packCell(position.robot)).map(unpackCell).at(0);
}

/** The worth of a position one turn on, on the scale of a plan made a turn earlier. */
export function worthOneTurnOn(fieldMap: FieldMap): number {
  const now = search(fieldMap, { ...BUDGET, depth: 0 }).score;
  return now + WEIGHTS.discount * (search(fieldMap, { ...BUDGET, depth: BUDGET.depth - 1 }).score - now);
}

/** A node's action, and what it destroys if its target is a mine. */
function describe(before: Battle, { verb, cell }: PlanNode, shotGround: boolean): PlanStep {
  const at = unpackCell(cell);
  const after = before.next();
  if (verb === 'walk') after.walk(cell);
  if (verb === 'shoot') after.shoot(cell);
  if (shotGround || verb === 'throw') after.explode(cell, false);
  const nests = countNests(before) - countNests(after);
  return {
    action:
      verb === 'walk'
        ? { verb: towards(unpackCell(before.robot), at) }
        : verb === 'wait'
          ? { verb }
          : { verb, at },
    kills: countRoaches(before) - countRoaches(after),
    ...(nests > 0 && { nests }),
    ...(queenHealth(after) < queenHealth(before) && { hitsQueen: true }),
  };
}
