import type { GameResult, GameTypes, Outcome } from '../core/game.ts';
import type { LevelStatistics } from '../records/statistics.ts';
import type { Explanation } from './explanation.ts';
import type { Bilingual, Figure, Language, Phrases } from './language.ts';
import type { ReviewWords } from './review-words.ts';

/** A game that has ended, as its end screen sees it. */
export interface Finished<T extends GameTypes> {
  readonly outcome: Outcome;
  readonly position: T['position'];
  readonly reveal: T['reveal'];
  readonly score: T['score'];
  readonly ms: number;
}

/** What every front end says about one game. */
export interface GameWords<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly tagline: string;
  /** The rules in a few sentences, whatever the controls are. */
  readonly rules: readonly string[];
  status(position: T['position'], outcome?: Outcome): string[];
  /** What happened and why. */
  ending(game: Finished<T>): { title: string; lines: string[] };
  /** A game's score in a row of the history. It may be empty. */
  score(result: GameResult<T>): string;
  /** A level's figures. The levels of one mode all have the same labels. */
  statistics(row: LevelStatistics): Figure[];
  /** A level's foremost best, for a menu. */
  best(row: LevelStatistics): string | undefined;
  /** What to say when a game sets the best of this name. */
  newBest(name: string): string;
}

/** What is said only once a game is being played, and so stays out of the web app's first load. */
export interface PlayText<T extends GameTypes = GameTypes> {
  /** What an action caused, a sentence for each thing worth saying. */
  events(events: readonly T['event'][], language: Language): string[];
  /** The rules of the mode that a position belongs to, where they are not the game's usual ones. */
  modeRules?(position: T['position'], language: Language): readonly string[] | undefined;
}

/** The words for what a game's coach finds. */
export interface CoachWords<T extends GameTypes = GameTypes> {
  /** A hint at a level from 1 to the game's `hintLevels`. Each level reads well without those before it. */
  hintLines(position: T['position'], hint: T['hint'], language: Language, level: number): string[];
  /** The same for a screen, a step at a time, if it points at cells. */
  explainHint?(position: T['position'], hint: T['hint'], level: number): Explanation | undefined;
  /** The same for a reviewed move, if there is a proof or a pattern to show. */
  explainMove?(move: T['review']['moves'][number], before: T['position']): Explanation | undefined;
  readonly review: Bilingual<ReviewWords<T['review'], T['position']>>;
}

/** All the words of one game. */
export interface GameText<T extends GameTypes = GameTypes> {
  readonly words: Bilingual<GameWords<T>>;
  problems(language: Language): Phrases<T['problem']>;
  /** Like the coach itself, these are loaded on first use. */
  loadCoachWords(): Promise<CoachWords<T>>;
}
