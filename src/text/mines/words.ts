import type { Outcome } from '../../core/game.ts';
import { minesLeft } from '../../games/mines/position.ts';
import { efficiency, estimateSeconds, totalClicks } from '../../games/mines/rates.ts';
import type { MinesEvent } from '../../games/mines/state.ts';
import type { MinesTypes } from '../../games/mines/types.ts';
import type { Match } from '../../records/match.ts';
import type { Finished, GameWords } from '../game-words.ts';
import {
  at,
  type Bilingual,
  bilingual,
  counted,
  decimal,
  type EventPhrases,
  type Language,
  listed,
  rateLabel,
  sayEvent,
  secondsLabel,
} from '../language.ts';
import { minesScoreWords } from './score.ts';

const events = bilingual<EventPhrases<MinesEvent>>(
  {
    opened: ({ cells }) => `Opened ${counted(cells.length, 'cell')}.`,
    flagged: ({ cell }) => `Flagged ${at(cell)}.`,
    unflagged: ({ cell }) => `Took the flag off ${at(cell)}.`,
    exploded: () => 'Boom!',
  },
  {
    opened: ({ cells }) => `${cells.length} petak terbuka.`,
    flagged: ({ cell }) => `${at(cell)} ditandai.`,
    unflagged: ({ cell }) => `Bendera di ${at(cell)} dicabut.`,
    exploded: () => 'Duar!',
  },
);

export const minesPhrases = bilingual(
  {
    name: 'Minesweeper',
    tagline: 'Open every cell that hides no mine.',
    rules: [
      'Open every cell that hides no mine. Opening a mine loses.',
      'A number counts the mines in the 8 cells around it. A 0 opens its neighbours by itself.',
      'A flag marks a cell that you take for a mine, and keeps it shut. Flags are never required.',
      'A chord on a number with exactly that many flags around it opens its other neighbours.',
      '3BV is the fewest clicks that clear a board. 3BV/s is your speed, and efficiency your 3BV for each click.',
    ],
    minesLeft: 'Mines left',
    time: 'Time',
    clicks: 'Clicks',
    clickRate: 'Clicks/s',
    efficiency: 'Efficiency',
    estimated: 'Estimated time',
    won: 'You win!',
    lost: 'You lose.',
    stopped: 'You stopped the game.',
    cleared: 'Every safe cell is open.',
    hit: (cells: string[]) =>
      `There ${cells.length > 1 ? 'were mines' : 'was a mine'} at ${listed(cells, 'and')}.`,
    chord: (number: string, cell: string, flags: string[]) =>
      `The chord on the ${number} at ${cell} trusted ${flags.length > 1 ? 'wrong flags' : 'a wrong flag'} at ${listed(flags, 'and')}.`,
  },
  {
    name: 'Minesweeper',
    tagline: 'Buka semua petak yang tidak berisi ranjau.',
    rules: [
      'Buka semua petak yang tidak berisi ranjau. Kalau membuka ranjau, kamu kalah.',
      'Angka menunjukkan jumlah ranjau di 8 petak sekelilingnya. Angka 0 otomatis membuka tetangganya.',
      'Pasang bendera di petak yang kamu duga berisi ranjau supaya tidak terbuka. Bendera tidak wajib.',
      'Kalau bendera di sekeliling angka sudah pas, sapu angka itu untuk membuka tetangganya yang lain.',
      '3BV adalah jumlah klik paling sedikit untuk menuntaskan papan. 3BV/s adalah kecepatanmu, dan efisiensi adalah 3BV per klik.',
    ],
    minesLeft: 'Sisa ranjau',
    time: 'Waktu',
    clicks: 'Klik',
    clickRate: 'Klik/dtk',
    efficiency: 'Efisiensi',
    estimated: 'Perkiraan waktu',
    won: 'Kamu menang!',
    lost: 'Kamu kalah.',
    stopped: 'Kamu menghentikan permainan.',
    cleared: 'Semua petak aman sudah terbuka.',
    hit: (cells) => `Ada ranjau di ${listed(cells, 'dan')}.`,
    chord: (number, cell, flags) =>
      `Sapuan pada angka ${number} di ${cell} mengandalkan bendera yang salah di ${listed(flags, 'dan')}.`,
  },
);

/** Time, 3BV and 3BV/s, as label and value. */
export function minesFigures(
  { ms, score }: Pick<Finished<MinesTypes>, 'ms' | 'score'>,
  language: Language,
): [string, string][] {
  const { bbbv, solvedBbbv = 0 } = score;
  const words = minesPhrases[language];
  const figures: [string, string][] = [[words.time, secondsLabel(ms / 1000, language)]];
  if (bbbv !== undefined) figures.push(['3BV', solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}`]);
  if (ms > 0) figures.push(['3BV/s', decimal((solvedBbbv * 1000) / ms, 2, language)]);
  return figures;
}

/** The timer: whole seconds during play, and hundredths once the game has ended. */
export function timerFace(ms: number, outcome: Outcome, language: Language): string {
  return outcome === 'unfinished' ? `${Math.floor(ms / 1000)}` : decimal(ms / 1000, 2, language);
}

/** An ended game's figures: those above, its clicks, and after a loss the time that it was heading for. */
export function endFigures(match: Match<MinesTypes>, language: Language): [string, string][] {
  const words = minesPhrases[language];
  const { ms, outcome } = match;
  const score = match.score();
  const clicks = totalClicks(match.clicks, match.record.entries);
  const share = efficiency(score, clicks);
  const estimate = outcome === 'lost' && ms > 0 ? estimateSeconds(score, ms / 1000) : null;
  const figures = minesFigures({ ms, score }, language);
  if (share !== null) figures.push([words.clicks, `${clicks}`], [words.efficiency, rateLabel(share)]);
  if (estimate !== null) figures.push([words.estimated, secondsLabel(estimate, language)]);
  return figures;
}

export function sayMinesEvents(list: readonly MinesTypes['event'][], language: Language): string[] {
  return list.map((event) => sayEvent(events[language], event));
}

function wordsIn(language: Language): GameWords<MinesTypes> {
  const words = minesPhrases[language];
  return {
    name: words.name,
    tagline: words.tagline,
    rules: words.rules,
    ...minesScoreWords(language),
    status: (position, outcome) => [`${words.minesLeft}: ${minesLeft(position, outcome)}`],
    ending({ outcome, position, reveal: { hit, chord } }) {
      if (outcome === 'won') return { title: words.won, lines: [words.cleared] };
      if (outcome === 'stopped') return { title: words.stopped, lines: [] };
      const lines = [words.hit(hit.map(at))];
      if (chord) {
        const [x, y] = chord.cell;
        lines.push(words.chord(position.rows[y][x], at(chord.cell), chord.wrongFlags.map(at)));
      }
      return { title: words.lost, lines };
    },
  };
}

export const minesWords: Bilingual<GameWords<MinesTypes>> = bilingual(wordsIn('en'), wordsIn('id'));
