import { expect, test } from 'vitest';
import { click as clickAt, start } from './screen.ts';

/** The lesson's game, with the swarm lured next to the mine at (2, 2). */
async function lured(...args) {
  const pty = await start(['minefield', '--seed', 'lesson-189', ...args], { wanted: /q (quit|keluar)/ });
  for (let turn = 0; turn < 11; turn++) {
    const board = () => pty.lines.filter((line) => line.includes('│')).join();
    const before = board();
    await pty.press('z', () => board() !== before);
  }
  await pty.until('}1{↓}1{←}1{↓');
  return pty;
}

/** The mouse report for a cell: 0 is the left button, 2 the right, and 35 a move. */
function mouse(pty, code, x, y, end = 'M') {
  const robot = pty.find('[·]');
  return `\x1b[<${code};${robot.x + 4 * x + 2};${robot.y - y + 1}${end}`;
}
const click = (pty, code, x, y) => mouse(pty, code, x, y) + mouse(pty, code, x, y, 'm');

test('the keys preview a shot, take it, celebrate it, and undo it', async () => {
  const pty = await lured();
  expect(pty.text).toMatch(/w forward +−10 +1 bite/);
  await pty.press('klkl', 'If a mine: kills 3 cockroaches');
  await pty.until('If safe: it opens');
  await pty.press('f', '}1{×}1{×}1{×');
  await pty.press(' ', 'Triple kill!');
  await pty.until('Wave: 2');
  await pty.press('u', 'Wave: 1');
  await pty.quit();
});

test('a click opens a bare covered cell, but shoots a flagged one, and says so first', async () => {
  const pty = await lured();
  await pty.press(mouse(pty, 35, 2, 2), 'e, click  Open');
  await pty.press(click(pty, 0, 2, 2), 'Robot health: 165');
  await pty.press('u', '}1{↓}1{←}1{↓');
  await pty.press(click(pty, 2, 2, 2), 'Space, click  Shoot (2, 2)');
  await pty.press(click(pty, 0, 2, 2), 'Kills: 3');
  await pty.until('Robot health: 200');
  await pty.quit();
});

test('a double click acts once, and no click lands on a wave not yet seen', async () => {
  const pty = await lured();
  await pty.press(click(pty, 2, 2, 2), '}1{×}1{×}1{×');
  await pty.press(click(pty, 0, 2, 2) + click(pty, 0, 2, 2) + click(pty, 0, 1, 0), 'Wave: 2');
  await pty.press('u', 'Wave: 1');
  const roach = pty.find('}1{');
  const onRoach = clickAt({ ...roach, x: roach.x + 1 });
  await pty.press(onRoach + onRoach, ')');
  await pty.press('xy', 'n again');
  expect(
    pty
      .actions()
      .slice(11)
      .map((action) => action.split(' ')[0]),
  ).toEqual(['flag', 'shoot', 'undo', 'shoot', 'stop']);
});

test('the end screen says in Indonesian what killed the robot', async () => {
  const pty = await lured('--lang', 'id');
  const health = () => /Nyawa robot: (\d+)/.exec(pty.text)?.[1];
  await pty.press('z', '{!');
  while (health() !== '0') {
    const before = health();
    await pty.press('z', () => health() !== before);
  }
  await pty.until('Robot tumbang digigit kecoak');
  await pty.until('yang menumbangkan robot');
  await pty.quit();
});

test('g waits until there is something to decide', async () => {
  const pty = await start(['minefield', '--seed', 'lesson-189'], { wanted: /q quit/ });
  await pty.press('g', '}2{↓}2{←}3{↓');
  await pty.press('xy', 'n again');
  expect(pty.actions().filter((action) => action === 'wait').length).toBeGreaterThan(5);
  await pty.quit();
});

test('an expedition tells of nests and has rules of its own', async () => {
  const pty = await start(['minefield', '--expedition', '--seed', 'teh'], { wanted: 'Field: 1/8' });
  await pty.until('Nest: hatches');
  await pty.until(/N\dN\d/);
  await pty.press('?', 'kill the queen');
  await pty.quit();
});

test('on an expedition a click walks to a far cell, and 5 sweeps', async () => {
  const pty = await start(['minefield', '--expedition', '--seed', 'teh'], { wanted: 'Field: 1/8' });
  await pty.press(click(pty, 2, 1, 2), 'Mines left: 15');
  await pty.press(mouse(pty, 35, 2, 0), 'click  Walk to (2, 0)');
  await pty.press(click(pty, 0, 2, 0), 'click  Wait');
  await pty.press('5', 'Opened');
  await pty.press('xy', 'n again');
  expect(pty.actions().slice(0, 4)).toEqual(['flag 1 2', 'right', 'right', 'open 0 2']);
});
