import type { GameName } from './list.ts';
import { expeditionSettings } from './minefield/game.ts';
import { mines } from './mines/game.ts';
import { robot } from './robot/game.ts';

export interface BotLevel {
  readonly settings: object;
  /** What asks the command line for the same settings. */
  readonly flags: readonly string[];
}

/** What a bot can be run on in the browser. The first is the default. */
export const BOT_LEVELS: Readonly<Record<GameName, readonly BotLevel[]>> = {
  mines: mines.presets.map((settings) => ({ settings, flags: ['--level', mines.level(settings)] })),
  robot: robot.presets.map((settings) => ({ settings, flags: ['--size', robot.level(settings)] })),
  minefield: [
    { settings: {}, flags: [] },
    { settings: expeditionSettings(), flags: ['--expedition'] },
  ],
};
