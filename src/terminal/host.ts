import type { GameHistory } from '../app/history.ts';
import type { GameChoice, Insights, InsightsWatch } from '../app/insights.ts';
import type { Services, StartRequest } from '../app/start-game.ts';
import type { GameName } from '../games/list.ts';
import type { Match } from '../records/match.ts';
import type { Language } from '../text/language.ts';

/** What a terminal front end gets from the program around it. */
export interface Host extends Services {
  readonly language: Language;
  readonly preferences: { read(): Preferences; write(preferences: Preferences): void };
  /** Gets each warning once. Trouble with the disk is a warning, never an error. */
  onWarning: (text: string) => void;
  /** Reads the history in another thread, and warns of what cannot be read. */
  readHistory(signal: AbortSignal): Promise<GameHistory>;
  /** The insights of the history. Games are examined in another thread. */
  readInsights(choice: GameChoice, watch: InsightsWatch): Promise<Insights>;
  /** The address at which other devices would find `petak web --lan`, if this computer is on a network. */
  lanAddress(): string | undefined;
  /** Saves each entry of a match from now on. The function that it returns pauses the match and ends that. */
  autosave(match: Match): () => void;
}

/** The places that only the browser has, by their addresses in it, and their keys in both menus. */
export const BROWSER_PLACES = [
  { place: 'analyse', key: 'n' },
  { place: 'bots', key: 'o' },
] as const;

export type BrowserPlace = (typeof BROWSER_PLACES)[number]['place'];

/** What the menu remembers. */
export interface Preferences {
  /** The entry that was last started. */
  readonly choice?: string;
  readonly noGuess?: boolean;
  readonly ascii?: boolean;
  /** Whether imported games share the player's own statistics. */
  readonly importedAreMine?: boolean;
  /** The last custom settings of each game. */
  readonly custom?: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

/** A request, and the game that it is for. */
export interface NewGame extends StartRequest {
  readonly game: GameName;
}
