import type { Action } from '../../../core/action.ts';
import { type Point, type Size, samePoint } from '../../../core/grid.ts';
import { isDirection, stepFrom } from '../../robot/rules.ts';
import { packCell, unpackCell } from '../packed.ts';
import { type MinefieldPosition, passesTurn } from '../rules.ts';
import type { Death, Turn, TurnEvent } from '../turn.ts';
import { Battle, battleRules, blastArea } from './battle.ts';
import { NEST, packNest, packPiece, pieceKind, unpackNest, unpackRoach } from './pieces.ts';
import {
  type Brood,
  type Expedition,
  FIELD_REPAIR,
  FIELDS,
  isTool,
  SALVAGE_CELLS,
  type Upgrade,
} from './rules.ts';

/** What only an expedition's turns cause. */
export type ExpeditionEvent =
  | { readonly type: 'robot-jumped' | 'roach-shoved'; readonly from: Point; readonly to: Point }
  | { readonly type: 'mine-thrown' | 'roach-aimed'; readonly from: Point; readonly at: Point }
  | { readonly type: 'decoy-placed' | 'roach-stunned' | 'nest-destroyed'; readonly at: Point }
  | { readonly type: 'scanned'; readonly at: Point; readonly mine: boolean }
  /** `health` is the blasts that she can still take. */
  | { readonly type: 'queen-hit'; readonly at: Point; readonly health: number }
  /** `harm` is 0 if the robot has left that cell. */
  | { readonly type: 'roach-spat'; readonly from: Point; readonly at: Point; readonly harm: number }
  | { readonly type: 'hatched'; readonly from: Point; readonly to: Point; readonly kind: Brood }
  /** The cockroaches that were left have fled. With `last`, the expedition is won. */
  | { readonly type: 'field-cleared'; readonly wave: number; readonly last: boolean };

export function startBattle(position: MinefieldPosition, { upgrades, nests, decoy }: Expedition): Battle {
  const { robot, roaches, wave } = position;
  const pieces = [...nests.map(packNest), ...roaches.map(packPiece)];
  const battle = new Battle(
    battleRules(position, upgrades, wave === FIELDS),
    packCell(robot),
    robot.health,
    pieces,
  );
  if (decoy) {
    battle.decoy = packCell(decoy);
    battle.decoyTurns = decoy.turns;
  }
  return battle;
}

export function expeditionBlastCells(size: Size, upgrades: readonly Upgrade[], mine: Point): Point[] {
  return blastArea(battleRules(size, upgrades, false), packCell(mine));
}

/** What clearing a field gives back. The last gives nothing, since the health left is the score. */
export function clearingRepair(
  { rows, wave }: MinefieldPosition,
  { difficulty, upgrades }: Expedition,
): number {
  if (wave === FIELDS) return 0;
  const open = upgrades.includes('salvage') ? rows.join('').replace(/\D/g, '').length : 0;
  return FIELD_REPAIR[difficulty] + Math.floor(open / SALVAGE_CELLS);
}

/** `playTurn` for an expedition. */
export function playExpeditionTurn(
  position: MinefieldPosition,
  before: Expedition,
  action: Action,
  mines: readonly Point[],
): Turn {
  const { verb } = action;
  const battle = startBattle(position, before);
  const events: TurnEvent[] = [];
  battle.log = events;
  let death: Death | undefined;
  const noteDeath = (cause: Death) => {
    if (battle.health === 0) death ??= cause;
  };

  act(battle, action, mines.length > 0);
  noteDeath({ by: verb === 'shoot' ? 'shot' : 'move' });
  const opened = !passesTurn(verb);
  const blasts = verb === 'scan' ? [] : verb === 'throw' && action.at ? [action.at] : mines;
  for (const at of blasts) {
    battle.explode(packCell(at), opened);
    noteDeath({ by: opened ? 'opened-mine' : 'blast', at });
  }
  if (blasts.length > 0 && battle.cleared) {
    events.push({ type: 'field-cleared', wave: position.wave, last: position.wave === FIELDS });
    battle.repair(clearingRepair(position, before));
    battle.pieces.length = 0;
    battle.decoyTurns = 0;
  } else if (passesTurn(verb)) {
    battle.endTurn();
    const attack = events.findLast((event) => event.type === 'roach-bit' || event.type === 'roach-spat');
    if (attack) noteDeath({ by: attack.type === 'roach-bit' ? 'bite' : 'spit', from: attack.from });
  }

  const { pieces, decoyTurns } = battle;
  const { decoy: _, uses, scanned, ...same } = before;
  const unexploded = scanned.filter((mine) => !blasts.some((at) => samePoint(at, mine)));
  return {
    events,
    robot: { ...unpackCell(battle.robot), health: battle.health },
    roaches: pieces.filter((piece) => pieceKind(piece) !== NEST).map(unpackRoach),
    killed: events.flatMap(killedBy),
    ...(death && { death }),
    expedition: {
      ...same,
      nests: pieces.filter((piece) => pieceKind(piece) === NEST).map(unpackNest),
      uses: isTool(verb) ? { ...uses, [verb]: (uses[verb] ?? 0) - 1 } : uses,
      scanned: verb === 'scan' ? [...scanned, ...mines] : unexploded,
      ...(decoyTurns > 0 && { decoy: { ...unpackCell(battle.decoy), turns: decoyTurns } }),
    },
  };
}

function act(battle: Battle, { verb, at }: Action, mine: boolean): void {
  const from = unpackCell(battle.robot);
  if (isDirection(verb)) battle.walk(packCell(stepFrom(from, verb)));
  if (verb === 'wait') battle.log?.push({ type: 'robot-waited' });
  if (!at) return;
  if (verb === 'shoot') battle.shoot(packCell(at));
  if (verb === 'jump') battle.jump(packCell(at));
  if (verb === 'decoy') battle.placeDecoy(packCell(at));
  if (verb === 'throw') battle.log?.push({ type: 'mine-thrown', from, at });
  if (verb === 'scan') battle.log?.push({ type: 'scanned', at, mine });
}

function killedBy(event: TurnEvent): readonly Point[] {
  if (event.type === 'blast') return event.killed;
  return event.type === 'roach-hit' && event.health === 0 ? [event.at] : [];
}
