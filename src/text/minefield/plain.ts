import { bilingual, counted } from '../language.ts';

export const minefieldPlainWords = bilingual(
  {
    daily: "today's game, the same for everyone",
    expedition: 'a run of eight fields that can be won, in place of the endless mode',
    difficulty: "the expedition's difficulty: easy, normal (the default) or hard",
    expeditionIntro:
      '@ is the robot, & a cockroach and N a nest, each before the cell it stands on. Open a way to each nest, and shoot a mine beside it.',
    expeditionLegend:
      'On the board, a dot is a covered cell, F a flag and # a crater. @ is the robot, N a nest and D a decoy.',
    tools: [
      '  go X Y       walk toward an open cell, and stop before any harm',
      '  take NAME    between fields, take an upgrade, such as "take jump"; also its number',
      '  jump X Y     with their upgrades; also "decoy X Y", "scan X Y" and "throw X Y"',
    ],
    intro:
      '@ is the robot and & a cockroach, each before the cell it stands on. "preview shoot 2 2" tries an action out.',
    legend:
      'On the board, a dot is a covered cell, F a flag and # a crater. @ is the robot and & a cockroach.',
    commands: [
      '  wait         let the cockroaches come; also z',
      '  stand by     wait until something needs a decision; also zz',
      '  shoot X Y    shoot a cockroach or a covered cell; also "x X Y"',
      '  open X Y     open a covered cell in range; also "o X Y"',
    ],
    sweep: '  sweep        open every cell in range beside a number that has all its flags; also cc',
    nothingToSweep: 'No covered cell in range is beside a number that has all its flags.',
    alreadyThere: 'The robot is already there.',
    noWay: (cell: string) => `No clear path over open cells leads to ${cell}.`,
    preview: '  preview ...  say what an action would do, without doing it; also "p shoot 2 2"',
    whichWay: 'Which way? Type forward, back, right or left.',
    previewWhat: 'Say which action to preview, such as "preview forward" or "preview shoot 2 2".',
    blast: (left: number, right: number, low: number, high: number) =>
      `A blast would cover x ${left} to ${right}, y ${low} to ${high}.`,
    hatching: 'Hatching',
    hatches: (cell: string, glyph: string, turns: number) =>
      `${glyph} from ${cell} in ${counted(turns, 'turn')}`,
    decoy: (turns: number) => `The decoy lasts ${counted(turns, 'more turn')}.`,
    wounded: 'Wounded',
    health: 'health',
    endLegend: 'A star is a mine, and ! a wrong flag.',
  },
  {
    daily: 'permainan hari ini, sama untuk semua orang',
    expedition: 'delapan ladang yang bisa dimenangkan, bukan mode tanpa akhir',
    difficulty: 'tingkat kesulitan ekspedisi: easy, normal (bawaan), atau hard',
    expeditionIntro:
      '@ adalah robot, & kecoak, dan N sarang, ditulis di depan isi petaknya. Buka jalan ke tiap sarang, lalu tembak ranjau di sebelahnya.',
    expeditionLegend:
      'Di papan, titik berarti petak tertutup, F bendera, dan # kawah. @ adalah robot, N sarang, dan D umpan.',
    tools: [
      '  menuju X Y   bergerak ke petak terbuka, dan berhenti sebelum terluka',
      '  ambil NAMA   seusai ladang, pilih kemampuan, misalnya "ambil lompat"; bisa juga nomornya',
      '  lompat X Y   jika punya kemampuannya; juga "umpan X Y", "pindai X Y", dan "lempar X Y"',
    ],
    intro:
      '@ adalah robot dan & kecoak, ditulis di depan isi petaknya. Ketik "coba tembak 2 2" untuk melihat akibatnya dulu.',
    legend: 'Di papan, titik berarti petak tertutup, F bendera, dan # kawah. @ adalah robot dan & kecoak.',
    commands: [
      '  tunggu       biarkan kecoak mendekat; bisa juga z',
      '  siaga        tunggu sampai ada yang perlu diputuskan; bisa juga zz',
      '  tembak X Y   tembak kecoak atau petak tertutup; bisa juga "x X Y"',
      '  buka X Y     buka petak tertutup dalam jangkauan; bisa juga "o X Y"',
    ],
    sweep:
      '  sapu semua   buka tiap petak dalam jangkauan di sebelah angka yang benderanya lengkap; bisa juga cc',
    nothingToSweep:
      'Dalam jangkauan, tidak ada petak tertutup di sebelah angka yang benderanya sudah lengkap.',
    alreadyThere: 'Robot sudah ada di situ.',
    noWay: (cell) => `Tidak ada jalan ke ${cell} lewat petak terbuka yang kosong.`,
    preview: '  coba ...     lihat akibat aksi tanpa melakukannya; misalnya "coba tembak 2 2"',
    whichWay: 'Ke mana? Ketik maju, mundur, ke kanan, atau ke kiri.',
    previewWhat: 'Sebutkan aksi yang mau dicoba, misalnya "coba maju" atau "coba tembak 2 2".',
    blast: (left, right, low, high) =>
      `Ledakannya akan mengenai x ${left} sampai ${right}, y ${low} sampai ${high}.`,
    hatching: 'Menetas',
    hatches: (cell, glyph, turns) => `${glyph} dari ${cell} dalam ${turns} giliran`,
    decoy: (turns) => `Umpan bertahan ${turns} giliran lagi.`,
    wounded: 'Terluka',
    health: 'nyawa',
    endLegend: 'Bintang berarti ranjau, dan ! berarti bendera yang salah.',
  },
);
