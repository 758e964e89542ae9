import { fail } from '../../core/error.ts';
import { checkSide, type Size } from '../../core/grid.ts';
import { robot } from '../../games/robot/game.ts';
import type { RobotSettings } from '../../games/robot/settings.ts';
import { checkMap } from '../../games/robot/settings.ts';
import { commandWords } from '../../text/commands.ts';
import { robotPlainWords } from '../../text/robot/plain.ts';
import { atMostOne, numberParser, parseSize } from '../values.ts';
import type { GameFlags } from './flags.ts';

export const robotFlags: GameFlags<RobotSettings> = {
  add(command, language) {
    const words = commandWords[language].robot;
    command
      .argument('[M]', words.rows, numberParser('M'))
      .argument('[N]', words.columns, numberParser('N'))
      .option('--size <WxH>', words.size, parseSize);
  },

  async read(command, language, ask) {
    const [rows, columns]: (number | undefined)[] = command.processedArgs;
    const { size } = command.opts<{ size?: Size }>();
    atMostOne({ M: rows, '--size': size });
    if (size || columns !== undefined)
      return { settings: checkMap(size ?? { width: columns, height: rows }) };
    if (!ask)
      return rows === undefined ? { settings: robot.presets[0] } : fail({ code: 'flag-needed', name: 'N' });
    const words = robotPlainWords[language];
    const height = rows ?? (await ask(words.askRows, checkSide));
    checkSide(height);
    return {
      settings: { width: await ask(words.askColumns, (width) => checkMap({ width, height })), height },
    };
  },
};
