import type { Match } from '../play/match.ts';
import type { Summary } from '../play/summary.ts';

/** The stored games, as a terminal front end sees them. Trouble with the disk is a warning, never an error. */
export interface SavedGames {
  onWarning: (text: string) => void;
  /** Saves each entry of a match from now on. The function that it returns pauses the match and ends that. */
  keep(match: Match): () => Summary;
  /** The game played last comes first. */
  summaries(): Summary[];
  /** The game to continue. */
  unfinished(): Match | undefined;
  open(id: string): Match | undefined;
}
