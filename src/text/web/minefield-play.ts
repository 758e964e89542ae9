import { bilingual } from '../language.ts';

export const minefieldPlayWords = bilingual(
  {
    tool: 'What a click or a tap does',
    auto: 'Auto',
    open: 'Open',
    shoot: 'Shoot',
    flag: 'Flag',
    wait: 'Wait',
    standBy: 'Stand by',
    sweep: 'Sweep',
    walkTip: 'Pick an open cell to walk there.',
    sweepTip: 'Sweep opens around each number that has all its flags.',
    confirm: 'Once more to confirm.',
    boardHelp:
      'Arrow keys move the cursor. Enter previews the action there, and Enter again plays it. W, A, S and D walk, Z waits, G waits until there is something to decide, Space shoots, E opens and F flags; with Shift they only preview. 5 opens around each number that has all its flags. I reads the status.',
    upgradeHelp: '1 to 4 choose jump, decoy, scanner or spare mine, and Enter aims it.',
    nest: {
      name: 'Nest',
      text: 'Hatches a cockroach when its count runs out. Open a way to it, find a mine beside it, flag that mine and shoot it.',
    },
    pickCell: 'Now pick a cell.',
  },
  {
    tool: 'Fungsi klik atau ketukan',
    auto: 'Otomatis',
    open: 'Buka',
    shoot: 'Tembak',
    flag: 'Tandai',
    wait: 'Tunggu',
    standBy: 'Siaga',
    sweep: 'Sapu semua',
    walkTip: 'Pilih petak terbuka untuk bergerak ke sana.',
    sweepTip: 'Sapu semua membuka sekitar angka yang benderanya lengkap.',
    confirm: 'Sekali lagi untuk konfirmasi.',
    boardHelp:
      'Tombol panah memindahkan kursor. Enter menampilkan pratinjau aksi di situ, dan Enter sekali lagi menjalankannya. W, A, S, dan D untuk bergerak, Z menunggu, G menunggu sampai ada yang perlu diputuskan, Spasi menembak, E membuka, dan F menandai; dengan Shift hanya pratinjau. 5 membuka sekeliling tiap angka yang benderanya lengkap. I membacakan status.',
    upgradeHelp: '1 sampai 4 memilih lompat, umpan, pemindai, atau ranjau lempar, lalu Enter membidiknya.',
    nest: {
      name: 'Sarang',
      text: 'Menetaskan kecoak tiap kali hitungannya habis. Buka jalan ke sana, cari ranjau di sebelahnya, tandai, lalu tembak.',
    },
    pickCell: 'Sekarang pilih petaknya.',
  },
);
