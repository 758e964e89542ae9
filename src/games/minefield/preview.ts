import { type Action, formatAction } from '../../core/action.ts';
import type { Point } from '../../core/grid.ts';
import { expeditionBlastCells } from './expedition/turn.ts';
import {
  actionTargets,
  blastCells,
  type MinefieldPosition,
  type MinefieldRefusal,
  passesTurn,
} from './rules.ts';
import { actionCost, biteHarm, playTurn, type Turn } from './turn.ts';

/** One way that an action can turn out. `robot` and `roaches` are as they will stand afterwards. */
export interface Forecast extends Turn {
  readonly steps: readonly { readonly from: Point; readonly to: Point }[];
  /** The cockroaches that will bite. */
  readonly biters: readonly Point[];
  /** What bites and blasts will take from the robot, and what kills will give back. */
  readonly biteHarm: number;
  readonly blastHarm: number;
  readonly repair: number;
}

export interface Preview {
  readonly action: Action;
  /** The action's one spelling, to play it with. */
  readonly spelled: string;
  readonly cost: number;
  readonly passesTurn: boolean;
  /** The covered cells that it uncovers. Only a chord has more than one. */
  readonly targets: readonly Point[];
  /** The cells that a blast would cover, were a target a mine. */
  readonly blast: readonly Point[];
  /** What happens if no target is a mine. Without targets, that is certain. */
  readonly ifSafe: Forecast;
  /** What happens if the one target is a mine. */
  readonly ifMine?: Forecast;
}

/** What an action will do, or why it is refused. It sees only the position, so it cannot give a mine away. */
export function preview(position: MinefieldPosition, action: Action): Preview | MinefieldRefusal {
  const targets = actionTargets(position, action);
  if ('code' in targets) return targets;
  const { verb, at } = action;
  const mines = verb === 'scan' ? [] : verb === 'throw' && at ? [at] : targets;
  const blocks = mines.flatMap((mine) =>
    position.expedition
      ? expeditionBlastCells(position, position.expedition.upgrades, mine)
      : blastCells(position, mine),
  );
  return {
    action,
    spelled: formatAction(action),
    cost: actionCost(position, verb),
    passesTurn: passesTurn(verb),
    targets,
    blast: [...new Map(blocks.map((cell) => [cell.y * position.width + cell.x, cell])).values()],
    ifSafe: forecast(position, action, []),
    ...(targets.length === 1 && { ifMine: forecast(position, action, targets) }),
  };
}

/** What the cockroaches will do if the robot stays where it is. */
export function forecastWait(position: MinefieldPosition): Forecast {
  return forecast(position, { verb: 'wait' }, []);
}

function forecast(position: MinefieldPosition, action: Action, mines: readonly Point[]): Forecast {
  const turn = playTurn(position, action, mines);
  const { events } = turn;
  const biters = events.filter((event) => event.type === 'roach-bit').map(({ from }) => from);
  return {
    ...turn,
    steps: events.filter((event) => event.type === 'roach-moved').map(({ from, to }) => ({ from, to })),
    biters,
    biteHarm: biteHarm(events),
    blastHarm: events.find((event) => event.type === 'blast')?.harm ?? 0,
    repair: events.reduce((sum, event) => sum + (event.type === 'repaired' ? event.amount : 0), 0),
  };
}
