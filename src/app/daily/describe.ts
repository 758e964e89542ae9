import { gameByName } from '../../games/list.ts';
import type { Attempt } from '../../records/attempt.ts';
import { today } from '../../records/clock.ts';
import { withoutLevelWords } from '../../records/level.ts';
import type { Summary } from '../../records/summary.ts';
import { gameWords } from '../../text/games.ts';
import { clockFace, type Language, secondsLabel } from '../../text/language.ts';
import { levelLabel, outcomeNames } from '../../text/names.ts';
import { todayWords } from '../../text/today.ts';
import { dailyPuzzleResult } from '../training/results.ts';
import { msUntilNextDay } from './calendar.ts';
import { countStreak, type DailyBoard, dailyBoards, markDays } from './days.ts';

type DailyState = 'new' | 'under-way' | 'success' | 'done';

/** A board or the puzzle of a day, as a menu shows it. */
export interface DailyEntry {
  /** Absent for the puzzle. */
  readonly board?: DailyBoard;
  readonly name: string;
  /** The level, where the game has several. */
  readonly level: string;
  readonly state: DailyState;
  readonly status: string;
}

export const isDone = ({ state }: DailyEntry) => state === 'success' || state === 'done';

/** What the day's entries are worked out from. */
export interface Played {
  readonly games: readonly Summary[];
  readonly attempts: readonly Attempt[];
}

export function dailyEntries(day: string, played: Played, language: Language, small = false): DailyEntry[] {
  const words = todayWords[language];
  const boards = dailyBoards(day, played.games, small).map((board) => boardEntry(board, language));
  const puzzle = dailyPuzzleResult(played.attempts, day);
  const result: Pick<DailyEntry, 'state' | 'status'> = !puzzle
    ? { state: 'new', status: words.notPlayed }
    : puzzle.solved
      ? { state: 'success', status: words.solvedIn(clockFace(puzzle.ms)) }
      : { state: 'done', status: words.missed };
  return [...boards, { name: words.puzzle, level: '', ...result }];
}

function boardEntry(board: DailyBoard, language: Language): DailyEntry {
  const words = todayWords[language];
  const first = board.goes.at(0);
  const { name } = gameWords(board.game, language);
  const entry = {
    board,
    name,
    level: levelLabel(withoutLevelWords(board.level, 'normal', 'daily'), language),
  };
  if (!first) return { ...entry, state: 'new', status: words.notPlayed };
  if (first.outcome === 'unfinished') return { ...entry, state: 'under-way', status: words.underWay };
  const status = `${dailyResultLabel(first, language)}${first.assisted ? `, ${words.assisted}` : ''}`;
  return { ...entry, state: first.outcome === 'won' ? 'success' : 'done', status };
}

/** A timed game is told by its time, and any other by its score. */
function dailyResultLabel(summary: Summary, language: Language): string {
  const words = todayWords[language];
  const { game, outcome, seconds } = summary;
  const isTimed = gameByName(game).bests[0].name === 'seconds';
  if (!isTimed) return gameWords(game, language).score(summary) || outcomeNames[language][outcome];
  if (outcome === 'won') return words.wonIn(secondsLabel(seconds, language));
  return outcome === 'lost' ? words.lostAfter(clockFace(seconds * 1000)) : outcomeNames[language][outcome];
}

export function nextDayLabel(language: Language, now = Date.now()): string {
  const minutes = Math.ceil(msUntilNextDay(now) / 60_000);
  return todayWords[language].next(minutes < 60 ? 0 : Math.round(minutes / 60), minutes);
}

/** How a day went, as a few lines for a chat. They name no cell, and nothing of a board. */
export function dayResultLines(day: string, played: Played, language: Language, small = false): string[] {
  const words = todayWords[language];
  const marks = markDays(played.games, played.attempts);
  const results = dailyEntries(day, played, language, small)
    .filter(isDone)
    .map(({ name, level, status }) => `${name}${level && ` (${level})`}: ${status}`);
  if (results.length === 0) return [];
  if (marks.get(day) === 'later') return [`Petak ${day} (${words.playedLater})`, ...results];
  const { current } = countStreak(marks, day);
  return [`Petak ${day}`, ...results, ...(current > 1 ? [words.streak(current)] : [])];
}

/** Today's date, when the next day comes, and the streak if there is one. */
export function todayLine(played: Played | undefined, language: Language): string {
  const streak = played ? countStreak(markDays(played.games, played.attempts), today()).current : 0;
  const parts = [`${today()}.`, `${nextDayLabel(language)}.`];
  return [...parts, ...(streak > 0 ? [`${todayWords[language].streak(streak)}.`] : [])].join(' ');
}
