import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { LANGUAGES, pickLanguage } from '../text/language.ts';

const KEY = 'petak.preferences';
export const THEMES = ['auto', 'light', 'dark', 'contrast', 'classic'] as const;
export const HOLDS = ['short', 'usual', 'long'] as const;

/** Each field has its own fallback, so one bad value does not reset the others. */
const schema = v.object({
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  theme: v.fallback(v.picklist(THEMES), 'auto'),
  /** Whether a left click on a number chords. */
  clickChords: v.fallback(v.boolean(), true),
  rightChords: v.fallback(v.boolean(), false),
  /** How long a touch must rest to flag. */
  hold: v.fallback(v.picklist(HOLDS), 'usual'),
  /** In CSS pixels, for boards that have not been zoomed. Without it, cells suit the screen. */
  cellSize: v.fallback(v.optional(v.number()), undefined),
  rulers: v.fallback(v.boolean(), true),
  /** Whether Minesweeper shows its clicks during play. */
  counters: v.fallback(v.boolean(), false),
  /** Whether imported games share the player's own statistics. */
  importedAreMine: v.fallback(v.boolean(), false),
  /** The player's name in challenges and races. */
  name: v.fallback(v.string(), ''),
  /** By board size, such as `30x16`. */
  zoom: v.fallback(v.record(v.string(), v.union([v.number(), v.picklist(['fit', 'auto'])])), {}),
  /** The last settings of each game, which that game checks. */
  settings: v.fallback(v.record(v.string(), v.unknown()), {}),
  /** When the browser was last asked for persistent storage, by `Date.now()`. */
  persistenceAskedAt: v.fallback(v.number(), 0),
  /** How many games the history held at the last backup, or when one was last turned down. */
  gamesAtBackupOffer: v.fallback(v.number(), 0),
});

type Preferences = v.InferOutput<typeof schema>;

function load(): Preferences {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return v.parse(schema, {});
  }
}

export const preferences = signal(load());
export const language = computed(() => preferences.value.language ?? pickLanguage(navigator.languages));

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.peek()));
  } catch {
    // They still apply until the page closes. Saving a game reports that storage is denied.
  }
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) preferences.value = load();
});
