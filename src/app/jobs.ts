import type { Position } from '../core/game.ts';
import { findMistakes, gameJobs, loadFormats } from '../games/jobs.ts';
import type { GameName } from '../games/list.ts';
import { gameByName, parseGameName } from '../games/list.ts';
import { playedGame } from '../records/played-game.ts';

import type { GameRecord } from '../records/record.ts';
import { reviewRecord } from '../records/review.ts';

async function loadCoachFor(position: Position) {
  const coach = await gameByName(parseGameName(position.game)).loadCoach();
  return { coach, checked: coach.checkPosition(position) };
}

/** The slow work that a worker does. Arguments and results are plain data. */
export const jobs = {
  async hint(position: Position) {
    const { coach, checked } = await loadCoachFor(position);
    return coach.hint(checked);
  },

  async solve(position: Position) {
    const { coach, checked } = await loadCoachFor(position);
    return coach.solve(checked);
  },

  /** Settings that are ready to play. Throws a `PetakError` if there are none. */
  async prepare(game: GameName, settings: object, seed: string): Promise<object> {
    return (await gameByName(game).loadCoach()).prepare?.(settings, seed) ?? settings;
  },

  review: reviewRecord,

  mistakes: async (record: GameRecord) => findMistakes(playedGame(record)),

  findings: async (record: GameRecord) => (await import('./examine-record.ts')).examineRecord(record),

  async openFile(name: string, content: Uint8Array | string) {
    const { parseFile } = await import('../records/open-file.ts');
    return parseFile(name, content, await loadFormats());
  },

  ...gameJobs,
};

export type Jobs = typeof jobs;
