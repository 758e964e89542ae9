import { dailyRequest } from '../../app/start-game.ts';
import { minefieldPlainWords } from '../../text/minefield/plain.ts';
import { atMostOne } from '../values.ts';
import type { GameFlags } from './flags.ts';

export const minefieldFlags: GameFlags = {
  add(command, language) {
    command.option('--daily', minefieldPlainWords[language].daily);
  },

  async read(command) {
    const { daily, seed } = command.opts<{ daily?: true; seed?: string }>();
    atMostOne({ '--daily': daily, '--seed': seed });
    return daily ? dailyRequest({}) : { settings: {} };
  },
};
