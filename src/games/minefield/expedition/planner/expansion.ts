import { CELL_MASK, packedSquaredDistance } from '../../packed.ts';
import { type Battle, isInBlast } from '../battle.ts';
import { AIMING, ARMOURED, NEST, pieceHealth, pieceKind, QUEEN } from '../pieces.ts';
import { evaluate, pieceWeight, WEIGHTS } from './evaluate.ts';
import type { FieldMap } from './field-map.ts';

const DISCOVERIES = 4;
/** An unproved cell is worth a shot at the cockroaches beside it from this chance up. */
const LEAST_CHANCE = 0.4;

type PlanVerb = 'wait' | 'walk' | 'shoot' | 'jump' | 'decoy' | 'throw';

/** What a line's shots at unproved cells have added to its score, though its battle goes on as if they had missed. */
interface Luck {
  readonly bonus: number;
  /** The chance that one of them finds a mine. */
  readonly chance: number;
}
export const NO_LUCK: Luck = { bonus: 0, chance: 0 };

/** The battle after some planned turns. `parent` leads back to the start. */
export interface PlanNode {
  readonly parent: PlanNode | undefined;
  readonly verb: PlanVerb;
  /** The packed cell that the action is aimed at. */
  readonly cell: number;
  readonly battle: Battle;
  /** The covered cells that have been shot. A plan counts on an unproved one to be safe, and only hopes for a mine. */
  readonly shot: readonly number[];
  readonly uses: Readonly<Record<'jump' | 'decoy' | 'throw', number>>;
  discoveries: number;
  readonly luck: Luck;
  /** How good the battle stands. */
  value: number;
  /** The first value plus each turn's discounted gain. The beam is sorted by it. */
  score: number;
}

/** The part of a sure gain that an earlier gamble was already credited with. Once the field is cleared, no gamble can pay. */
function countedTwice({ bonus, chance }: Luck, verb: PlanVerb, battle: Battle, gain: number): number {
  if (battle.cleared) return bonus;
  return gain > 0 && (verb === 'shoot' || verb === 'throw') ? Math.min(bonus, chance * gain) : 0;
}

/** One turn of the search: each action worth trying, from each node of the beam. */
export class Expansion {
  readonly nodes: PlanNode[] = [];
  readonly #fieldMap: FieldMap;
  readonly #discount: number;

  constructor(fieldMap: FieldMap, discount: number) {
    this.#fieldMap = fieldMap;
    this.#discount = discount;
  }

