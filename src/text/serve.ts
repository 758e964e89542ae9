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
    about: 'Main di browser, dengan server di komputer ini.',
    port: 'port yang dipakai; 0 berarti port mana saja yang kosong',
    noOpen: 'tampilkan alamatnya saja',
    serving: (url) => `Petak ada di ${url}\nTekan Ctrl-C untuk berhenti.`,
    otherPort: (usual) =>
      `Port ${usual} sedang dipakai. Browser menyimpan permainan per alamat, jadi permainan dari port itu tidak akan muncul di sini.`,
    openItYourself: 'Browser tidak bisa dibuka otomatis. Buka sendiri alamat di atas.',
  },
);
