import { bilingual } from '../language.ts';

export const minefieldPlainWords = bilingual(
  {
    daily: "today's game, the same for everyone",
    intro:
      '@ is the robot and & a cockroach, each before the cell it stands on. "preview shoot 2 2" tries an action out.',
    legend:
      'On the board, a dot is a covered cell, F a flag and # a crater. @ is the robot and & a cockroach.',
    commands: [
      '  wait         let the cockroaches come; also z',
      '  shoot X Y    shoot a cockroach or a covered cell; also "x X Y"',
      '  open X Y     open a covered cell in range; also "o X Y"',
    ],
    preview: '  preview ...  say what an action would do, without doing it; also "p shoot 2 2"',
    whichWay: 'Which way? Type forward, back, right or left.',
    previewWhat: 'Say which action to preview, such as "preview forward" or "preview shoot 2 2".',
    blast: (left: number, right: number, low: number, high: number) =>
      `A blast would cover x ${left} to ${right}, y ${low} to ${high}.`,
    wounded: 'Wounded',
    health: 'health',
    endLegend: 'A star is a mine, and ! a wrong flag.',
  },
  {
    daily: 'permainan hari ini, sama untuk semua orang',
    intro:
      '@ adalah robot dan & kecoak, ditulis di depan isi petaknya. Ketik "coba tembak 2 2" untuk melihat akibatnya dulu.',
    legend: 'Di papan, titik berarti petak tertutup, F bendera, dan # kawah. @ adalah robot dan & kecoak.',
    commands: [
      '  tunggu       biarkan kecoak mendekat; bisa juga z',
      '  tembak X Y   tembak kecoak atau petak tertutup; bisa juga "x X Y"',
      '  buka X Y     buka petak tertutup dalam jangkauan; bisa juga "o X Y"',
    ],
    preview: '  coba ...     lihat akibat aksi tanpa melakukannya; misalnya "coba tembak 2 2"',
    whichWay: 'Ke mana? Ketik maju, mundur, ke kanan, atau ke kiri.',
    previewWhat: 'Sebutkan aksi yang mau dicoba, misalnya "coba maju" atau "coba tembak 2 2".',
    blast: (left, right, low, high) =>
      `Ledakannya akan mengenai x ${left} sampai ${right}, y ${low} sampai ${high}.`,
    wounded: 'Terluka',
    health: 'nyawa',
    endLegend: 'Bintang berarti ranjau, dan ! berarti bendera yang salah.',
  },
);
