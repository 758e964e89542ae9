import type { Battle } from '../battle.ts';
import { startBattle } from '../turn.ts';
import { evaluate, WEIGHTS } from './evaluate.ts';
import { Expansion, NO_LUCK, type PlanNode } from './expansion.ts';
import type { FieldMap } from './field-map.ts';

/** A search plays at most `width × depth` turns further, each in some twenty ways. That is its work budget. */
export interface SearchBudget {
  readonly width: number;
  readonly depth: number;
}

/** Beam search over the rules' own `Battle`. Returns the end of the best line. */
export function search(fieldMap: FieldMap, { width, depth }: SearchBudget): PlanNode {
  const { position, expedition } = fieldMap;
  const battle = startBattle(position, expedition);
  const value = evaluate(fieldMap, battle);
  const uses = { jump: 0, decoy: 0, throw: 0, ...expedition.uses };
  const start: PlanNode = {
    parent: undefined,
    verb: 'wait',
    cell: 0,
    battle,
    shot: [],
    uses,
    discoveries: 0,
    luck: NO_LUCK,
    value,
    score: value,
  };
  if (hasEnded(battle)) return start;

  let best: PlanNode | undefined;
  let beam = [start];
  for (let turn = 0; turn < depth && beam.length > 0; turn++) {
    const expansion = new Expansion(fieldMap, WEIGHTS.discount ** turn);
    for (const parent of beam) expansion.expand(parent);
    const going: PlanNode[] = [];
    for (const node of expansion.nodes) {
      if (!hasEnded(node.battle)) going.push(node);
      else if (!best || node.score > best.score) best = node;
    }
    beam = selectBeam(going, width);
  }
  return beam.length > 0 && !(best && best.score >= beam[0].score) ? beam[0] : (best ?? start);
}

function hasEnded(battle: Battle): boolean {
  return battle.health === 0 || battle.cleared;
}

/** The best distinct nodes. Only a third may have the robot on one cell, since moving pays off late. */
function selectBeam(nodes: PlanNode[], width: number): PlanNode[] {
  const beam: PlanNode[] = [];
  const hashes: number[] = [];
  for (const node of nodes.sort((a, b) => b.score - a.score)) {
    const { robot, pieces } = node.battle;
    let onCell = 0;
    for (const other of beam) if (other.battle.robot === robot) onCell++;
    if (onCell * 3 >= width) continue;
    let hash = robot + (node.shot.length << 12);
    for (const piece of pieces) hash = Math.imul(hash ^ piece, 0x9e3779b1) ^ (hash >>> 15);
    if (hashes.includes(hash)) continue;
    hashes.push(hash);
    if (beam.push(node) === width) break;
  }
  return beam;
}
