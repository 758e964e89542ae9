import { signal } from '@preact/signals-core';
import { parseAction } from '../../core/action.ts';
import { raceRules } from '../../games/races.ts';
import { COMMON_VERBS, type Match } from '../../records/match.ts';
import type { JobClient } from '../job-client.ts';
import { PlaySession } from '../play-session.ts';
import { LIMITS } from './limits.ts';
import type { RaceMove } from './messages.ts';

/** A racer's own game. It has no hints, undo or pause, and a mine freezes it. */
export class RaceSession extends PlaySession {
  override readonly offersHelp = false;
  /** The match's clock at which the latest freeze ends. */
  readonly frozenUntil = signal(0);
  /** Every action so far. */
  readonly moves: RaceMove[];

  constructor(match: Match, jobs: JobClient) {
    super(match, jobs, () => {});
    this.moves = recordMoves(match);
    const [events = []] = match.latestEvents(1);
    this.#freeze(this.moves.at(-1)?.[0] ?? 0, events);
    match.subscribe(({ ms, action }) => {
      if (action === undefined) return;
      this.moves.push([ms, action]);
      this.#freeze(ms, match.latestEvents(1)[0]);
    });
  }

  /** How long the freeze still lasts. */
  get frozenMs(): number {
    const until = this.frozenUntil.value;
    return this.view.value.outcome === 'unfinished' ? Math.max(0, until - this.match.ms) : 0;
  }

  override play(action: string, { quiet = false } = {}): boolean {
    const common = parseAction(action, { verbs: COMMON_VERBS });
    const verb = 'code' in common ? undefined : common.verb;
    if (verb === 'undo') return this.#refuseHelp();
    if (this.frozenMs > 0 && verb !== 'stop') return false;
    const played = super.play(action, { quiet });
    // The last move that the server allows is kept for this.
    if (this.moves.length === LIMITS.moves - 1) super.play('stop', { quiet: true });
    return played;
  }

  override async hint(): Promise<void> {
    this.#refuseHelp();
  }

  override toggleChances(): void {
    this.#refuseHelp();
  }

  override setPaused(): void {}

  #refuseHelp(): false {
    this.refusal.value = { code: 'no-help-in-race' };
    return false;
  }

  #freeze(ms: number, events: readonly { type: string }[]): void {
    const freeze = raceRules(this.match.header.game).freezeMs(events);
    if (freeze > 0) this.frozenUntil.value = ms + freeze;
  }
}

/** A match's actions, without the entries that only note its clock or a hint. */
function recordMoves({ record }: Match): RaceMove[] {
  return record.entries.flatMap(({ ms, action }): RaceMove[] =>
    action === undefined || action === 'hint' ? [] : [[ms, action]],
  );
}
