import type { Outcome } from '../core/game.ts';
import type { GameName } from '../games/list.ts';
import { raceRules } from '../games/races.ts';
import { gameWords } from './games.ts';
import { bilingual, clockFace, counted, type Language, secondsLabel } from './language.ts';
import { levelLabel } from './names.ts';

/** What both front ends say about a race. */
export const raceWords = bilingual(
  {
    title: 'Race',
    room: 'Room',
    round: (number: number) => `Round ${number}`,
    racers: 'Racers',
    watchers: (names: string) => `Watching: ${names}`,
    standings: 'Standings',
    columns: { place: 'Place', name: 'Name', result: 'Result', points: 'Points' },
    you: 'you',
    host: 'host',
    bot: 'bot',
    away: 'away',
    frozenTag: 'frozen',
    kills: (count: number) => counted(count, 'kill'),
    points: (count: number) => `${count} pt`,
    hits: (count: number) => counted(count, 'mine'),
    limit: (clock: string) => `limit ${clock}`,
    timeLeft: (clock: string) => `${clock} left`,
    place: (place: number, of: number) => `Place ${place} of ${of}`,
    firstToClear:
      'Everyone gets the same board. The first to clear it wins, and a mine freezes you for 3 seconds.',
    mostKills: 'Everyone gets the same start. The most kills within the time limit win.',
    pointsNote: 'Each round gives a point for every racer you beat.',
    joining: 'Joining…',
    preparing: 'Finding a board…',
    noBoard: 'No board of this kind was found that needs no guess. Try fewer mines.',
    waitingForHost: (host: string) => `${host} will start the next round.`,
    waitingForPlayers: (here: number, wanted: number) =>
      `The race starts when ${wanted} have joined. So far: ${here}.`,
    waitingForOthers: 'Your game is over. The others are still racing.',
    cleared: 'You cleared the board! The others are still racing.',
    watchingRound: 'This round began without you. You will be in the next.',
    getReady: 'Get ready',
    go: 'Go!',
    frozen: (seconds: number) => `A mine! Frozen for ${seconds} s`,
    youWin: 'You win!',
    winners: (names: string, count: number) => `${names} ${count > 1 ? 'share first place' : 'wins'}`,
    draw: 'A draw',
    connection: {
      reconnecting: 'The connection is lost. Trying again; your game goes on.',
      lost: 'The server does not answer.',
      'room-gone': 'The room is no longer on the server.',
      'server-stopped': 'The server has stopped.',
      'no-such-room': 'There is no room with this code. Check the code, or make a room.',
      'room-full': 'This room is full.',
      'server-full': 'The server is full. Try again later.',
      'other-version': 'The server runs another version of Petak. Reload the page, or install that version.',
      'bad-message': 'The server refused what this device sent, and disconnected it.',
      'too-fast': 'This device sent too much too fast, and was disconnected.',
      replaced: 'You have joined this room from another window. Continue there.',
    },
    reconnected: 'Connected again.',
    playOn: 'You can finish this game on your own.',
    server: {
      unreachable:
        'The server cannot be reached. Check the address and the network, and that "petak web" is running.',
      'static-host':
        'This address has no race server. Run "petak web --lan" on one computer, and use the address that it prints.',
      'unknown-host':
        'The server does not know this name for itself. Use the address that it printed, or start it with --origin and this address.',
      'other-version':
        'The server runs another version of Petak. Close every Petak tab and open it again, or install that version.',
    },
  },
  {
    title: 'Balapan',
    room: 'Ruang',
    round: (number) => `Ronde ${number}`,
    racers: 'Peserta',
    watchers: (names) => `Penonton: ${names}`,
    standings: 'Klasemen',
    columns: { place: 'Posisi', name: 'Nama', result: 'Hasil', points: 'Poin' },
    you: 'kamu',
    host: 'tuan rumah',
    bot: 'bot',
    away: 'terputus',
    frozenTag: 'beku',
    kills: (count) => `${count} kecoak`,
    points: (count) => `${count} poin`,
    hits: (count) => `${count} ranjau`,
    limit: (clock) => `batas ${clock}`,
    timeLeft: (clock) => `${clock} lagi`,
    place: (place, of) => `Ke-${place} dari ${of}`,
    firstToClear:
      'Semua mendapat papan yang sama. Yang selesai duluan menang. Kalau kena ranjau, kamu beku 3 detik.',
    mostKills:
      'Semua mulai dari posisi yang sama. Yang membasmi kecoak terbanyak sebelum waktu habis menang.',
    pointsNote: 'Di tiap ronde, kamu mendapat satu poin untuk setiap lawan yang kamu kalahkan.',
    joining: 'Sedang bergabung…',
    preparing: 'Mencari papan…',
    noBoard: 'Papan tanpa tebakan untuk pilihan ini tidak ditemukan. Coba kurangi ranjaunya.',
    waitingForHost: (host) => `Menunggu ${host} memulai balapan.`,
    waitingForPlayers: (here, wanted) =>
      `Balapan dimulai setelah ada ${wanted} peserta. Sekarang baru ${here}.`,
    waitingForOthers: 'Permainanmu sudah selesai. Yang lain masih bermain.',
    cleared: 'Papanmu tuntas! Yang lain masih bermain.',
    watchingRound: 'Ronde ini sudah berjalan. Kamu ikut di ronde berikutnya.',
    getReady: 'Bersiap',
    go: 'Mulai!',
    frozen: (seconds) => `Kena ranjau! Beku ${seconds} dtk`,
    youWin: 'Kamu menang!',
    winners: (names, count) => `${names} ${count > 1 ? 'juara bersama' : 'menang'}`,
    draw: 'Seri',
    connection: {
      reconnecting: 'Koneksi terputus. Sedang menyambung lagi; permainanmu tetap jalan.',
      lost: 'Server tidak menjawab.',
      'room-gone': 'Ruang ini sudah tidak ada di server.',
      'server-stopped': 'Server sudah dimatikan.',
      'no-such-room': 'Tidak ada ruang dengan kode ini. Periksa kodenya, atau buat ruang baru.',
      'room-full': 'Ruang ini sudah penuh.',
      'server-full': 'Server sedang penuh. Coba lagi nanti.',
      'other-version':
        'Server memakai versi Petak yang berbeda. Muat ulang halaman ini, atau pasang versi yang sama.',
      'bad-message': 'Server menolak kiriman dari perangkat ini dan memutus koneksinya.',
      'too-fast': 'Perangkat ini mengirim terlalu banyak pesan, jadi koneksinya diputus.',
      replaced: 'Kamu masuk ke ruang ini dari jendela lain. Lanjutkan di sana.',
    },
    reconnected: 'Sudah tersambung lagi.',
    playOn: 'Permainan ini boleh kamu selesaikan sendiri.',
    server: {
      unreachable:
        'Server tidak bisa dihubungi. Periksa alamat dan jaringannya, dan pastikan "petak web" masih berjalan.',
      'static-host':
        'Di alamat ini tidak ada server balapan. Jalankan "petak web --lan" di satu komputer, lalu pakai alamat yang muncul.',
      'unknown-host':
        'Server tidak mengenali nama ini. Pakai alamat yang ditampilkannya, atau jalankan server dengan --origin dan alamat ini.',
      'other-version':
        'Server memakai versi Petak yang berbeda. Tutup semua tab Petak lalu buka lagi, atau pasang versi yang sama.',
    },
  },
);

