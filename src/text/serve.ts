import { bilingual } from './language.ts';

export const serveWords = bilingual(
  {
    about: 'Play and race in the browser, served from this computer.',
    port: 'the port to serve on; 0 takes any that is free',
    noOpen: 'only print the address',
    serving: (url: string) => `Petak is at ${url}`,
    stop: 'Press Ctrl-C to stop serving.',
    lan: 'serve other devices on this network too',
    host: 'the address of this computer to serve on',
    origin: "a further address at which people reach the server, such as a proxy's; may be repeated",
    loopbackOnly: 'Only this computer can reach it. "petak web --lan" serves other devices too.',
    scan: 'Scan the code, or type the address, on any device on the same network.',
    others: (urls: string) => `If that does not open, check the firewall, or try ${urls}`,
    local: (url: string) => `On this computer: ${url}`,
    otherPort: (usual: number) =>
      `Port ${usual} is taken. The browser keeps games by address, so those played there will not show here.`,
    openItYourself: 'No browser could be started. Open the address yourself.',
  },
  {
    about: 'Main dan balapan di browser, dengan server di komputer ini.',
    port: 'port yang dipakai; 0 berarti port mana saja yang kosong',
    noOpen: 'tampilkan alamatnya saja',
    serving: (url) => `Petak ada di ${url}`,
    stop: 'Tekan Ctrl-C untuk berhenti.',
    lan: 'layani juga perangkat lain di jaringan ini',
    host: 'alamat komputer ini yang dipakai server',
    origin: 'alamat lain untuk membuka server, misalnya alamat proxy; boleh diulang',
    loopbackOnly: 'Hanya bisa dibuka dari komputer ini. Untuk perangkat lain, jalankan "petak web --lan".',
    scan: 'Pindai kodenya, atau ketik alamatnya, di perangkat mana pun dalam jaringan yang sama.',
    others: (urls) => `Kalau tidak terbuka, periksa firewall, atau coba ${urls}`,
    local: (url) => `Di komputer ini: ${url}`,
    otherPort: (usual) =>
      `Port ${usual} sedang dipakai. Browser menyimpan permainan per alamat, jadi permainan dari port itu tidak akan muncul di sini.`,
    openItYourself: 'Browser tidak bisa dibuka otomatis. Buka sendiri alamat di atas.',
  },
);
