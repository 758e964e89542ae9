import { withLevelWord } from './level.ts';
import type { Summary } from './summary.ts';

/**
 * The games as statistics and trends take them. Another program's replay may be anybody's game, so it has a level
 * of its own, such as `expert imported`, unless the player says that such games are theirs.
 */
export function countedGames(games: readonly Summary[], importedAreMine = false): Summary[] {
  return games.map((game) => {
    if (!game.imported) return game;
    // A replay has no seed, and games with one seed would be taken for second tries.
    return {
      ...game,
      imported: false,
      seed: game.id,
      level: importedAreMine ? game.level : withLevelWord(game.level, 'imported'),
    };
  });
}
