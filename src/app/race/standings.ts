import type { RacerState } from './messages.ts';

export interface Standing extends RacerState {
  /** From 1. Equals share a place. */
  readonly place: number;
  /** How many racers are placed lower. */
  readonly beaten: number;
}

/** Winners by their time, and then the rest by their score. */
function compare(a: RacerState, b: RacerState): number {
  const [aWon, bWon] = [a.outcome === 'won', b.outcome === 'won'];
  return aWon && bWon ? a.ms - b.ms : Number(bWon) - Number(aWon) || b.score - a.score;
}

/** First place first, during a round or after it. */
export function standings(racers: readonly RacerState[]): Standing[] {
  const sorted = racers.toSorted((a, b) => compare(a, b) || a.id - b.id);
  return sorted.map((racer) => ({
    ...racer,
    place: sorted.findIndex((other) => compare(other, racer) === 0) + 1,
    beaten: sorted.length - 1 - sorted.findLastIndex((other) => compare(other, racer) === 0),
  }));
}

/** How far a racer has come, from 0 to 1: toward the goal, or else against the leader. */
export function share(racer: RacerState, racers: readonly RacerState[], goal: number | undefined): number {
  if (racer.outcome === 'won') return 1;
  return racer.score / Math.max(1, goal ?? Math.max(10, ...racers.map(({ score }) => score)));
}
