import type { BotGameResult } from './arena-run.ts';

/** Each time-out costs seconds, so fewer of them are waited for. */
const MAX_TIMEOUTS = 3;
const MAX_GAMES = 10;

/** Finds a bot that hangs or crashes in every game, so that its other games need not be played. */
export class FirstGamesCheck {
  verdict: 'passed' | 'failed' | undefined;
  #games = 0;
  #timeouts = 0;

  /** Takes the bot's games in order from the first, so the verdict is the same on any number of workers. */
  add({ fault }: BotGameResult): void {
    if (this.verdict) return;
    this.#games++;
    if (fault?.kind === 'timeout') this.#timeouts++;
    if (fault?.kind !== 'timeout' && fault?.kind !== 'crash') this.verdict = 'passed';
    else if (this.#timeouts >= MAX_TIMEOUTS || this.#games >= MAX_GAMES) this.verdict = 'failed';
  }
}
