import type { Action } from '../../core/action.ts';
import type { GameState, Step } from '../../core/game.ts';
import { type Cell, cellAt, type Point } from '../../core/grid.ts';
import { Field } from '../mines/field.ts';
import { decodeLayout } from '../mines/layout.ts';
import { CRATER, FLAG } from '../mines/position.ts';
import { type Fighter, ROBOT_HEALTH } from '../robot/rules.ts';
import { actionTargets, FIELD, type MinefieldPosition, type MinefieldRefusal } from './rules.ts';
import type { MinefieldSettings } from './settings.ts';
import { type Death, playTurn, type TurnEvent } from './turn.ts';
import type { MinefieldTypes } from './types.ts';
import { layWave } from './wave.ts';

export type MinefieldEvent =
  | TurnEvent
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

interface Snapshot {
  readonly field: Field;
  readonly robot: Fighter;
  readonly roaches: readonly Fighter[];
  readonly wave: number;
  readonly kills: number;
  readonly death?: Death;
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

  get outcome(): 'over' | 'unfinished' {
    return this.#state.death ? 'over' : 'unfinished';
  }

  position(): MinefieldPosition {
    const { field, robot, roaches, wave, kills } = this.#state;
    // Copies, so that a bot which changes its position cannot change the game.
    return {
      game: 'minefield',
      ...FIELD,
      rows: field.rows(),
      robot: { ...robot },
      roaches: roaches.map((roach) => ({ ...roach })),
      wave,
      kills,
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
    return { events: verb === 'flag' && at ? [this.#flag(at)] : this.#play(action, targets), undo };
  }

  #flag(at: Point): MinefieldEvent {
    return {
      type: this.#state.field.toggleFlag(fieldIndex(at)) ? 'flagged' : 'unflagged',
      cell: [at.x, at.y],
    };
  }

  #play(action: Action, targets: readonly Point[]): MinefieldEvent[] {
    this.started = true;
    const { field, wave, kills } = this.#state;
    const mines = targets.filter((target) => field.hasMine(fieldIndex(target)));
    const { robot, roaches, killed, death, ...turn } = playTurn(this.position(), action, mines);
    const events: MinefieldEvent[] = [...turn.events];

    for (const mine of mines) field.show(fieldIndex(mine), CRATER);
    const cells = field.open(targets.map(fieldIndex).filter((cell) => !field.hasMine(cell)));
    if (cells.length > 0) events.splice(action.verb === 'shoot' ? 1 : 0, 0, { type: 'opened', cells });

    this.#state = { field, robot, roaches, wave, kills: kills + killed.length, death };
    if (roaches.length === 0 && !death) {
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
    return { kills: this.#state.kills };
  }

  retrySettings(): MinefieldSettings {
    return this.#settings;
  }
}

function firstSnapshot({ position, layout }: MinefieldSettings, seed: string): Snapshot {
  if (position && layout) {
    const field = new Field(FIELD);
    field.lay(decodeLayout(layout, FIELD));
    field.showRows(position.rows);
    return { ...position, field };
  }
  const robot = { x: 0, y: 0, health: ROBOT_HEALTH };
  return { ...layWave(seed, 1, robot), robot, wave: 1, kills: 0 };
}

function fieldIndex({ x, y }: Point): number {
  return y * FIELD.width + x;
}
