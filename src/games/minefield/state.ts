import type { Action } from '../../core/action.ts';
import type { GameState, Step } from '../../core/game.ts';
import { type Cell, cellAt, type Point } from '../../core/grid.ts';
import { Field } from '../mines/field.ts';
import { decodeLayout } from '../mines/layout.ts';
import { CRATER, FLAG } from '../mines/position.ts';
import { type Fighter, ROBOT_HEALTH } from '../robot/rules.ts';
import {
  type Expedition,
  FULL_HEALTH,
  fieldsCleared,
  isWon,
  takenUpgrade,
  type Upgrade,
} from './expedition/rules.ts';
import { beginField, drawOffer, type RunEvent } from './expedition/run.ts';
import { actionTargets, FIELD, type MinefieldPosition, type MinefieldRefusal, type Roach } from './rules.ts';
import type { MinefieldSettings } from './settings.ts';
import { type Death, playTurn, type TurnEvent } from './turn.ts';
import type { MinefieldTypes } from './types.ts';
import { layWave } from './wave.ts';

export type MinefieldEvent =
  | TurnEvent
  | RunEvent
  /** Safe cells were opened. `cells` are indexes (`y * width + x`), nearest the target first. */
  | { readonly type: 'opened'; readonly cells: readonly number[] }
  /** A flag was put on a cell, or taken off. */
  | { readonly type: 'flagged' | 'unflagged'; readonly cell: Cell }
  /** A new field was laid. It is always an action's last event: the ones before it happened on the old field. */
  | { readonly type: 'wave-began'; readonly wave: number; readonly roaches: number };

export interface MinefieldReveal {
  /** The mines of the last field that have not gone off, sorted by y then x. */
  readonly mineCells: readonly Cell[];
  readonly wrongFlags: readonly Cell[];
  /** Absent if the player stopped. */
  readonly death?: Death;
}

export interface Snapshot {
  readonly field: Field;
  readonly mines: number;
  readonly robot: Fighter;
  readonly roaches: readonly Roach[];
  readonly wave: number;
  readonly kills: number;
  readonly death?: Death;
  readonly expedition?: Expedition;
}

export class MinefieldState implements GameState<MinefieldTypes> {
  started = false;
  readonly #settings: MinefieldSettings;
  readonly #seed: string;
  #state: Snapshot;

  constructor(settings: MinefieldSettings, seed: string) {
    this.#settings = settings;
    this.#seed = seed;
    this.#state = firstSnapshot(settings, seed);
  }

