import { type BoardPace, secondsToShare } from '../../games/mines/review/pace.ts';
import type { MinesMove, MinesReview } from '../../games/mines/review/review.ts';
import type { SlowMove } from '../../games/mines/review/slow-moves.ts';
import type { StepFindings } from '../../games/mines/review/step-findings.ts';
import { at, bilingual, counted, type Language, secondsLabel } from '../language.ts';
import { patternTitles } from './pattern-titles.ts';

/** What a review says of where the time and the clicks went. The game may be anybody's, so it never says "you". */
export const speedWords = bilingual(
  {
    title: 'Speed',
    key: 'pace',
    pace: 'Pace',
    paceGraph: 'The share of the board that was solved, second by second',
    solved: 'Solved',
    thisGame: 'This game',
    best: 'Best game',
    difference: 'Difference',
    noBest: 'The history has no other unassisted win at this level to compare with.',
    slower: (gap: string, best: string) => `${gap} slower than the best game in the history, ${best}.`,
    faster: (gap: string, best: string) => `${gap} faster than the next best game in the history, ${best}.`,
    behind: (share: string, gap: string, best: string) =>
      `With ${share} solved, this game was ${gap} behind the best game in the history, which took ${best}.`,
    ahead: (share: string, gap: string, best: string) =>
      `With ${share} solved, this game was ${gap} ahead of the best game in the history, which took ${best}.`,
    lostInAll: (pauses: number, lost: string) =>
      `${counted(pauses, 'pause')} cost ${lost}, beyond the usual time for a move in this game.`,
    lostAt: (lost: string, move: number) => `${lost} lost before move ${move}`,
    paused: (time: string, lost: string) => `This move took ${time}, which is ${lost} more than usual.`,
    noSafeCell: 'No cell could be proved safe.',
    fiftyFifty: 'No cell could be proved safe, and there was a 50/50.',
    pattern: (name: string) => `The pattern near this move: ${name}.`,
    playedNearest: 'No provably safe cell was nearer.',
    nearest: (cell: string, cells: number, pattern: string) =>
      `The nearest provably safe cell was ${cell}, ${counted(cells, 'cell')} from the move before. Its pattern: ${pattern}.`,
    wasted: (clicks: number, cells: string) =>
      `${counted(clicks, 'click')} changed nothing since the move before${cells && `, at ${cells}`}.`,
    unusedFlag: 'No chord ever used this flag.',
    counters: 'Counters',
    onBoard: 'On the board',
    pointer: 'Pointer',
    noPath:
      'This record does not hold the pointer, so its path and the places of wasted clicks are unknown. Import the replay again to add them.',
  },
  {
    title: 'Kecepatan',
    key: 'laju',
    pace: 'Laju',
    paceGraph: 'Bagian papan yang sudah tuntas, dari detik ke detik',
    solved: 'Tuntas',
    thisGame: 'Permainan ini',
    best: 'Rekor',
    difference: 'Selisih',
    noBest: 'Di riwayat belum ada kemenangan lain tanpa bantuan di tingkat ini sebagai pembanding.',
    slower: (gap, best) => `${gap} lebih lambat daripada rekor di riwayat, ${best}.`,
    faster: (gap, best) => `${gap} lebih cepat daripada permainan terbaik lainnya di riwayat, ${best}.`,
    behind: (share, gap, best) =>
      `Saat ${share} papan tuntas, permainan ini tertinggal ${gap} dari rekor di riwayat (${best}).`,
    ahead: (share, gap, best) =>
      `Saat ${share} papan tuntas, permainan ini unggul ${gap} dari rekor di riwayat (${best}).`,
    lostInAll: (pauses, lost) =>
      `${pauses} jeda menghabiskan ${lost}, di luar waktu yang biasa terpakai per langkah di permainan ini.`,
    lostAt: (lost, move) => `${lost} terbuang sebelum langkah ${move}`,
    paused: (time, lost) => `Langkah ini makan waktu ${time}, yaitu ${lost} lebih lama dari biasanya.`,
    noSafeCell: 'Tidak ada petak yang pasti aman.',
    fiftyFifty: 'Tidak ada petak yang pasti aman, dan ada tebakan 50/50.',
    pattern: (name) => `Pola di sekitar langkah ini: ${name}.`,
    playedNearest: 'Tidak ada petak pasti aman yang lebih dekat.',
    nearest: (cell, cells, pattern) =>
      `Petak terdekat yang pasti aman adalah ${cell}, ${cells} petak dari langkah sebelumnya. Polanya: ${pattern}.`,
    wasted: (clicks, cells) =>
      `Ada ${clicks} klik sia-sia sejak langkah sebelumnya${cells && `, di ${cells}`}.`,
    unusedFlag: 'Bendera ini tidak pernah dipakai untuk menyapu.',
    counters: 'Angka permainan',
    onBoard: 'Tampilkan di papan',
    pointer: 'Penunjuk',
    noPath:
      'Rekaman ini tidak memuat jejak penunjuk, jadi geraknya dan letak klik sia-sia tidak diketahui. Impor lagi rekamannya untuk melengkapinya.',
  },
);

