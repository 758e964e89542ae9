import { type Cell, cellIndex } from '../../core/grid.ts';
import { TIE } from '../../games/mines/guess/safest.ts';
import { minesLeft } from '../../games/mines/position.ts';
import type { Puzzle } from '../../games/mines/puzzles/puzzle.ts';
import type { Verdict } from '../../games/mines/puzzles/verdict.ts';
import { at, bilingual, type Figure, type Language, percent } from '../language.ts';
import { patternTitles, tierTitles } from './pattern-titles.ts';
import { minesPhrases } from './words.ts';

/** On a screen a cell is named by its mark. Where `cell` is given, it is named by its coordinates. */
export const puzzleWords = bilingual(
  {
    findSafe: 'Open a cell that is certainly safe.',
    findGuess: 'No cell is certainly safe. Make the best guess.',
    headings: {
      right: 'Right',
      unproved: 'That could be a mine',
      mine: 'That is a mine',
      'poor-guess': 'There is a better guess',
      'gave-up': 'The answer',
    },
    unproved: (cell?: string) =>
      `The layout shown fits every number, and has a mine ${cell ? `at ${cell}` : 'where you opened'}.`,
    mine: (cell?: string) =>
      `Every layout that fits the numbers has a mine ${cell ? `at ${cell}` : 'there'}, like the one shown.`,
    safe: (cell?: string) => `${cell ?? 'A cell with a tick'} is certainly safe.`,
    yourGuess: (risk: string) => `Yours, at ${risk} risk, wins less often.`,
    sameRisk: 'Yours is just as risky, but tells you less.',
    bestGuess: (risk: string, wins: string, cell?: string) =>
      `${cell ?? 'The marked cell'}, at ${risk} risk, wins ${wins} of games with best play.`,
    fiftyFifty: 'No number can ever settle a 50/50, so take it now.',
    notSafest: 'It is not the safest cell, but it leaves the best chances for what follows.',
    rated: (rating: number) => `rated about ${rating}`,
    boardHelp: 'Arrow keys move. Enter opens a cell as your answer. F sets a flag as a note.',
    legend: {
      mine: 'mine',
      hit: 'your cell',
      safe: 'safe',
      best: 'best guess',
      chance: 'chance of a mine, in %',
    },
  },
  {
    findSafe: 'Buka petak yang pasti aman.',
    findGuess: 'Tidak ada petak yang pasti aman. Pilih tebakan terbaik.',
    headings: {
      right: 'Benar',
      unproved: 'Itu bisa saja ranjau',
      mine: 'Itu ranjau',
      'poor-guess': 'Ada tebakan yang lebih baik',
      'gave-up': 'Jawabannya',
    },
    unproved: (cell) =>
      `Susunan ini cocok dengan semua angka, dan ada ranjau di ${cell ?? 'petak yang kamu buka'}.`,
    mine: (cell) =>
      `Di semua susunan yang cocok dengan angkanya, ${cell ?? 'petak itu'} berisi ranjau. Ini salah satunya.`,
    safe: (cell) => `${cell ?? 'Petak bercentang'} pasti aman.`,
    yourGuess: (risk) => `Pilihanmu (risiko ${risk}) lebih jarang menang.`,
    sameRisk: 'Pilihanmu sama risikonya, tetapi infonya lebih sedikit.',
    bestGuess: (risk, wins, cell) =>
      `${cell ?? 'Petak yang disorot'} berisiko ${risk}, dan berpeluang menang ${wins} jika main sempurna.`,
    fiftyFifty: 'Tidak ada angka yang bisa memastikan 50/50, jadi tebak sekarang saja.',
    notSafest: 'Bukan petak yang paling aman, tetapi paling menguntungkan untuk langkah berikutnya.',
    rated: (rating) => `rating sekitar ${rating}`,
    boardHelp:
      'Tombol panah untuk berpindah. Enter membuka petak sebagai jawabanmu. F memasang bendera sebagai catatan.',
    legend: {
      mine: 'ranjau',
      hit: 'pilihanmu',
      safe: 'aman',
      best: 'tebakan terbaik',
      chance: 'peluang ranjau, dalam %',
    },
  },
);

export function puzzlePrompt({ tier }: Puzzle, language: Language): string {
  return puzzleWords[language][tier === 'guessing' ? 'findGuess' : 'findSafe'];
}

/** `Two numbers: 1-2-1, rated about 950`. */
export function puzzleLabel({ tier, pattern, rating }: Puzzle, language: Language): string {
  return `${tierTitles[language][tier]}: ${patternTitles[language][pattern]}, ${puzzleWords[language].rated(rating)}`;
}

/** What a verdict says under its heading, without the proof. `coordinates` is for plain mode and screen readers. */
export function verdictLines(
  puzzle: Puzzle,
  verdict: Verdict,
  language: Language,
  coordinates = false,
): string[] {
  const words = puzzleWords[language];
  const { kind, cell, answer, probability } = verdict;
  const name = (named: Cell | undefined) => (coordinates && named ? at(named) : undefined);
  const risk = (named: Cell) => probability[cellIndex(puzzle.position, named)];
  const riskLabel = (named: Cell) => percent(risk(named), language, 0);
  const wrong = kind === 'unproved' || kind === 'mine' ? [words[kind](name(cell))] : [];
  if (puzzle.winChance === undefined) return [...wrong, words.safe(name(answer))];
  const isSafest = !probability.some((other) => other > 0 && other < risk(answer) - TIE);
  const yours = (own: Cell) =>
    Math.abs(risk(own) - risk(answer)) < TIE ? words.sameRisk : words.yourGuess(riskLabel(own));
  return [
    ...wrong,
    ...(kind === 'poor-guess' && cell ? [yours(cell)] : []),
    words.bestGuess(riskLabel(answer), percent(puzzle.winChance, language, 0), name(answer)),
    ...(puzzle.pattern === '50-50' ? [words.fiftyFifty] : isSafest ? [] : [words.notSafest]),
  ];
}

/** What the mine counter shows. */
export function minesLeftFigure(position: Puzzle['position'], language: Language): Figure {
  return [minesPhrases[language].minesLeft, `${minesLeft(position)}`];
}
