import type { PlayedGame } from '../core/coach.ts';
import type { AnyGameTypes } from './list.ts';
import type { exportReplay } from './mines/formats/export/export-replay.ts';
import type { PuzzleRequest } from './mines/puzzles/generate.ts';
import type { Board } from './mines/settings.ts';
import type { MinesTypes } from './mines/types.ts';

export type { Mistake } from './mines/puzzles/mistakes.ts';
export type { Puzzle } from './mines/puzzles/puzzle.ts';
export type { PuzzleResult, PuzzleSession } from './mines/puzzles/session.ts';
export type { PuzzleRequest };

/** The one game that has puzzles. */
export const PUZZLE_GAME = 'mines';
export const loadPuzzleSession = () => import('./mines/puzzles/session.ts');

const hasPuzzles = (game: PlayedGame<AnyGameTypes>): game is PlayedGame<MinesTypes> =>
  game.position.game === PUZZLE_GAME;

export async function findMistakes(game: PlayedGame<AnyGameTypes>) {
  return hasPuzzles(game) ? (await import('./mines/puzzles/mistakes.ts')).findMistakes(game) : [];
}

/** Other programs' files. Only Minesweeper has any. */
export const loadFormats = async () => (await import('./mines/formats/formats.ts')).minesFormats;

export type { Findings, LeftOutReason } from './mines/insights/findings.ts';
export type { ExaminedGame, LevelInsights, Origin } from './mines/insights/types.ts';

/** Insights over many games, which only Minesweeper has: what examines one game, and what sums up the findings. */
export const loadExaminer = async () => (await import('./mines/insights/examine.ts')).examineGame;
export const loadInsights = () => import('./mines/insights/insights.ts');

/** Slow work that one game has and the others lack. Each loads its code on first use. */
export const gameJobs = {
  exportReplay: async (...request: Parameters<typeof exportReplay>) =>
    (await import('./mines/formats/export/export-replay.ts')).exportReplay(...request),
  puzzle: async (request: PuzzleRequest, seed: string) =>
    (await import('./mines/puzzles/generate.ts')).generatePuzzle(request, seed),
  dailyPuzzle: async (day: string) => (await import('./mines/puzzles/generate.ts')).dailyPuzzle(day),
  turnedPuzzle: async (position: unknown, orientation: number) =>
    (await import('./mines/puzzles/mistakes.ts')).turnedPuzzle(position, orientation),
  boardStatistics: async (board: Board) =>
    (await import('./mines/review/board-statistics.ts')).boardStatistics(board),
};
