import { clamp } from '../core/grid.ts';
import type { HintOf } from '../games/coaches.ts';
import type { GameName } from '../games/list.ts';
import type { Match } from '../records/match.ts';
import { hintLevels, hintLines } from '../text/hints.ts';
import type { Language } from '../text/language.ts';
import type { Host } from './host.ts';

export interface GivenHint {
  readonly advice: HintOf<GameName>;
  readonly level: number;
  /** Asking again would tell more. */
  readonly more: boolean;
  readonly lines: readonly string[];
}

/** The hints of one match. Asking again about the same position gives the next level. */
export class HintLadder {
  readonly #match: Match;
  readonly #host: Host;
  #last: { about: string; advice: HintOf<GameName>; level: number } | undefined;

  constructor(match: Match, host: Host) {
    this.#match = match;
    this.#host = host;
  }

  /** Marks the game as assisted, unless it is cancelled first. */
  async ask(language: Language, wanted?: number, signal?: AbortSignal): Promise<GivenHint> {
    const position = this.#match.position();
    const about = JSON.stringify(position);
    const last = this.#last?.about === about ? this.#last : undefined;
    const advice = last?.advice ?? (await this.#host.think((jobs) => jobs.hint(position), signal));
    const levels = hintLevels(this.#match.header.game);
    const level = clamp(wanted ?? (last?.level ?? 0) + 1, 1, levels);
    this.#last = { about, advice, level };
    this.#match.noteHint();
    return { advice, level, more: level < levels, lines: hintLines(position, advice, level, language) };
  }
}
