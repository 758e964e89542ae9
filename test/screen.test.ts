import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { jsonLines, MAIN, newFile, newFolder, petak } from './petak.ts';
import { boardRows, cellAt, cellPlace, click, report, start } from './screen.ts';

const [UP, DOWN, RIGHT, LEFT, ESC] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D', '\x1b'];
const BOARD = ['--board', newFile('board.txt', '*...\n....\n...*\n..*.')];
const isWindows = process.platform === 'win32';

function expectRestored(pty) {
  const { buffer, modes } = pty.terminal;
  expect([buffer.active.type, modes.mouseTrackingMode, modes.sendFocusMode, modes.wraparoundMode]).toEqual([
    'normal',
    'none',
    false,
    true,
  ]);
  expect(modes.bracketedPasteMode).toBe(false);
  expect(pty.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(pty.output.lastIndexOf('\x1b[?25l'));
}

describe('Minesweeper', () => {
  test('is won with every kind of direction key, and a held key never leaves the result', async () => {
    const pty = await start(['mines', ...BOARD]);
    await pty.press(`${UP}w `, 'Cell (2, 0)');
    await pty.press(`h${LEFT}f`, 'Mines left: 2');
    await pty.press(`jsa${DOWN}\r`, 'Cell (0, 3)');
    await pty.press(`ld${RIGHT} `, /│ +1 +2│/);
    await pty.press(`k${LEFT} `, 'You win!');
    await pty.until('New best time!');
    for (const key of ' \r f c x'.repeat(3)) pty.process.write(key);
    await pty.press('?', 'Rules');
    await pty.press(ESC, /You win![\s\S]*3BV\/s[\s\S]*n again +r retry +v review +m menu/);
    expect(pty.actions()).toEqual(['open 2 0', 'flag 0 0', 'open 0 3', 'open 3 3', 'open 2 2']);
    await pty.press('r', /assisted[\s\S]*Mines left: 3/);
    expect(await pty.quit()).toBe(0);
    expectRestored(pty);
  });

  test('by mouse, explains a chord over a wrong flag, reviews it and undoes it', async () => {
    const pty = await start(['mines', ...BOARD]);
    const number = cellPlace(pty, 1, 0);
    await pty.press(click(number) + click(cellPlace(pty, 0, 1), 2), 'Mines left: 2');
    await pty.press(report(number, 2, 'M') + click(number) + report(number, 2, 'm'), 'You lose');
    expect(pty.text.replace(/\s+/g, ' ')).toContain(
      'The chord on the 1 at (1, 0) trusted a wrong flag at (0, 1).',
    );
    expect(boardRows(pty).map((row) => row.replaceAll(' ', ''))).toEqual(['X1', '!111', '*', '*']);
    expect(cellAt(pty, number).getBgColor()).not.toBe(cellAt(pty, cellPlace(pty, 2, 1)).getBgColor());
    expect(pty.records()[0].entries.at(-1)).toMatchObject({
      action: 'chord 1 0',
      clicks: { left: 1, right: 1, chord: 1 },
    });
    await pty.press('v', 'Key moments');
    await pty.press('\x1b[F', 'Move 3/3, chord 1 0');
    await pty.press(ESC, 'You lose');
    await pty.press('u', 'Space open');
    expect(boardRows(pty).join('')).not.toMatch(/[*X]/);
  });

  test('fits expert in 80x24, redraws only what a key changes, and shows hints and chances', async () => {
    const pty = await start('mines --level expert --seed b');
    expect(boardRows(pty).map((row) => row.length)).toEqual(new Array(16).fill(60));
    const sent = pty.output.length;
    await pty.press('d', 'Cell (16, 8)');
    expect(pty.output.length - sent).toBeLessThan(300);
    await pty.press('a t', 'Press t for more');
    const backgrounds = () =>
      Array.from({ length: 480 }, (_, i) =>
        cellAt(pty, cellPlace(pty, i % 30, Math.floor(i / 30))).getBgColor(),
      );
    const before = backgrounds();
    await pty.press('t', /Look at this \[\d\]/);
    const marked = backgrounds().flatMap((background, cell) => (background === before[cell] ? [] : [cell]));
    const numbers = marked.map((cell) => boardRows(pty)[Math.floor(cell / 30)][2 * (cell % 30) + 1]);
    expect(numbers).toEqual([/Look at this \[(\d)\]/.exec(pty.text)[1]]);
    await pty.press('t', 'Open cell [✓]');
    await pty.press(' o', 'percent chance of a mine');
    expect(boardRows(pty).join('')).toMatch(/✓/);
    expect(pty.actions().filter((action) => action !== 'hint')).toHaveLength(2);
    expect(pty.text).toContain('assisted');
  });

  test.each([
    ['p', 'p', 'Paused'],
    ['\x1b[O', '\x1b[I', 'Paused'],
    ['?', ESC, 'Rules'],
  ])('stops the clock and covers the board after %j', async (away, back, shown) => {
    const pty = await start(['mines', ...BOARD]);
    await pty.press('w ', /│.*1.*│/);
    await pty.press(away, shown);
    expect(boardRows(pty).join('')).not.toMatch(/\d/);
    const stoppedAt = pty.records()[0].entries.at(-1).ms;
    await sleep(400);
    const since = performance.now();
    await pty.press(back, 'Space open');
    await pty.press('xy', 'You stopped');
    expect(pty.records()[0].entries.at(-1).ms - stoppedAt).toBeLessThanOrEqual(performance.now() - since + 1);
  });

  test('scrolls the largest board to every corner, and survives any window size', async () => {
    const pty = await start('mines 1000 200000');
    await pty.press(`\x1b[F${'\x1b[6~'.repeat(40)}f`, /999│.*►[│┃]/);
    pty.resize(20, 6);
    await pty.until(/too\s+small/);
    pty.resize(40, 14);
    await pty.until(/999│.*►[│┃][\s\S]*Mines left: 199999[\s\S]*\? help +q quit/);
    pty.resize(120, 40);
    await pty.until(() => boardRows(pty).length > 30 && pty.text.includes('Cell (999, 999)'));
    await pty.press(`\x1b[H${'\x1b[5~'.repeat(40)}f`, / 0│ ►/);
    await pty.press(report({ x: 9, y: 9 }, 65, 'M'), () => !/ 0│/.test(pty.text));
    expect(pty.actions()).toEqual(['flag 999 999', 'flag 0 0']);
  });

  test('shows progress while it looks for a board, and can be cancelled', async () => {
    const pty = await start('mines 1000 400000 --no-guess', { wanted: 'Looking for a board' });
    await pty.press(ESC, 'Intermediate');
    expect(await pty.quit()).toBe(0);
  });
});

test('the robot game shows range, costs and a log, and piled-up repeats move it once', async () => {
  const pty = await start('robot 12 12 --seed b');
  expect(pty.text).toMatch(
    /Robot health: 200[\s\S]*Cockroach health: 20[\s\S]*Kills: 0[\s\S]*Distance: [\s\S]*Move: costs 5/,
  );
  const ground = (x, y) => cellAt(pty, cellPlace(pty, x, 11 - y)).getBgColor();
  expect([ground(3, 0), ground(2, 2)]).not.toContain(ground(4, 0));
  expect(ground(3, 1)).toBe(ground(4, 0));
  await pty.press('a', 'Warning');
  await pty.press(UP.repeat(30), /The robot moves forward to \(0, 1\)\.\s+The cockroach/);
  await pty.press(click(cellPlace(pty, 9, 10)), 'moves right');
  await pty.press('xy', 'You stopped the hunt');
  expect(pty.actions()).toEqual(['forward', 'right', 'stop']);
});

test('the menu starts games, remembers settings, continues after kill -9 and lists the history', async () => {
  const first = await start('');
  await first.press('g4', 'Columns');
  await first.press('12\t7\t199', /from 0 to 83/);
  await first.press('\x7f\r', '12x7/19, no-guess');
  await first.press('\x1b[H\x1b[5~t', 'assisted');
  await first.press('xy', 'You stopped');
  await first.press('m', 'no unfinished game');
  await first.press('g2', 'Mines left: 40');
  await first.press('f', 'Mines left: 39');
  first.process.kill(isWindows ? undefined : 'SIGKILL');
  await first.exited;

  const pty = await start('', { home: first.home, wanted: 'Minesweeper Intermediate, 0:00' });
  expect(pty.text).toMatch(/► 2 +Intermediate[\s\S]*12x7, 19 mines/);
  await pty.press('h', /Intermediate +Unfinished[\s\S]*no-guess +Stopped\*/);
  await pty.press('\t', 'Best streak');
  await pty.press(ESC, 'Continue');
  await pty.press(click(pty.find('Continue')), 'Mines left: 39');
});

describe('other terminals', () => {
  test.each([
    ['NO_COLOR', { NO_COLOR: '1' }, /[[;](3[0-8]|4[0-8]|9\d|10\d)(;[\d;]*)?m/],
    ['16 colours', { TERM: 'xterm' }, /[34]8;[25];/],
    ['ASCII', { LC_ALL: 'C', NO_COLOR: '1' }, /[^\p{ASCII}]/u],
  ])('%s tells every state apart by its glyph', async (_, env, forbidden) => {
    const pty = await start(['mines', ...BOARD], { env });
    await pty.press('ww aaf', 'Mines left: 2');
    const [top, , , bottom] = pty.lines.flatMap((line) => /\d[│|](.{8})/.exec(line)?.[1] ?? []);
    expect(new Set([top[1], top[3], top[5], bottom[7]]).size).toBe(4);
    expect(pty.output).not.toMatch(forbidden);
  });

  test('a light background gets a light board', async () => {
    const pty = await start(['mines', ...BOARD], { env: { COLORTERM: 'truecolor' } });
    const shade = () => cellAt(pty, cellPlace(pty, 0, 0)).getBgColor();
    const dark = shade();
    expect(pty.output).toContain('\x1b]11;?');
    await pty.press('\x1b]11;rgb:ffff/ffff/ffff\x07', () => shade() > dark);
  });

  test('a damaged record is reported on the screen, in Indonesian too', async () => {
    const home = newFolder();
    mkdirSync(join(home, 'games'));
    writeFileSync(join(home, 'games', 'bad.jsonl'), 'nonsense');
    const pty = await start('--lang id', { home, wanted: 'bad.jsonl rusak' });
    await pty.press('1', 'Sisa ranjau: 10');
  });
});

describe('the terminal is restored', () => {
  test.each([
    ['Ctrl-C', (pty) => pty.process.write('\x03'), 130],
    ['Ctrl-D', (pty) => pty.process.write('\x04'), 0],
    ...(isWindows ? [] : [['SIGTERM', (pty) => pty.process.kill('SIGTERM'), 143]]),
  ])('and the game kept, after %s', async (_, end, status) => {
    const pty = await start('robot 9 9 --seed b');
    await pty.press('w', 'moves forward');
    end(pty);
    expect(await pty.exited).toBe(status);
    expectRestored(pty);
    const [position] = jsonLines(petak('resume --json', { env: { PETAK_HOME: pty.home } }).stdout);
    expect(position.robot).toMatchObject({ x: 0, y: 1 });
  });

  test('before a crash is reported', async () => {
    const bug = `process.stdin.on('data', (keys) => { if (keys.includes('!')) throw new Error('a bug'); });`;
    const pty = await start('robot 9 9', {
      env: { NODE_OPTIONS: `--import=${pathToFileURL(newFile('bug.mjs', bug))}` },
    });
    pty.process.write('!');
    expect(await pty.exited).toBe(1);
    expectRestored(pty);
    expect(pty.text).toContain('Petak could not go on: a bug');
  });

  test('when the command line asks for a board that cannot be made', async () => {
    const pty = await start('mines 2 2 --no-guess', { wanted: 'guess' });
    expect(await pty.exited).toBe(2);
    expectRestored(pty);
  });

  test.skipIf(isWindows)('on suspend, and taken again on resume', async () => {
    const pty = await start(['-i'], { file: 'sh', env: { PS1: 'shell> ' }, wanted: 'shell>' });
    await pty.press(`before=$(stty -g); "${process.execPath}" "${MAIN}" mines\r`, 'Board size N');
    await pty.press('9\r', 'Number of mines');
    await pty.press('10\r', 'q quit');
    await pty.press('f', 'Mines left: 9');
    await pty.press('\x1a', /Stopped[\s\S]*shell>/);
    expectRestored(pty);
    await pty.press('[ "$before" = "$(stty -g)" ] && echo mode-$((1+1))\r', 'mode-2');
    await pty.press('fg\r', 'Mines left: 9');
    await pty.press('df', 'Mines left: 8');
    await pty.press('q', /petak resume.*\s+shell>/);
    await pty.press('[ "$before" = "$(stty -g)" ] && echo mode-$((1+2))\r', 'mode-3');
    pty.process.write('exit\r');
    await pty.exited;
  });
});