  expand(parent: PlanNode): void {
    const fieldMap = this.#fieldMap;
    const { battle, shot, uses } = parent;
    const { sides, mines, unproved } = fieldMap.reachFrom(battle.robot);
    this.#add(parent, 'wait', battle.robot, battle.next(), -WEIGHTS.wait);
    for (const cell of sides) this.#walk(parent, cell);
    this.#fireGun(parent);
    for (const cell of mines) {
      const clearsWay = packedSquaredDistance(cell, battle.robot) <= 5;
      if (!shot.includes(cell) && (clearsWay || this.#caught(battle, cell) > 0))
        this.#shootGround(parent, cell);
    }
    const probes = fieldMap.probes(battle.robot);
    for (const cell of unproved) {
      const promising =
        probes.includes(cell) || (fieldMap.chance[cell] >= LEAST_CHANCE && this.#caught(battle, cell) > 0);
      if (promising && !shot.includes(cell)) this.#shootGround(parent, cell);
    }
    if (uses.jump > 0) this.#jump(parent);
    if (uses.decoy > 0) this.#placeDecoy(parent);
    if (uses.throw > 0) this.#throwMine(parent);
  }

  #walk(parent: PlanNode, cell: number): void {
    const { battle, shot } = parent;
    const index = battle.indexAt(cell);
    const legal =
      index < 0
        ? this.#fieldMap.chance[cell] === 0 || shot.includes(cell)
        : pieceKind(battle.pieces[index]) !== NEST && this.#fieldMap.expedition.upgrades.includes('shove');
    if (!legal) return;
    const next = battle.next();
    next.walk(cell);
    this.#add(parent, 'walk', cell, next, 0);
  }

  /** At the two cockroaches that are nearest and weakest. */
  #fireGun(parent: PlanNode): void {
    const { battle } = parent;
    const { chance, expedition } = this.#fieldMap;
    const targets: { cell: number; rank: number }[] = [];
    for (const piece of battle.pieces) {
      const away = packedSquaredDistance(piece, battle.robot);
      const kind = pieceKind(piece);
      const cell = piece & CELL_MASK;
      if (kind === NEST || away > expedition.range ** 2) continue;
      if (kind >= ARMOURED && !(battle.rules.stun && chance[cell] === 0)) continue;
      targets.push({ cell, rank: away + 6 * pieceHealth(piece) - (piece & AIMING ? 8 : 0) });
    }
    for (const { cell } of targets.length > 2
      ? targets.sort((a, b) => a.rank - b.rank).slice(0, 2)
      : targets) {
      const next = battle.next();
      next.shoot(cell);
      this.#add(parent, 'shoot', cell, next, 0);
    }
  }

  #shootGround(parent: PlanNode, cell: number): void {
    const fieldMap = this.#fieldMap;
    const { battle, shot } = parent;
    const index = battle.indexAt(cell);
    if (index >= 0 && pieceKind(battle.pieces[index]) < ARMOURED) return;
    const next = battle.next();
    next.shoot(cell);
    const chance = fieldMap.chance[cell];
    if (chance === 1) {
      next.explode(cell, false);
      this.#add(parent, 'shoot', cell, next, battle.rules.goal === QUEEN ? -WEIGHTS.queenMine : 0, [
        ...shot,
        cell,
      ]);
      return;
    }
    const lucky = next.next();
    lucky.explode(cell, false);
    // Each earlier gamble may have done the job already, or have told enough.
    const doubt = 0.3 ** shot.filter((other) => fieldMap.chance[other] < 1).length;
    const gain = chance * (evaluate(fieldMap, lucky) - evaluate(fieldMap, next));
    const bonus = doubt * (Math.max(0, gain) + battle.rules.shotCost + WEIGHTS.probe);
    this.#add(parent, 'shoot', cell, next, bonus + Math.min(0, gain), [...shot, cell], {
      bonus: parent.luck.bonus + bonus,
      chance: 1 - (1 - parent.luck.chance) * (1 - chance),
    });
  }

  /** To the two cells nearest the goal that no cockroach is beside. */
  #jump(parent: PlanNode): void {
    const fieldMap = this.#fieldMap;
    const { battle } = parent;
    const { robot, pieces } = battle;
    const landings = fieldMap
      .reachFrom(robot)
      .open.filter(
        (cell) =>
          packedSquaredDistance(cell, robot) > 2 &&
          pieces.every((piece) => packedSquaredDistance(piece, cell) > 1),
      )
      .sort((a, b) => fieldMap.turnsLeft(a, pieces) - fieldMap.turnsLeft(b, pieces));
    for (const cell of landings.slice(0, 2)) {
      const next = battle.next();
      next.jump(cell);
      this.#add(parent, 'jump', cell, next, -WEIGHTS.jump);
    }
  }

  /** On a proved mine, or as far from the goal as can be. */
  #placeDecoy(parent: PlanNode): void {
    const fieldMap = this.#fieldMap;
    const { battle, shot } = parent;
    const { robot, pieces } = battle;
    if (!pieces.some((piece) => pieceKind(piece) !== NEST && packedSquaredDistance(piece, robot) <= 9))
      return;
    const { mines, open } = fieldMap.reachFrom(robot);
    const behind = open.reduce(
      (a, b) => (fieldMap.turnsLeft(b, pieces) > fieldMap.turnsLeft(a, pieces) ? b : a),
      robot,
    );
    for (const cell of [...mines.filter((mine) => !shot.includes(mine)).slice(0, 3), behind]) {
      if (cell === robot || battle.indexAt(cell) >= 0) continue;
      const next = battle.next();
      next.placeDecoy(cell);
      this.#add(parent, 'decoy', cell, next, -WEIGHTS.decoy);
    }
  }

  /** Where it catches the most. */
  #throwMine(parent: PlanNode): void {
    const { battle } = parent;
    let target = -1;
    let most = WEIGHTS.nest - 1;
    for (const cell of this.#fieldMap.reachFrom(battle.robot).open) {
      if (packedSquaredDistance(cell, battle.robot) <= (battle.rules.shield ? 0 : 2)) continue;
      const caught = this.#caught(battle, cell);
      if (
        caught <= most ||
        battle.pieces.some((piece) => (piece & CELL_MASK) === cell && pieceKind(piece) === NEST)
      )
        continue;
      most = caught;
      target = cell;
    }
    if (target < 0) return;
    const next = battle.next();
    next.explode(target, false);
    this.#add(parent, 'throw', target, next, -WEIGHTS.throw);
  }

  /** The weight of what a blast would cover. */
  #caught(battle: Battle, mine: number): number {
    let weight = 0;
    for (const piece of battle.pieces)
      if (isInBlast(battle.rules, mine, piece)) weight += pieceWeight(piece, battle);
    return weight;
  }

  #add(
    parent: PlanNode,
    verb: PlanVerb,
    cell: number,
    battle: Battle,
    bonus: number,
    shot = parent.shot,
    luck = parent.luck,
  ): void {
    if (!battle.cleared) battle.endTurn();
    const value = evaluate(this.#fieldMap, battle);
    const inRange = Math.min(this.#fieldMap.reachFrom(battle.robot).safe.length, DISCOVERIES);
    // A cleared field leaves nothing to discover, and nothing to keep a tool or a mine for.
    const discoveries = battle.cleared ? DISCOVERIES : Math.max(parent.discoveries, inRange);
    const extra = (battle.cleared ? 0 : bonus) + (discoveries - parent.discoveries) * WEIGHTS.discovery;
    const twice = countedTwice(luck, verb, battle, value - parent.value);
    const gain = value - parent.value - twice + extra;
    const isTool = verb === 'jump' || verb === 'decoy' || verb === 'throw';
    const uses = isTool ? { ...parent.uses, [verb]: parent.uses[verb] - 1 } : parent.uses;
    this.nodes.push({
      parent,
      verb,
      cell,
      battle,
      shot,
      uses,
      discoveries,
      luck: twice > 0 ? { bonus: luck.bonus - twice, chance: luck.chance } : luck,
      value,
      score: parent.score + gain * this.#discount,
    });
  }
}