const MOST_CELLS_NAMED = 4;
const QUARTERS = [0.25, 0.5, 0.75, 1];

const msLabel = (ms: number, language: Language) => secondsLabel(ms / 1000, language);
export const shareLabel = (share: number) => `${Math.floor(share * 100 + 1e-9)}%`;

export function pauseTotal({ slowMoves }: MinesReview, language: Language): string {
  const say = speedWords[language];
  const lost = slowMoves.reduce((sum, { lostMs }) => sum + lostMs, 0);
  return say.lostInAll(slowMoves.length, msLabel(lost, language));
}

/** A pause in a list. It names no cell, so it gives away no answer. */
export function pauseLabel({ lostMs, step }: SlowMove & { step: number }, language: Language): string {
  return speedWords[language].lostAt(msLabel(lostMs, language), step + 1);
}

/** What was on the board during the pause before a move. */
export function pauseReasons(
  { pattern, nearestSafe }: SlowMove,
  move: MinesMove,
  language: Language,
): string[] {
  const say = speedWords[language];
  const titles = patternTitles[language];
  if (!pattern) return [];
  if (!nearestSafe) return [pattern === '50-50' ? say.fiftyFifty : say.noSafeCell];
  const { cell, distance } = nearestSafe;
  const wasPlayed = at(cell) === at(move.cell) && move.grade === 'safe';
  return [
    say.pattern(titles[pattern]),
    wasPlayed ? say.playedNearest : say.nearest(at(cell), Math.round(distance), titles[nearestSafe.pattern]),
  ];
}

/** What a step cost in time and clicks, a line for each finding. With `hidesAnswer` it names no safe cell. */
export function stepNotes(
  { pause, wasted, placesUnusedFlag }: StepFindings,
  move: MinesMove | undefined,
  language: Language,
  hidesAnswer = false,
): string[] {
  const say = speedWords[language];
  const cells = [...new Set(wasted.flatMap(({ cell }) => (cell ? [at(cell)] : [])))];
  const named = cells.length > MOST_CELLS_NAMED ? '' : cells.join(', ');
  const reasons = pause && move && !hidesAnswer ? pauseReasons(pause, move, language) : [];
  return [
    pause && [say.paused(msLabel(pause.ms, language), msLabel(pause.lostMs, language)), ...reasons].join(' '),
    wasted.length > 0 && say.wasted(wasted.length, named),
    placesUnusedFlag && say.unusedFlag,
  ].filter((line) => typeof line === 'string');
}

/** How a game compares with the best, at the share of the board that it reached. */
export function paceVerdict(game: BoardPace, best: BoardPace | undefined, language: Language): string {
  const say = speedWords[language];
  if (!best) return say.noBest;
  const share = game.pace.length / game.bbbv;
  const gap = (secondsToShare(game, share) ?? 0) - (secondsToShare(best, share) ?? 0);
  const times = [secondsLabel(Math.abs(gap), language), secondsLabel(best.seconds, language)] as const;
  if (share === 1) return gap >= 0 ? say.slower(...times) : say.faster(...times);
  return (gap >= 0 ? say.behind : say.ahead)(shareLabel(share), ...times);
}

/** The time at each quarter of the board that the game reached, under a row of headings. */
export function paceTable(game: BoardPace, best: BoardPace | undefined, language: Language): string[][] {
  const say = speedWords[language];
  const label = (seconds: number) => secondsLabel(seconds, language);
  const rows = QUARTERS.flatMap((share) => {
    const [own, other] = [secondsToShare(game, share), best && secondsToShare(best, share)];
    if (own === undefined) return [];
    const compared =
      other === undefined ? [] : [label(other), (own < other ? '-' : '+') + label(Math.abs(own - other))];
    return [[shareLabel(share), label(own), ...compared]];
  });
  return rows.length === 0
    ? []
    : [[say.solved, say.thisGame, ...(best ? [say.best, say.difference] : [])], ...rows];
}
