export { formatTextBoard } from './formats/text-board.ts';
export { mines } from './game.ts';
export type { MinesPosition } from './position.ts';
export type { MinesEvent, MinesReveal } from './round.ts';
export { type Board, boardSettings, LEVELS, type MinesSettings } from './settings.ts';
