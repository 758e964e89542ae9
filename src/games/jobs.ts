import type { Board } from './mines/settings.ts';

/** Other programs' files. Only Minesweeper has any. */
export const loadFormats = async () => (await import('./mines/formats/formats.ts')).minesFormats;

/** Slow work that one game has and the others lack. Each loads its code on first use. */
export const gameJobs = {
  boardStatistics: async (board: Board) =>
    (await import('./mines/review/board-statistics.ts')).boardStatistics(board),
};
