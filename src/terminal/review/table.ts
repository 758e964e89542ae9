import type { ReviewSession } from '../../app/review-session.ts';
import type { BoardStatistics } from '../../games/mines/review/board-statistics.ts';
import { MistakeCounter } from '../../records/mistakes.ts';
import { recordLevel } from '../../records/summary.ts';
import { outcomeLabel } from '../../text/faults.ts';
import { loadCoachWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { secondsLabel } from '../../text/language.ts';
import { boardFigures } from '../../text/mines/review.ts';
import { levelLabel, outcomeNames } from '../../text/names.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import { reviewLabels } from '../../text/reviews.ts';
import { formatRow } from '../table.ts';

/** One long name must not push every row off the screen. */
const WIDEST_NAME = 60;
const MISTAKES_SHOWN = 6;

/** A row for each of many reviews, printed as they come, and then what they have in common. */
export class ReviewTable {
  readonly #language: Language;
  readonly #nameWidth: number;
  readonly #mistakes = new MistakeCounter();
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

  game(name: string, { record, review, words }: ReviewSession): string {
    const language = this.#language;
    this.#mistakes.add(record.header.game, review);
    this.#games++;
    return this.#row(
      [12, 9],
      name,
      outcomeLabel(review.outcome, record.header.fault, language),
      levelLabel(recordLevel(record.header), language),
      secondsLabel(review.seconds, language),
      words[language].brief(review),
    );
  }

  board(name: string, statistics: BoardStatistics): string {
    this.#boards++;
    const [[board, size], ...figures] = boardFigures(statistics, this.#language);
    return this.#row([], name, board, [size, ...figures.map((figure) => figure.join(' '))].join('; '));
  }

  unreadable(name: string): string {
    this.#unreadable++;
    return this.#row([], name, reviewCommandWords[this.#language].unreadable);
  }

  async summary(): Promise<string[]> {
    const labels = reviewLabels[this.#language];
    const total = ['', reviewCommandWords[this.#language].total(this.#games, this.#boards, this.#unreadable)];
    if (this.#games === 0) return total;
    const frequent: string[] = [];
    for (const { game, kind, times, games } of this.#mistakes.counts().slice(0, MISTAKES_SHOWN)) {
      const { review } = await loadCoachWords(game);
      frequent.push(`  ${review[this.#language].mistake(kind)}: ${labels.times(times, games)}`);
    }
    return [
      ...total,
      ...(frequent.length > 0 ? ['', labels.frequentMistakes, ...frequent] : [labels.noMistakes]),
    ];
  }

  /** Rows are printed as they come, so the widths are fixed: the name's, the result's, and then `widths`. */
  #row(widths: readonly number[], ...row: string[]): string {
    const resultWidth = Math.max(...Object.values(outcomeNames[this.#language]).map(({ length }) => length));
    return formatRow(row, [this.#nameWidth, resultWidth, ...widths], 3);
  }
}
