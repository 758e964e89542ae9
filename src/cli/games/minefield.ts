import { DIFFICULTIES, type Difficulty } from '../../games/minefield/expedition/rules.ts';
import { dailyExpedition, dailyMinefield, expeditionSettings } from '../../games/minefield/game.ts';
import type { MinefieldSettings } from '../../games/minefield/settings.ts';
import { today } from '../../records/clock.ts';
import { minefieldPlainWords } from '../../text/minefield/plain.ts';
import { atMostOne, choiceParser } from '../values.ts';
import type { GameFlags } from './flags.ts';

export const minefieldFlags: GameFlags<MinefieldSettings> = {
  add(command, language) {
    const words = minefieldPlainWords[language];
    command
      .option('--daily', words.daily)
      .option('--expedition', words.expedition)
      .option('--difficulty <NAME>', words.difficulty, choiceParser('--difficulty', DIFFICULTIES));
  },

  async read(command) {
    const { daily, seed, expedition, difficulty } = command.opts<{
      daily?: true;
      seed?: string;
      expedition?: true;
      difficulty?: Difficulty;
    }>();
    atMostOne({ '--daily': daily, '--seed': seed });
    // Only an expedition has a difficulty, so naming one asks for it.
    if (expedition || difficulty)
      return daily ? dailyExpedition(today(), difficulty) : { settings: expeditionSettings(difficulty) };
    return daily ? dailyMinefield(today()) : { settings: {} };
  },
};
