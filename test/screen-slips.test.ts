import { describe, expect, test } from 'vitest';
import { FIXED_DATE, newFile } from './petak.ts';
import { boardRows, cellPlace, click, report, start } from './screen.ts';

const ESC = '\x1b';
const BOARD = ['--board', newFile('board.txt', '*...\n....\n...*\n..*.')];
const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const frame = (pty) => [pty.find('╭'), pty.find('╯')];

/** Presses a key, and waits for the whole screen to be drawn again after it. */
async function settle(pty, key) {
  const sent = pty.output.length;
  await pty.press(`${key}\x0c`, () => /\[2J.*(quit|keluar)/s.test(pty.output.slice(sent)));
  await new Promise((resolve) => pty.terminal.write('', resolve));
}

test('pasted text is never played, but its numbers fill the custom form', async () => {
  const pty = await start('');
  expect(pty.terminal.modes.bracketedPasteMode).toBe(true);
  await pty.press(`${paste('1 q')}4`, 'Columns');
  await pty.press(paste('size 12 x 7, with 9 mines, 55\r'), /Columns +12\s+Rows +7\s+Mines +9\s/);
  await pty.press('\r', '12x7/9');
  await pty.press(`${paste('a few words\rxy n q\x1b[A')}f`, 'Mines left: 8');
  expect(pty.actions()).toEqual(['flag 6 3']);
});

describe('leaving a game under way', () => {
  test('is at once in Minesweeper, and one key goes back, even after more stray keys', async () => {
    const pty = await start('mines --level expert --seed b');
    await pty.press('fdf', 'Mines left: 97');
    await pty.press('r', /Mines left: 99[\s\S]*b goes back/);
    await pty.press('b', 'Mines left: 97');
    await pty.press('n', /Mines left: 99[\s\S]*b goes back/);
    await pty.press('f', 'Mines left: 98');
    await pty.press('b', 'Mines left: 97');
    expect(pty.text).not.toContain('assisted');
  });

  test.each(['mines --daily', 'robot 9 9 --seed b'])('asks first in %s', async (args) => {
    const pty = await start(args, { wanted: 't hint', env: FIXED_DATE });
    // A daily starts partly open, so flags are tried in all four corners.
    await settle(pty, args.startsWith('mines') ? '\x1b[H\x1b[5~f\x1b[Ff\x1b[6~f\x1b[Hf' : 'w');
    const played = pty.actions();
    for (const [key, question] of [
      ['R', 'start it over?'],
      ['n', 'for a new one?'],
      ['x', 'End this game here?'],
    ]) {
      await pty.press(key.repeat(2), question);
      await pty.press(' ', 't hint');
    }
    expect(pty.actions()).toEqual(played);
    await pty.press('ry', 'assisted');
  });

  test('a double click on Stop only asks, and a click on yes ends a paused game', async () => {
    // With the clock stopped, the two clicks are one double click however slow the machine.
    const stopClock = newFile('stop-clock.cjs', 'performance.now = () => 0;');
    const pty = await start('robot 9 9 --seed b', {
      env: { NODE_OPTIONS: `--require ${JSON.stringify(stopClock)}` },
    });
    const stop = click(pty.find('x stop'));
    await pty.press(stop, 'y yes');
    await pty.press(`${stop}y`, 'You stopped');
    await pty.press('u', 'x stop');
    await pty.press('px', /Paused[\s\S]*y yes/);
    await pty.press(click(pty.find('y yes')), 'You stopped');
  });
});

test('a double click opens a cell and does not chord on it, but a later click does', async () => {
  const pty = await start(['mines', ...BOARD]);
  const number = click(cellPlace(pty, 1, 0));
  await pty.press(`${click(cellPlace(pty, 0, 1), 2) + number + number}p`, 'Paused');
  expect(pty.actions()).toEqual(['flag 0 1', 'open 1 0']);
  await pty.press(`p${number}`, 'You lose');
});

describe('the board', () => {
  test.each([
    ['mines --level expert --seed b', 80, 24],
    ['mines --level expert --seed b', 44, 16],
    ['minefield --seed lesson-189', 50, 16],
  ])(
    'holds still under Indonesian hints, which can be read to the end: %s in %ix%i',
    async (args, columns, rows) => {
      const pty = await start(`${args} --lang id`, { columns, rows, wanted: 'q keluar' });
      const before = frame(pty);
      for (const key of args.startsWith('mines ') ? ' ' : 'klkl') {
        await settle(pty, key);
        expect(frame(pty)).toEqual(before);
      }
      await pty.press('t', /Tekan\s+t|dengan bantuan/);
      await settle(pty, 't');
      expect(frame(pty)).toEqual(before);
      await settle(pty, 't');
      const pages = Number(/Tab 1\/(\d+)/.exec(pty.text)?.[1] ?? 1);
      if (columns < 80) expect(pages).toBeGreaterThan(1);
      const shown = () =>
        pty.lines
          .slice(before[1].y + 1, -2)
          .join(' ')
          .replace(/Tab \d.*/, '')
          .trim();
      const read = [shown()];
      for (let page = 2; page <= pages; page++) {
        await pty.press('\t', `Tab ${page}/`);
        read.push(shown());
      }
      expect(frame(pty)).toEqual(before);
      expect(read.join(' ')).toMatch(args.startsWith('mines ') ? /\.\s.*i Pola: .+$/ : /\.$/);
    },
  );

  test('scrolls to a hint, and keeps the mine that was hit in view above the ending', async () => {
    const tall = newFile('tall.txt', `${'......\n'.repeat(28)}.*....\n......`);
    const pty = await start(['mines', '--board', tall], { columns: 44, rows: 16 });
    await pty.press('\x1b[5~\x1b[5~ ', / 0│/);
    await pty.press('t', 'Press t');
    await pty.press('tt', () => /2[89]│.*✓/.test(pty.text));
    await pty.press(report({ x: 9, y: 5 }, 64, 'M'), () => !pty.text.includes('29│'));
    await pty.press(`${'\x1b[6~'.repeat(9)}\x1b[Hwd `, 'You lose');
    expect(boardRows(pty).join('')).toContain('X');
  });

  test('marks a flag on a safe cell as wrong when the chances are on', async () => {
    const pty = await start(['mines', ...BOARD]);
    await pty.press(`${click(cellPlace(pty, 3, 0)) + click(cellPlace(pty, 1, 2), 2)}o`, '! wrong flag');
    expect(boardRows(pty)[2].slice(2, 4)).toBe(' !');
    await pty.press(ESC, 'Continue');
  });
});

test.skipIf(process.platform === 'win32').each([
  ['full screen', '', 'q quit', 'w'],
  ['plain mode', '--plain', '> ', 'forward\r'],
])('closing the window in %s saves the game and its clock, with no crash', async (_, flag, wanted, keys) => {
  const pty = await start(`robot 9 9 --seed b ${flag}`, { wanted });
  await pty.press(keys, 'moves forward');
  pty.process.destroy();
  expect(await pty.exited).toBe(129);
  expect(pty.records()[0].entries.map(({ action }) => action)).toEqual(['forward', undefined]);
});

test('backing out of a race leads to the menu again', async () => {
  const pty = await start('', { wanted: 'PLAY' });
  await pty.press('r', 'paste its room');
  await pty.press('\r', 'PROGRESS');
  await pty.press('1', 'Mines left');
  expect(await pty.quit()).toBe(0);
});

test('a narrow window cuts no word of the menu, and keeps the way back', async () => {
  const pty = await start('--lang id', { wanted: 'Belum main', columns: 40, rows: 20, env: FIXED_DATE });
  expect(pty.text).toMatch(/Pemula +9x9, 10 ranjau/);
  expect(pty.text.replace(/(sendiri|kesulitan)…/g, '')).not.toContain('…');
  await pty.press('9', 'Esc kembali');
  await pty.quit();
});

test('a board that starts open does not call every cell safe, and its ending splits no figure', async () => {
  const pty = await start('mines --daily --lang id', {
    wanted: 'pertamamu',
    columns: 36,
    env: FIXED_DATE,
  });
  await pty.press('xy', 'main lagi');
  expect(pty.text).not.toMatch(/(Waktu|3BV|3BV\/s|Klik|Efisiensi|Perkiraan) *\n/);
  await pty.quit();
});

test('plain play breaks its sentences between words', async () => {
  const pty = await start('minefield --expedition --plain --seed a', { wanted: 'Will step', rows: 40 });
  expect(pty.text).toContain('the cell it stands on.\nOpen a way');
  await pty.press('oops\r', 'throw X Y, take ..., undo');
});
