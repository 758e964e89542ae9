import { bilingual } from './language.ts';

export const serveWords = bilingual(
  {
    about: 'Play in the browser, served from this computer.',
    port: 'the port to serve on; 0 takes any that is free',
    noOpen: 'only print the address',
    serving: (url: string) => `Petak is at ${url}\nPress Ctrl-C to stop serving.`,
    otherPort: (usual: number) =>
      `Port ${usual} is taken. The browser keeps games by address, so those played there will not show here.`,
    openItYourself: 'No browser could be started. Open the address yourself.',
  },
  {
    about: 'Main di peramban, disajikan dari komputer ini.',
    port: 'porta yang dipakai; 0 berarti porta mana saja yang kosong',
    noOpen: 'cetak alamatnya saja',
    serving: (url) => `Petak ada di ${url}\nTekan Ctrl-C untuk berhenti.`,
    otherPort: (usual) =>
      `Porta ${usual} sedang dipakai. Peramban menyimpan permainan menurut alamat, jadi permainan di sana tidak tampil di sini.`,
    openItYourself: 'Peramban tidak bisa dijalankan. Buka sendiri alamat itu.',
  },
);
