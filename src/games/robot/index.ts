export { robot } from './game.ts';
export type { RobotEvent } from './round.ts';
export { legalActions, type RobotPosition } from './rules.ts';
