import type { Problem } from '../core/error.ts';
import { explain } from './explain.ts';
import { bilingual, counted, type Language } from './language.ts';

/** Why something in a folder of bots is not a bot. */
export type SkipReason = 'system' | 'not-a-program' | 'archive' | 'source' | 'no-program' | 'many-programs';

/** Why something that was handed in as a bot cannot be started. */
export type StartError =
  | { kind: 'command-lines'; file: string; lines: number }
  | { kind: 'no-interpreter'; name: string }
  | { kind: 'other-system' }
  | { kind: 'unreadable'; reason: string }
  | { kind: 'bad-file'; problem: Problem }
  | { kind: 'exited'; errorOutput: string };

type StartErrorPhrases = {
  readonly [K in StartError['kind']]: (error: StartError & { kind: K }) => string;
};

const startErrors = bilingual<StartErrorPhrases>(
  {
    'command-lines': ({ file, lines }) =>
      `${file} must hold one line, the command that starts the bot, but holds ${lines}.`,
    'no-interpreter': ({ name }) => `It needs ${name}, which is not installed or not on the PATH.`,
    'other-system': () => 'It was compiled for another operating system. Compile it again on this one.',
    'bad-file': ({ problem }) => explain(problem, 'en'),
    unreadable: ({ reason }) => `It cannot be read (${reason}).`,
    exited: ({ errorOutput }) =>
      errorOutput || 'It exits at once and prints no error. A bot reads lines until its input ends.',
  },
  {
    'command-lines': ({ file, lines }) =>
      `${file} harus berisi satu baris, yaitu perintah yang menjalankan bot, tetapi isinya ${lines} baris.`,
    'no-interpreter': ({ name }) =>
      `Bot ini memerlukan ${name}, yang belum terpasang atau tidak ada di PATH.`,
    'other-system': () => 'Bot ini dikompilasi untuk sistem operasi lain. Kompilasi ulang di komputer ini.',
    'bad-file': ({ problem }) => explain(problem, 'id'),
    unreadable: ({ reason }) => `File-nya tidak bisa dibaca (${reason}).`,
    exited: ({ errorOutput }) =>
      errorOutput ||
      'Bot langsung berhenti tanpa pesan error. Bot seharusnya terus membaca baris sampai input habis.',
  },
);

export const leagueWords = bilingual(
  {
    passedOver: (name: string, reason: string) => `Skipped ${name}: ${reason}.`,
    reasons: {
      system: 'hidden, or made by a system or a tool',
      'not-a-program': 'not a .py, .js or .mjs file, nor an executable',
      archive: 'an archive; unpack it first',
      source: 'another language; put it in a folder, with the command that starts it in command.txt',
      'no-program': 'the folder holds no program and no command.txt',
      'many-programs':
        'the folder holds several programs; name one of them bot or main, add a command.txt, or give this folder itself',
    } satisfies Record<SkipReason, string>,
    rank: 'Rank',
    bot: 'Bot',
    games: 'Games',
    winRate: 'Win rate',
    meanKills: 'Mean kills',
    interval: '95% interval',
    gap: 'Gap',
    faults: 'Faults',
    tied: 'Too close to',
    range: (low: string, high: string) => `${low} to ${high}`,
    dropped: 'dropped',
    gapToOptimum: (kills: string) => `Gap: to the best possible, exactly ${kills} kills on average.`,
    gapToBot: (bot: string, result: string) => `Gap: to ${bot}, which scored ${result} on the same games.`,
    tiedNote: 'Too close to: the ranks that these games cannot tell from this bot. More games may.',
    notStarted: (bot: string) => `${bot} could not start:`,
    wasDropped: (bot: string, games: number) =>
      `${bot} was dropped: it hung or crashed in each of its first ${counted(games, 'game')}.`,
    notRanked: (bots: string) => `Could not start, and not ranked: ${bots}.`,
    notPlayed: (bots: string) => `No game finished yet: ${bots}.`,
    errorOutput: 'Its standard error:',
    moreFaults: (count: number) => `And ${counted(count, 'more fault')}.`,
    csvWritten: (file: string) => `Wrote the table to ${file}.`,
  },
  {
    passedOver: (name, reason) => `${name} dilewati: ${reason}.`,
    reasons: {
      system: 'tersembunyi, atau buatan sistem atau aplikasi',
      'not-a-program': 'bukan file .py, .js, atau .mjs, dan bukan program siap jalan',
      archive: 'berupa arsip; ekstrak dulu',
      source: 'bahasa lain; taruh di dalam folder, dan tulis perintah untuk menjalankannya di command.txt',
      'no-program': 'folder ini tidak berisi program maupun command.txt',
      'many-programs':
        'folder ini berisi beberapa program; namai salah satunya bot atau main, tambahkan command.txt, atau sebutkan folder ini langsung',
    },
    rank: 'No.',
    bot: 'Bot',
    games: 'Main',
    winRate: 'Menang',
    meanKills: 'Terbasmi',
    interval: 'Selang 95%',
    gap: 'Selisih',
    faults: 'Kesalahan',
    tied: 'Imbang dengan',
    range: (low, high) => `${low} s.d. ${high}`,
    dropped: 'gugur',
    gapToOptimum: (kills) =>
      `Selisih: dari hasil terbaik yang mungkin, rata-rata tepat ${kills} kecoak terbasmi.`,
    gapToBot: (bot, result) => `Selisih: dari ${bot} pada permainan yang sama, yang hasilnya ${result}.`,
    tiedNote:
      'Imbang dengan: peringkat yang belum bisa dibedakan dari bot ini. Tambah jumlah permainan untuk memastikannya.',
    notStarted: (bot) => `${bot} tidak bisa dijalankan:`,
    wasDropped: (bot, games) => `${bot} gugur: macet atau crash di semua ${games} permainan pertamanya.`,
    notRanked: (bots) => `Tidak bisa dijalankan, jadi tidak masuk peringkat: ${bots}.`,
    notPlayed: (bots) => `Belum menyelesaikan satu permainan pun: ${bots}.`,
    errorOutput: 'Isi stderr-nya:',
    moreFaults: (count) => `Dan ${count} kesalahan lainnya.`,
    csvWritten: (file) => `Tabel ditulis ke ${file}.`,
  },
);

export function startErrorText(error: StartError, language: Language): string {
  // The kind chose the phrase, so the error has the shape that the phrase takes.
  return startErrors[language][error.kind](error as never);
}
