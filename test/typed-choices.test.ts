import { expect, test } from 'vitest';
import { jsonLines, newFile, newFolder, petak } from './petak.ts';

/** Plays some lines, and gives what was printed and the actions that the record holds. */
function play(command, language, ...lines) {
  const env = { PETAK_HOME: newFolder() };
  const { stdout } = petak(`${command} --lang ${language}`, { input: `${lines.join('\n')}\n`, env });
  const record = petak('review --export record', { env }).stdout;
  return {
    stdout,
    actions: record.match(
      /(?<=")(forward|back|right|left|shoot|wait|open|flag|chord|undo|stop)( \d+ \d+)?(?=")/g,
    ),
  };
}

const ROBOT = 'robot 2 3 --seed a';

test.each([
  ['id', ['bergerak', 'ke kanan', 'Bergerak ke kiri', 'menembak', 'berhenti']],
  [
    'id',
    [
      '1 bergerak',
      '3 ke kanan',
      'bergerak',
      'tidak jadi',
      '1',
      'batal',
      'bergerak 4',
      '2 menembak',
      '3 berhenti',
    ],
  ],
  [
    'en',
    ['move', 'move', '3 right', '1 move', '0 cancel', 'move', 'cancel', 'move left', '2 shoot', '3 stop'],
  ],
])("the robot's menus take their own words, in %s: %j", (language, lines) => {
  const { stdout, actions } = play(ROBOT, language, ...lines);
  expect(actions).toEqual(['right', 'left', 'shoot', 'stop']);
  expect(stdout).not.toMatch(/tidak dikenal|tidak ada di menu|not an action|not on the menu/);
});

test('a number with the name of another choice is refused', () => {
  const { stdout, actions } = play(ROBOT, 'id', '3 menembak', 'menembak');
  expect(stdout).toContain('"3 menembak" tidak ada di menu');
  expect(actions).toEqual(['shoot']);
});

test("Minefield takes the robot's words, and asks which way", () => {
  const lines = ['bergerak', 'ke kanan', 'bergerak ke kiri', 'menunggu', 'menandai 9 9', 'coba menembak 9 9'];
  const { stdout, actions } = play('minefield --seed a', 'id', ...lines);
  expect(stdout).toMatch(/Ke mana\?.*di luar jangkauan/s);
  expect(actions).toEqual(['right', 'left', 'wait', 'flag 9 9']);
});

test('Minesweeper takes the words of its help', () => {
  const board = newFile('board.txt', '*..\n...\n..*\n');
  const lines = ['buka petak 1 0', 'pasang bendera 0 0', 'menyapu (1, 0)', 'membuka 0 2'];
  expect(play(`mines --board ${board}`, 'id', ...lines).actions).toEqual([
    'open 1 0',
    'flag 0 0',
    'chord 1 0',
    'open 0 2',
  ]);
});

test('the first menu takes a choice as it is printed', () => {
  expect(petak('--lang id', { input: 'Riwayat dan statistik\n' }).stdout).toContain('Belum ada permainan.');
});

test('a map of 4 rows and 5 columns is called so for people, and keeps its level for scripts', () => {
  const env = { PETAK_HOME: newFolder() };
  for (const command of ['robot 4 5 --seed a', 'history', 'review']) {
    const { stdout } = petak(command, { input: 'forward\nright\nstop\n', env });
    expect(stdout).toContain('4 rows, 5 columns');
    expect(stdout).not.toContain('5x4');
  }
  expect(jsonLines(petak('history --json', { env }).stdout)[0].level).toBe('5x4');
});
