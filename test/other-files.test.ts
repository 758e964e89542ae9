import { describe, expect, test } from 'vitest';
import { packRecord } from '../src/records/link.ts';
import { onBoard, playAll } from './matches.ts';
import { jsonLines, newFile, newFolder, petak } from './petak.ts';
import { Pty } from './pty.ts';
import { evf, evfs, WON } from './replay-files.ts';
import { hasShared, readShared, sharedPath } from './shared.ts';

async function link(...actions) {
  const match = onBoard('S.*..*.');
  playAll(match, ...actions);
  return `http://127.0.0.1:8080/#/link/${await packRecord(match.record)}`;
}
const answer = (args, options) => jsonLines(petak([...args, '--json'], options).stdout)[0];

test("solve, review and --board take Petak's own links", async () => {
  const [board, lost] = [await link(), await link('open 3 0', 'open 5 0')];
  expect(answer(['review', board])).toMatchObject({ mines: 2, firstClick: [0, 0] });
  expect(answer(['review', '-'], { input: `Look: ${lost}.\n` })).toMatchObject({ outcome: 'lost' });
  expect(answer(['solve', lost]).safe).toEqual([[4, 0]]);
  expect(petak(['mines', '--board', board], { input: '3 0\n4 0\n6 0\n' }).stdout).toContain('You win');
  expect(petak(['solve', lost.slice(0, -9)])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/link/),
  });
});

test('where nobody can be asked, --mines gives the count that a position lacks', () => {
  const { status, stderr } = petak(['solve', '-'], { input: '1###\n' });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/mine count is missing.*--mines B/)]);
  for (const input of ['1###\n', JSON.stringify([[1, 10, 10, 10]], null, 1)])
    expect(answer(['solve', '-', '--mines', '2'], { input }).probability).toEqual([0, 1, 0.5, 0.5]);
});

test('in a terminal, a pasted position is asked for its mine count', async () => {
  const pty = new Pty(['solve', '-'], { home: newFolder() });
  await pty.press('###\r121\r\x04', 'How many mines');
  await pty.press('9\r', 'from 0 to 5 mines');
  await pty.press('2\r', 'Open (1, 0)');
  expect(await pty.exited).toBe(0);
});

test('a bad game in a series is named, and the rest are reviewed and imported', () => {
  const file = newFile('a.evfs', evfs([evf(WON, { mode: 11 }), evf(WON)]));
  const { status, stdout } = petak(['review', file, '--json']);
  expect([status, jsonLines(stdout)]).toMatchObject([
    2,
    [
      { part: 1, error: expect.stringMatching(/mode 11/) },
      { part: 2, outcome: 'won' },
    ],
  ]);
  expect(answer(['history', 'import', file])).toMatchObject({
    added: 1,
    refused: [{ error: expect.stringMatching(/^Game 1: /) }],
  });
});

test('--export writes a replay that reviews alike, and says what it leaves out', async () => {
  const { stdout, stderr } = petak([
    'review',
    await link('open 4 0', 'undo', 'open 5 0'),
    '--export',
    'rawvf',
  ]);
  expect(stderr).toMatch(/start cell.*\n.*no undo/);
  expect(answer(['review', '-'], { input: stdout })).toMatchObject({ outcome: 'lost', left: 2 });
  expect(petak(['review', await link(), '--export', 'evf'])).toMatchObject({ status: 2, stdout: '' });
});

describe.runIf(hasShared)("other programs' rarer files", () => {
  test('give every expected value', () => {
    const cases = Object.entries(JSON.parse(readShared('formats/cases/expected.json'))).map(
      ([file, wanted]) => ({ file, ...Object(wanted) }),
    );
    const cwd = sharedPath('formats/cases');
    const toReview = cases.filter(({ command }) => command === 'review').map(({ file }) => file);
    const reviews = jsonLines(petak(['review', '--json', ...toReview], { cwd }).stdout);
    for (const { file, command, expected, refused, note } of cases) {
      const solved = command === 'solve' && petak(['solve', file, '--json'], { cwd });
      const found = solved
        ? (jsonLines(solved.stdout)[0] ?? { error: solved.stderr })
        : reviews[toReview.indexOf(file)];
      if (refused) expect(found.error.toLowerCase(), file).toContain(refused);
      else {
        const probability = found.probability?.map((chance) => Number(chance.toFixed(9)));
        expect({ ...found, probability }, file).toMatchObject({
          ...expected,
          ...(note && { mineMayBeAdded: true }),
        });
      }
    }
  });
});
