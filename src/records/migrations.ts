/** Turns the lines of one version of the record format into those of the next. Both get unchecked JSON. */
export interface Migration {
  header(data: unknown): unknown;
  entry(data: unknown): unknown;
}

/**
 * The first leads from version 1 to 2, and so on. Adding one raises the version that is written. A new optional
 * field needs none, as long as a reader that ignores it still plays the game right.
 */
export const MIGRATIONS: readonly Migration[] = [];
