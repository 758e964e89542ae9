import { bilingual } from './language.ts';

/** The help of `petak league`. Its report's words load with the command. */
export const leagueHelp = bilingual(
  {
    league: 'Rank many bots on the same games. They run with your permissions.',
    bots: "a bot's file, a folder of bots, or random, greedy or best",
    bot: 'one more built-in bot; may be repeated',
    botCommand: 'one more bot, as the command that starts it; may be repeated',
    versus: 'the built-in bot to measure gaps from; the optimum or best if left out',
    versusCommand: 'a command to measure gaps from',
    save: "save each bot's faults and losses in this folder",
    only: 'save only the losses, wins or faults',
    csv: 'also write the table to this file, for a spreadsheet',
    perGame: "with --json, add every game's result",
  },
  {
    league: 'Susun peringkat banyak bot pada permainan yang sama. Bot berjalan dengan hak aksesmu.',
    bots: 'file bot, folder berisi bot, atau random, greedy, atau best',
    bot: 'tambahkan satu bot bawaan; boleh diulang',
    botCommand: 'tambahkan satu bot, berupa perintah yang menjalankannya; boleh diulang',
    versus: 'bot bawaan sebagai patokan selisih; hasil optimum atau best jika tidak diisi',
    versusCommand: 'perintah sebagai patokan selisih',
    save: 'simpan kesalahan dan kekalahan tiap bot di folder ini',
    only: 'simpan hanya losses (kalah), wins (menang), atau faults (kesalahan bot)',
    csv: 'tulis juga tabelnya ke file ini, untuk spreadsheet',
    perGame: 'bersama --json, sertakan hasil setiap permainan',
  },
);
