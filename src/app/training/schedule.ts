import { type Card, createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import type { Attempt } from '../../records/attempt.ts';

/** A missed mistake that is to come back. */
export interface ScheduledMistake {
  readonly key: string;
  /** In milliseconds since 1970. */
  readonly due: number;
  /** Its latest attempt, which holds the position as it was shown. */
  readonly last: Attempt;
}

// Without steps of minutes, nothing comes back in the sitting in which it was missed. Without fuzz, all devices agree.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** When each mistake that was ever missed is next due, by FSRS, soonest first. One solved at first sight is done with. */
export function scheduleMistakes(attempts: readonly Attempt[]): ScheduledMistake[] {
  const cards = new Map<string, { card: Card; last: Attempt }>();
  for (const attempt of attempts) {
    const { kind, subject, solved, puzzle } = attempt;
    if (kind !== 'mistake' || subject === undefined || !puzzle || (solved && !cards.has(subject))) continue;
    const before = cards.get(subject)?.card;
    // The clock may have been set back.
    const date = new Date(Math.max(Date.parse(attempt.date), before?.last_review?.getTime() ?? -Infinity));
    const { card } = scheduler.next(
      before ?? createEmptyCard(date),
      date,
      solved ? Rating.Good : Rating.Again,
    );
    cards.set(subject, { card, last: attempt });
  }
  return [...cards]
    .map(([key, { card, last }]) => ({ key, due: card.due.getTime(), last }))
    .sort((a, b) => a.due - b.due);
}
