import { Command } from 'commander';
import { LIMITS } from '../../app/race/limits.ts';
import type { RacePlan } from '../../app/race/messages.ts';
import { fail } from '../../core/error.ts';
import type { NewGameRequest } from '../../core/game.ts';
import { type GameName, gameByName } from '../../games/list.ts';
import { raceRules } from '../../games/races.ts';
import type { Language } from '../../text/language.ts';
import { GAME_FLAGS } from '../games/list.ts';

interface PlanOptions {
  readonly game?: GameName;
  readonly seed?: string;
  readonly players?: number;
  readonly timeLimit?: number;
}

function gameCommand(game: GameName, language: Language): Command {
  const command = new Command();
  GAME_FLAGS[game].add(command, language);
  return command;
}

/** The race that the flags ask for. The server would refuse a bad one without saying why, so it is checked here. */
export async function readPlan(command: Command, language: Language): Promise<RacePlan> {
  const { game = 'mines', seed, players, timeLimit } = command.opts<PlanOptions>();
  const own = gameCommand(game, language);
  const sizes: unknown[] = command.processedArgs.slice(2).filter((size) => size !== undefined);
  const given = gameCommand('mines', language).options.filter(
    (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  const foreign = given.find(({ long }) => !own.options.some((option) => option.long === long));
  if (foreign) fail({ code: 'flags-clash', first: `--game ${game}`, second: foreign.long ?? '' });
  if (sizes.length > own.registeredArguments.length)
    fail({ code: 'too-many-arguments', help: 'petak race --help' });
  if (seed !== undefined && seed.length > LIMITS.seedLength)
    fail({ code: 'seed-too-long', length: LIMITS.seedLength });

  own.processedArgs = sizes;
  for (const [name, value] of Object.entries(command.opts())) own.setOptionValue(name, value);
  const hasSize =
    sizes.length > 0 || given.some(({ long = '' }) => !['--no-guess', '--first-click'].includes(long));
  const request: NewGameRequest = hasSize
    ? await GAME_FLAGS[game].read(own, language)
    : { settings: gameByName(game).presets[0] };
  const { settings } = raceRules(game).request(request.settings);
  return { game, settings, seed: request.seed ?? seed, players, seconds: timeLimit };
}
