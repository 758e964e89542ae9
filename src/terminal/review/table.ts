import type { Review } from '../../core/coach.ts';
import type { BoardStatistics } from '../../games/mines/review/board-statistics.ts';
import type { GameRecord } from '../../records/record.ts';
import { recordLevel } from '../../records/summary.ts';
import { secondsLabel } from '../../text/history.ts';
import type { Language } from '../../text/language.ts';
import { boardFigures } from '../../text/mines/review.ts';
import { levelLabel, outcomeNames } from '../../text/names.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import { reviewLabels, reviewWords } from '../../text/reviews.ts';

/** One long name must not push every row off the screen. */
const WIDEST_NAME = 60;
const FAULTS_SHOWN = 6;

/** A row for each of many reviews, printed as they come, and then what they have in common. */
export class ReviewTable {
  readonly #language: Language;
  readonly #nameWidth: number;
  readonly #faults = new Map<string, { times: number; games: number }>();
  #games = 0;
  #boards = 0;
  #unreadable = 0;

  constructor(names: readonly string[], language: Language) {
    this.#language = language;
    this.#nameWidth = names.reduce(
      (widest, { length }) => Math.max(widest, Math.min(length, WIDEST_NAME)),
      0,
    );
  }

  game(name: string, record: GameRecord, review: Review): string {
    const language = this.#language;
    const words = reviewWords(record.header.game, language);
    const faults = review.moves.flatMap((move) => words.fault(move) ?? []);
    for (const fault of new Set(faults)) {
      const { times = 0, games = 0 } = this.#faults.get(fault) ?? {};
      this.#faults.set(fault, {
        times: times + faults.filter((other) => other === fault).length,
        games: games + 1,
      });
    }
    this.#games++;
    return this.#row(
      name,
      outcomeNames[language][review.outcome],
      levelLabel(recordLevel(record.header), language).padEnd(12),
      secondsLabel(review.seconds, language).padStart(9),
      words.brief(review),
    );
  }

  board(name: string, statistics: BoardStatistics): string {
    this.#boards++;
    const [[board, size], ...figures] = boardFigures(statistics, this.#language);
    return this.#row(name, board, [size, ...figures.map((figure) => figure.join(' '))].join('; '));
  }

  unreadable(name: string): string {
    this.#unreadable++;
    return this.#row(name, reviewCommandWords[this.#language].unreadable);
  }

  summary(): string[] {
    const labels = reviewLabels[this.#language];
    const total = ['', reviewCommandWords[this.#language].total(this.#games, this.#boards, this.#unreadable)];
    if (this.#games === 0) return total;
    const frequent = [...this.#faults]
      .sort(([, a], [, b]) => b.times - a.times)
      .slice(0, FAULTS_SHOWN)
      .map(([fault, { times, games }]) => `  ${fault}: ${labels.times(times, games)}`);
    return [
      ...total,
      ...(frequent.length > 0 ? ['', labels.frequentMistakes, ...frequent] : [labels.noMistakes]),
    ];
  }

  #row(name: string, result: string, ...rest: string[]): string {
    const width = Math.max(...Object.values(outcomeNames[this.#language]).map(({ length }) => length));
    return [name.padEnd(this.#nameWidth), result.padEnd(width), ...rest].join('  ').trimEnd();
  }
}
