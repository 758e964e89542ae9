import type { ViewState } from '../../app/view-state.ts';
import type { GameRecord } from '../../records/record.ts';
import type { ArenaRun } from '../arena-run.ts';
import type { Fault } from '../bot-game.ts';
import type { CodeError, SandboxedBot } from './sandboxed-bot.ts';

/** A position that the bot was given, and what it made of it. The last is the end, unless a fault came first. */
export interface Turn {
  readonly view: ViewState;
  readonly action?: string;
  readonly logs: readonly string[];
}

export interface WatchedGame {
  readonly number: number;
  readonly turns: readonly Turn[];
  readonly score: number;
  /** Whether the score is kills, and not a win or a loss. */
  readonly byPoints: boolean;
  /** It happened in the last turn. */
  readonly fault?: Fault;
  readonly error?: CodeError;
  readonly record?: GameRecord;
}

/** Plays one game of a run, and keeps every turn. A game that `signal` cuts short gives nothing. */
export async function watchGame(
  run: ArenaRun,
  bot: SandboxedBot,
  number: number,
  signal: AbortSignal,
): Promise<WatchedGame | undefined> {
  const turns: Turn[] = [];
  const result = await run.playRemote(
    {
      async takeTurn(botGame) {
        const { position, actions } = botGame;
        await bot.takeTurn(botGame);
        turns.push({
          view: { position, outcome: 'unfinished' },
          action: actions.at(turns.length),
          logs: bot.logs,
        });
      },
      endGame({ position, outcome, state, fault }) {
        if (!fault) turns.push({ view: { position, outcome, reveal: state.reveal() }, logs: [] });
      },
    },
    number,
    signal,
  );
  return result && { number, turns, byPoints: run.byPoints, error: bot.error, ...result };
}
