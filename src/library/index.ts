export { type ArenaOptions, runArena } from '../arena/run.ts';
export type { ArenaReport } from '../arena/scoreboard.ts';
export type { Bot, Review, ReviewedMove } from '../core/coach.ts';
export { PetakError, type Problem } from '../core/error.ts';
export type { Game, Outcome, Position, Score } from '../core/game.ts';
export type { Cell, Point } from '../core/grid.ts';
export { Match, type MatchOptions, type PlayResult } from '../records/match.ts';
export { type OpenedFile, openFile } from '../records/open-file.ts';
export {
  formatRecord,
  type GameRecord,
  parseRecord,
  type RecordEntry,
  type RecordHeader,
} from '../records/record.ts';
export { reviewRecord } from '../records/review.ts';
export { explain } from '../text/explain.ts';
export { hintLines } from '../text/hints.ts';
export type { Language } from '../text/language.ts';
