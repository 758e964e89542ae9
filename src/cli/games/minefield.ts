import { dailyMinefield } from '../../games/minefield/game.ts';
import type { MinefieldSettings } from '../../games/minefield/settings.ts';
import { today } from '../../records/clock.ts';
import { minefieldPlainWords } from '../../text/minefield/plain.ts';
import { atMostOne } from '../values.ts';
import type { GameFlags } from './flags.ts';

export const minefieldFlags: GameFlags<MinefieldSettings> = {
  add(command, language) {
    command.option('--daily', minefieldPlainWords[language].daily);
  },

  async read(command) {
    const { daily, seed } = command.opts<{ daily?: true; seed?: string }>();
    atMostOne({ '--daily': daily, '--seed': seed });
    return daily ? dailyMinefield(today()) : { settings: {} };
  },
};
