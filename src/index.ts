export { PetakError, type Problem } from './core/error.ts';
export type { Game, Outcome, Position, Score } from './core/game.ts';
export type { Cell, Point } from './core/grid.ts';
export { Match, type MatchOptions, type PlayResult } from './play/match.ts';
export {
  formatRecord,
  type GameRecord,
  parseRecord,
  type RecordEntry,
  type RecordHeader,
} from './play/record.ts';
export { explain } from './text/explain.ts';
export type { Language } from './text/language.ts';
