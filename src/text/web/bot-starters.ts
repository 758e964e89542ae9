import type { GameName } from '../../games/list.ts';
import { bilingual, type Language } from '../language.ts';

const comments = bilingual(
  {
    play: 'Petak calls play() for every move. Return one action.',
    log: 'console.log shows up beside each move.',
    rows: 'position.rows[y][x] is "?" if covered, else "0" to "8".',
    allMines: 'As many covered cells as the number: all are mines.',
    yourTurnMines:
      'Your turn: a number that has all its mines makes\n  // its other cells safe. Open those before you guess.',
    around: 'The covered cells around one cell.',
    range: 'The gun reaches 3 cells.',
    upgrade: 'An expedition offers upgrades between its fields.',
    yourTurnRobot: 'Your turn: walk toward the cockroach, not at random.',
    yourTurnMinefield:
      'Your turn: position.rows is a Minesweeper board.\n  // Shoot a mine, and it kills every cockroach beside it.',
  },
  {
    play: 'Petak memanggil play() tiap langkah. Kembalikan satu aksi.',
    log: 'Hasil console.log muncul di samping tiap langkah.',
    rows: 'position.rows[y][x]: "?" jika tertutup, atau "0" sampai "8".',
    allMines: 'Petak tertutup sebanyak angkanya: semuanya ranjau.',
    yourTurnMines:
      'Giliranmu: jika semua ranjau sebuah angka sudah ketemu,\n  // petak lainnya aman. Buka itu dulu sebelum menebak.',
    around: 'Petak tertutup di sekeliling sebuah petak.',
    range: 'Jangkauan tembakan 3 petak.',
    upgrade: 'Ekspedisi menawarkan kemampuan baru di antara ladang.',
    yourTurnRobot: 'Giliranmu: dekati kecoaknya, jangan berjalan acak.',
    yourTurnMinefield:
      'Giliranmu: position.rows adalah papan Minesweeper.\n  // Tembak ranjau, dan semua kecoak di sebelahnya terbasmi.',
  },
);

type Comments = (typeof comments)['en'];

const STARTERS: Readonly<Record<GameName, (say: Comments) => string>> = {
  mines: (say) => `// ${say.play}
// ${say.rows}
function play(position) {
  const covered = [];
  const mines = new Set();
  for (let y = 0; y < position.height; y++) {
    for (let x = 0; x < position.width; x++) {
      const cell = position.rows[y][x];
      const around = coveredAround(position, x, y);
      if (cell === '?') covered.push(\`\${x} \${y}\`);
      // ${say.allMines}
      if (Number(cell) === around.length) {
        for (const mine of around) mines.add(mine);
      }
    }
  }
  // ${say.log}
  console.log('mines:', mines);

  // ${say.yourTurnMines}
  const guess = covered.find((cell) => !mines.has(cell));
  return \`open \${guess}\`;
}

// ${say.around}
function coveredAround(position, x, y) {
  const cells = [];
  for (const row of [y - 1, y, y + 1]) {
    for (const column of [x - 1, x, x + 1]) {
      if (position.rows[row]?.[column] === '?') {
        cells.push(\`\${column} \${row}\`);
      }
    }
  }
  return cells;
}
`,

  robot: (say) => `// ${say.play}
// shoot, forward (y + 1), back, right (x + 1), left
function play(position) {
  const { robot, roach } = position;
  const dx = roach.x - robot.x;
  const dy = roach.y - robot.y;
  // ${say.log}
  console.log({ dx, dy });

  // ${say.range}
  if (dx * dx + dy * dy <= 9) return 'shoot';

  // ${say.yourTurnRobot}
  const moves = [];
  if (robot.y < position.height - 1) moves.push('forward');
  if (robot.y > 0) moves.push('back');
  if (robot.x < position.width - 1) moves.push('right');
  if (robot.x > 0) moves.push('left');
  return moves[Math.floor(Math.random() * moves.length)];
}
`,

  minefield: (say) => `// ${say.play}
// shoot X Y, open X Y, wait, forward, back, right, left
function play(position) {
  const { robot, roaches, expedition } = position;
  // ${say.upgrade}
  if (expedition?.offer.length) return \`take \${expedition.offer[0]}\`;

  // ${say.range}
  const targets = roaches.filter((roach) => {
    return Math.hypot(roach.x - robot.x, roach.y - robot.y) <= 3;
  });
  // ${say.log}
  console.log(targets);

  // ${say.yourTurnMinefield}
  if (targets.length === 0) return 'wait';
  return \`shoot \${targets[0].x} \${targets[0].y}\`;
}
`,
};

/** A bot that works, beats `random`, and leaves the next idea to the student. */
export function starterCode(game: GameName, language: Language): string {
  return STARTERS[game](comments[language]);
}
