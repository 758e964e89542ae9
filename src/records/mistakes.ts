import type { Review } from '../core/coach.ts';
import type { GameName } from '../games/list.ts';
export interface MistakeCount {
  readonly game: GameName;
  /** A move's `mistakeKind`. */
  readonly kind: string;
  times: number;
  /** How many games had it. */
  games: number;
}

/** Counts each kind of mistake over many reviews. */
export class MistakeCounter {
  readonly #counts = new Map<string, MistakeCount>();

  add(game: GameName, { moves }: Review): void {
    const found = new Set<MistakeCount>();
    for (const { mistakeKind: kind } of moves) {
      if (kind === undefined) continue;
      const count = this.#counts.get(`${game} ${kind}`) ?? { game, kind, times: 0, games: 0 };
      this.#counts.set(`${game} ${kind}`, count);
      count.times++;
      found.add(count);
    }
    for (const count of found) count.games++;
  }

  /** The most frequent first. */
  counts(): MistakeCount[] {
    return [...this.#counts.values()].sort((a, b) => b.times - a.times);
  }
}
