/** Mouse clicks, the wasted ones included. */
export interface Clicks {
  readonly left: number;
  readonly right: number;
  readonly chord: number;
}

/** A line of a record after its header. */
export interface RecordEntry {
  /** The game's clock. */
  readonly ms: number;
  /** An action, `undo`, `stop` or `hint`. An entry without one only notes the clock and the clicks. */
  readonly action?: string;
  /** The hidden state that the action generated, such as the mines of a first click. */
  readonly layout?: string;
  /** Running totals, where the game was played with a mouse. */
  readonly clicks?: Clicks;
  /** What the pointer did since the entry before, in the compact form that docs/own-formats.md describes. */
  readonly pointer?: string;
}

/** Where an imported game came from. */
export interface RecordSource {
  readonly format: string;
  /** The game's time, as its program measured it. */
  readonly seconds: number;
  /** The file gave no time zone, so the record's date is what the player's own clock showed, written as UTC. */
  readonly wallClock?: boolean;
  /** Its program may have changed the hidden state on the last move, and the file holds only the changed one. */
  readonly altered?: boolean;
}
