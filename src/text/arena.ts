import { bilingual, counted, decimal, type Language } from './language.ts';

export const arenaWords = bilingual(
  {
    arena: 'Measure a bot on many seeded games.',
    bot: (names: string) => `a built-in bot: ${names} (the default)`,
    botCommand: 'the command that starts your bot, such as "python3 bot.py"',
    versus: 'a built-in bot to compare with, on the same seeds',
    versusCommand: 'a command to compare with, on the same seeds',
    games: 'how many games; 1000 if left out',
    workers: 'how many games at a time; one for each core if left out',
    seed: 'any text; the same seed gives the same games',
    timeout: "milliseconds for each of a command's answers; 5000 if left out",
    watch: 'show one game move by move: the first, or game number K',
    save: 'save the games as records in this folder',
    only: 'save only the losses, wins or faults',
    repeated: (flag: string) =>
      `${flag} was given more than once, so only the last is used. To compare two bots, give one with --bot or --bot-command, and the other with --versus or --versus-command.`,

    progress: (faults: number) => `games${faults > 0 ? `, ${counted(faults, 'fault')}` : ''}`,
    heading: (game: string, games: number, seed: string) =>
      `${game}: ${counted(games, 'game')}, seed "${seed}"`,
    interrupted: (games: number) => `Interrupted before all ${games} games were played.`,
    winRate: 'win rate',
    meanKills: 'mean kills',
    interval: (low: string, high: string) => `95% interval ${low} to ${high}`,
    perGame: (ms: string) => `${ms} ms a game`,
    optimum: (kills: string) => `Best possible: exactly ${kills} kills on average.`,
    difference: 'Difference',
    points: 'points',
    better: (bot: string) => `${bot} is better.`,
    tooClose: 'These games do not show which is better.',
    cpu: (ms: string) => `CPU time: ${ms} ms a game, on all threads`,
    faulted: (games: number) => `${counted(games, 'game')} ended in a fault`,
    oneBoard: 'Every game was on the same board, so this says nothing about other boards.',
    withoutCommands: ", without the commands' own",
    faults: (kind: string, bot: string, games: number) => `${kind}: ${bot}, in ${counted(games, 'game')}`,
    game: (number: number, seed: string) => `Game ${number}, seed "${seed}"`,
    alsoIn: (games: string, more: number) => `Also in ${games}${more > 0 ? ` and ${more} more` : ''}.`,
    seeFault: (number: number) => `To see it happen, add --watch ${number}.`,
    saved: (games: number, folder: string) => `Saved ${counted(games, 'record')} in ${folder}.`,
    move: (number: number, action: string) => `Move ${number}: ${action}`,
    botWon: 'The bot wins.',
    botLost: 'The bot loses.',
    botEnded: 'The game has ended.',
  },
  {
    arena: 'Ukur kemampuan bot pada banyak permainan dengan seed tetap.',
    bot: (names) => `bot bawaan: ${names} (jika tidak diisi)`,
    botCommand: 'perintah yang menjalankan botmu, misalnya "python3 bot.py"',
    versus: 'bot bawaan sebagai pembanding, dengan seed yang sama',
    versusCommand: 'perintah sebagai pembanding, dengan seed yang sama',
    games: 'jumlah permainan; 1000 jika tidak diisi',
    workers: 'jumlah permainan yang berjalan sekaligus; satu per core CPU jika tidak diisi',
    seed: 'teks bebas; seed yang sama menghasilkan permainan yang sama',
    timeout: 'batas waktu tiap jawaban bot, dalam ms; 5000 jika tidak diisi',
    watch: 'tonton satu permainan langkah demi langkah: yang pertama, atau nomor K',
    save: 'simpan permainan sebagai rekaman di folder ini',
    only: 'simpan hanya losses (kalah), wins (menang), atau faults (kesalahan bot)',
    repeated: (flag) =>
      `${flag} ditulis lebih dari sekali, jadi hanya yang terakhir yang dipakai. Untuk membandingkan dua bot, tulis yang satu dengan --bot atau --bot-command, dan yang lain dengan --versus atau --versus-command.`,

    progress: (faults) => `permainan${faults > 0 ? `, ${faults} kesalahan` : ''}`,
    heading: (game, games, seed) => `${game}: ${games} permainan, seed "${seed}"`,
    interrupted: (games) => `Dihentikan sebelum semua ${games} permainan selesai.`,
    winRate: 'persentase menang',
    meanKills: 'rata-rata kecoak terbasmi',
    interval: (low, high) => `selang kepercayaan 95%: ${low} sampai ${high}`,
    perGame: (ms) => `${ms} ms per permainan`,
    optimum: (kills) => `Hasil terbaik yang mungkin: rata-rata tepat ${kills} kecoak terbasmi.`,
    difference: 'Selisih',
    points: 'poin',
    better: (bot) => `${bot} lebih baik.`,
    tooClose: 'Permainan sebanyak ini belum menunjukkan mana yang lebih baik.',
    cpu: (ms) => `Waktu CPU: ${ms} ms per permainan, di semua thread`,
    faulted: (games) => `${games} permainan berakhir karena kesalahan bot`,
    oneBoard: 'Semua permainan memakai papan yang sama, jadi hasil ini tidak berlaku untuk papan lain.',
    withoutCommands: ', tanpa waktu perintah bot itu sendiri',
    faults: (kind, bot, games) => `${kind}: ${bot}, dalam ${games} permainan`,
    game: (number, seed) => `Permainan ${number}, seed "${seed}"`,
    alsoIn: (games, more) => `Juga dalam ${games}${more > 0 ? ` dan ${more} lainnya` : ''}.`,
    seeFault: (number) => `Untuk melihat kejadiannya, tambahkan --watch ${number}.`,
    saved: (games, folder) => `${games} rekaman disimpan di ${folder}.`,
    move: (number, action) => `Langkah ${number}: ${action}`,
    botWon: 'Bot menang.',
    botLost: 'Bot kalah.',
    botEnded: 'Permainan selesai.',
  },
);

/** A win rate as a percentage, or else mean kills. */
export function scoreFigure(value: number, isRate: boolean, language: Language): string {
  return isRate ? `${decimal(value * 100, 2, language)}%` : decimal(value, 3, language);
}

/** The difference of two such figures, with its sign. That of two rates is in percentage points. */
export function gapFigure(value: number, isRate: boolean, language: Language): string {
  return `${value > 0 ? '+' : ''}${scoreFigure(value, isRate, language).replace('%', '')}`;
}
