import { LIMITS } from '../app/race/limits.ts';
import type { RaceMove, RacerState } from '../app/race/messages.ts';
import { formatAction, type Grammar, parseAction } from '../core/action.ts';
import type { GameState, GameTypes } from '../core/game.ts';
import { storedRules } from '../core/rules.ts';
import { gameByName } from '../games/list.ts';
import { type RaceRules, raceRules } from '../games/races.ts';
import { formatRecord, type RecordHeader } from '../records/record.ts';
import type { Seat } from './seats.ts';

/** The server's copy of one racer's game. It drives the rules directly, since it never undoes. Times are the round's. */
export class Racer {
  readonly state: RacerState;
  /** The score that wins, if the game can be won. */
  readonly goal: number | undefined;
  readonly #header: RecordHeader;
  readonly #grammar: Grammar;
  readonly #game: GameState<GameTypes>;
  readonly #race: RaceRules;
  readonly #moves: RaceMove[] = [];
  /** No later move can have been made before this. */
  #earliest = 0;

  constructor({ id, name, role }: Seat, header: RecordHeader) {
    const rules = storedRules<GameTypes>(gameByName(header.game), header.settings, header.rules);
    this.#header = header;
    this.#grammar = rules.grammar;
    this.#game = rules.start(header.settings, header.seed);
    this.#race = raceRules(header.game);
    this.goal = this.#race.goal(this.#game);
    const { outcome } = this.#game;
    this.state = { id, name, moves: 0, score: 0, freezes: 0, frozenUntil: 0, outcome, ms: 0 };
    if (role === 'bot') this.state.bot = true;
  }

  get isPlaying(): boolean {
    return this.state.outcome === 'unfinished';
  }

  get record(): string {
    return formatRecord({
      header: this.#header,
      entries: this.#moves.map(([ms, action]) => ({ ms, action })),
    });
  }

  /**
   * Replays moves that arrived at `now`, and returns whether the rules allow them. The finishing time is the server's.
   * The racer's own times only date the freezes, so that a freeze spent offline is not imposed again.
   */
  play(from: number, moves: readonly RaceMove[], now: number, limitMs: number): boolean {
    const { state } = this;
    if (from !== state.moves || from + moves.length > LIMITS.moves) return false;
    for (const [claimed, action] of moves) {
      if (!this.isPlaying || claimed < (this.#moves.at(-1)?.[0] ?? 0)) return false;
      const isStop = action === 'stop';
      const at = Math.max(this.#earliest, Math.min(claimed, now), isStop ? 0 : state.frozenUntil);
      if (at > limitMs && !isStop) {
        this.stop(limitMs);
        break;
      }
      if (!isStop && !this.#apply(action, at)) return false;
      this.#moves.push([claimed, action]);
      this.#earliest = at;
      state.moves++;
      state.outcome = isStop ? 'stopped' : this.#game.outcome;
      if (!this.isPlaying) state.ms = Math.min(Math.max(at, now), limitMs);
    }
    // A full message may be followed by more that were made just as long ago.
    if (moves.length < LIMITS.movesPerMessage)
      this.#earliest = Math.max(this.#earliest, Math.min(now, limitMs));
    return true;
  }

  stop(ms: number): void {
    if (this.isPlaying) Object.assign(this.state, { outcome: 'stopped', ms });
  }

  #apply(text: string, at: number): boolean {
    const action = parseAction(text, this.#grammar);
    if ('code' in action || formatAction(action) !== text) return false;
    const step = this.#game.apply(action);
    if ('code' in step) return false;
    const freeze = this.#race.freezeMs(step.events);
    if (freeze > 0) Object.assign(this.state, { freezes: this.state.freezes + 1, frozenUntil: at + freeze });
    this.state.score = this.#race.score(this.state.score, step.events, this.#game);
    return true;
  }
}
