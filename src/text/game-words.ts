import type { GameTypes, Outcome, Score } from '../core/game.ts';

/** A game that has ended, as its end screen sees it. */
export interface Finished<K extends GameTypes> {
  readonly outcome: Outcome;
  readonly position: K['position'];
  readonly reveal: K['reveal'];
  readonly score: Score;
  readonly ms: number;
}

/** What every front end says about one game. */
export interface GameWords<K extends GameTypes = GameTypes> {
  readonly name: string;
  readonly tagline: string;
  /** The rules in a few sentences, whatever the controls are. */
  readonly rules: readonly string[];
  /** What an action caused, a sentence for each thing worth saying. */
  events(events: readonly K['event'][]): string[];
  status(position: K['position'], outcome?: Outcome): string[];
  /** What happened and why. */
  ending(game: Finished<K>): { title: string; lines: string[] };
}