  get outcome(): 'won' | 'over' | 'unfinished' {
    if (this.#state.death) return 'over';
    return isWon(this.#state) ? 'won' : 'unfinished';
  }

  position(): MinefieldPosition {
    const { field, mines, robot, roaches, wave, kills, expedition } = this.#state;
    // Copies, so that a bot which changes its position cannot change the game.
    return {
      game: 'minefield',
      width: field.width,
      height: field.height,
      mines,
      rows: field.rows(),
      robot: { ...robot },
      roaches: roaches.map((roach) => ({ ...roach })),
      wave,
      kills,
      ...(expedition && { expedition: copyExpedition(expedition) }),
    };
  }

  apply(action: Action): Step<MinefieldTypes> | MinefieldRefusal {
    const targets = actionTargets(this.position(), action);
    if ('code' in targets) return targets;
    const before = this.#state;
    const shown = before.field.shown.slice();
    const undo = () => {
      this.#state = before;
      for (const [cell, code] of shown.entries()) {
        if (before.field.shown[cell] !== code) before.field.show(cell, code);
      }
    };
    const { verb, at } = action;
    const upgrade = takenUpgrade(verb);
    if (upgrade && before.expedition) return { events: this.#take(before.expedition, upgrade), undo };
    return { events: verb === 'flag' && at ? [this.#flag(at)] : this.#play(action, targets), undo };
  }

  #flag(at: Point): MinefieldEvent {
    return {
      type: this.#state.field.toggleFlag(this.#index(at)) ? 'flagged' : 'unflagged',
      cell: [at.x, at.y],
    };
  }

  #take({ difficulty, upgrades }: Expedition, upgrade: Upgrade): MinefieldEvent[] {
    const { robot, wave, kills } = this.#state;
    const run = { difficulty, upgrades: [...upgrades, upgrade], wave: wave + 1, health: robot.health, kills };
    this.#state = beginField(this.#seed, run);
    return [
      { type: 'upgrade-taken', upgrade },
      { type: 'field-began', wave: wave + 1 },
    ];
  }

  #play(action: Action, targets: readonly Point[]): MinefieldEvent[] {
    this.started = true;
    const { field, wave, kills } = this.#state;
    const mines = targets.filter((target) => field.hasMine(this.#index(target)));
    const { robot, roaches, killed, death, expedition, ...turn } = playTurn(this.position(), action, mines);
    const events: MinefieldEvent[] = [...turn.events];

    for (const mine of mines) field.show(this.#index(mine), action.verb === 'scan' ? FLAG : CRATER);
    const cells = field.open(targets.map((at) => this.#index(at)).filter((cell) => !field.hasMine(cell)));
    if (cells.length > 0)
      events.splice(action.verb === 'shoot' || action.verb === 'scan' ? 1 : 0, 0, { type: 'opened', cells });

    this.#state = { ...this.#state, robot, roaches, kills: kills + killed.length, death, expedition };
    if (expedition) {
      if (events.some((event) => event.type === 'field-cleared' && !event.last)) {
        const offer = drawOffer(this.#seed, wave, expedition.upgrades);
        this.#state = { ...this.#state, expedition: { ...expedition, offer } };
      }
    } else if (roaches.length === 0 && !death) {
      this.#state = { ...this.#state, ...layWave(this.#seed, wave + 1, robot), wave: wave + 1 };
      events.push({ type: 'wave-began', wave: wave + 1, roaches: this.#state.roaches.length });
    }
    return events;
  }

  reveal(): MinefieldReveal {
    const { field, death } = this.#state;
    const where = (holds: (cell: number) => boolean) =>
      [...field.shown.keys()].filter(holds).map((cell) => cellAt(field, cell));
    return {
      mineCells: where((cell) => field.hasMine(cell) && field.shown[cell] !== CRATER),
      wrongFlags: where((cell) => !field.hasMine(cell) && field.shown[cell] === FLAG),
      ...(death && { death }),
    };
  }

  score(): MinefieldTypes['score'] {
    const { kills, robot, expedition } = this.#state;
    return expedition ? { kills, fields: fieldsCleared(this.#state), health: robot.health } : { kills };
  }

  retrySettings(): MinefieldSettings {
    return this.#settings;
  }

  #index({ x, y }: Point): number {
    return y * this.#state.field.width + x;
  }
}

function firstSnapshot({ position, layout, difficulty }: MinefieldSettings, seed: string): Snapshot {
  if (position && layout) {
    const field = new Field(position, decodeLayout(layout, position));
    field.showRows(position.rows);
    return { ...position, field };
  }
  if (difficulty)
    return beginField(seed, { difficulty, upgrades: [], wave: 1, health: FULL_HEALTH, kills: 0 });
  const robot = { x: 0, y: 0, health: ROBOT_HEALTH };
  return { ...layWave(seed, 1, robot), mines: FIELD.mines, robot, wave: 1, kills: 0 };
}

function copyExpedition({ nests, upgrades, uses, offer, scanned, decoy, ...rest }: Expedition): Expedition {
  return {
    ...rest,
    nests: nests.map((nest) => ({ ...nest })),
    upgrades: [...upgrades],
    uses: { ...uses },
    offer: [...offer],
    scanned: scanned.map((mine) => ({ ...mine })),
    ...(decoy && { decoy: { ...decoy } }),
  };
}