/** `Minesweeper Beginner, no-guess · limit 10:00` */
export function planLabel(
  plan: { game: GameName; level: string; seconds: number },
  language: Language,
): string {
  const limit = raceWords[language].limit(clockFace(plan.seconds * 1000));
  return `${gameWords(plan.game, language).name} ${levelLabel(plan.level, language)} · ${limit}`;
}

/** A winner's time, or else how much of the `goal` a racer has, or without one their kills. */
export function racerResultLabel(
  { outcome, ms, score }: { outcome: Outcome; ms: number; score: number },
  goal: number | undefined,
  language: Language,
): string {
  if (outcome === 'won') return secondsLabel(ms / 1000, language);
  return goal === undefined ? raceWords[language].kills(score) : `${Math.floor((100 * score) / goal)}%`;
}

export function howToWin(game: GameName, language: Language): string {
  return raceWords[language][raceRules(game).rankedBy === 'time' ? 'firstToClear' : 'mostKills'];
}

/** A game's rules in a race. A race for time replaces the first rule, which says how the game is won and lost. */
export function rulesInRace(game: GameName, language: Language): string[] {
  const { rules } = gameWords(game, language);
  return [howToWin(game, language), ...rules.slice(raceRules(game).rankedBy === 'time' ? 1 : 0)];
}
