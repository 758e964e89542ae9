import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardTexts, positionTexts, tathamSave } from '../../test/board-files.ts';
import { onBoard, playAll, thrownProblem } from '../../test/matches.ts';
import { evf, evfs, mutate, rawvf, replayFiles, WON } from '../../test/replay-files.ts';
import { hasShared, sharedPath } from '../../test/shared.ts';
import { PetakError } from '../core/error.ts';
import { checkPosition } from '../games/mines/check-position.ts';
import { extractBoard } from '../games/mines/formats/extract-board.ts';
import { formatMbf } from '../games/mines/formats/mbf.ts';
import { mines } from '../games/mines/game.ts';
import { boardSettings } from '../games/mines/settings.ts';
import { robot } from '../games/robot/game.ts';
import { openFile } from '../library/open-file.ts';
import { explain } from '../text/explain.ts';
import { Match } from './match.ts';
import { formatRecord, parseRecord } from './record.ts';

function played(settings, ...actions) {
  const match = Match.start(mines, settings, { seed: 'a', now: () => 0 });
  playAll(match, ...actions);
  return formatRecord(match.record);
}

const BEGINNER = { width: 9, height: 9, mines: 10 };

test('a record opens under any name, and a history gives all its games', () => {
  const text = played(BEGINNER, 'open 4 4');
  expect(openFile('game.txt', `My game\n${text}`)).toEqual({ kind: 'games', records: [parseRecord(text)] });
  expect(openFile('', text + text + text).records).toHaveLength(3);
});

test('a position opens from JSON and from text alike', () => {
  const position = { game: 'mines', width: 3, height: 1, mines: 1, rows: ['1??'] };
  for (const text of [JSON.stringify(position, null, 2), '3x1x1\n1??'])
    expect(openFile('', text)).toMatchObject({ kind: 'position', position });
});

test("a game's board starts where its first click was protected", () => {
  const startCell = (content) => extractBoard(openFile('', content)).start;
  expect(startCell(played(BEGINNER, 'flag 0 0', 'open 4 5'))).toEqual([4, 5]);
  expect(startCell(rawvf(WON))).toEqual([0, 0]);
  expect(startCell(played({ ...BEGINNER, firstClick: 'any' }, 'open 4 5'))).toBeUndefined();
  expect(startCell(formatRecord(onBoard('*../..S').record))).toEqual([2, 1]);
});

test('a game with no mines laid has no board', () => {
  for (const text of [played(BEGINNER), formatRecord(Match.start(robot, { width: 3, height: 3 }).record)])
    expect(thrownProblem(() => extractBoard(openFile('', text))).code).toBe('record-without-mines');
});

const SEEDS = Object.entries({
  ...replayFiles(WON),
  ...Object.fromEntries(
    Object.entries({
      ...boardTexts(WON),
      ...positionTexts({ width: 4, height: 3, mines: 2, rows: ['01F?', '012?', '0001'] }),
      'a.sav': tathamSave({ CPARAMS: '5x1n1', DESC: '0,0,u20', PRIVDESC: 'u20' }, [
        'O0,0',
        'F2,0;O3,0',
        'C3,0',
      ]),
    }).map(([name, text]) => [name, Buffer.from(text)]),
  ),
  'two.evfs': evfs([evf(WON), evf(WON, { mode: 6 })]),
  'a.mbf': formatMbf(WON),
  'hex.txt': Buffer.from('04 04 00 02 02 00 01 03'),
  'board.txt': Buffer.from('S.*.\n....\n.*..\n'),
  'a.mine': Buffer.from('3x2x2\nF21\nHMH\n'),
  'tatham.txt': Buffer.from('https://example.org/#5x5n3:4,4,u8200000\n'),
  'masked.txt': Buffer.from('5x5:m8200000\n'),
  'pttacg.txt': Buffer.from('https://example.org/?b=1005&m=2op8000900\n'),
  'a.jsonl': Buffer.from(played(BEGINNER, 'open 4 4', 'undo', 'open 4 4', 'stop')),
});
const SAMPLES = (hasShared ? readdirSync(sharedPath('formats/samples')) : [])
  .map((name) => [name, readFileSync(sharedPath(`formats/samples/${name}`))])
  .filter(([, bytes]) => bytes.length < 20_000);
/** For a long run: how many seconds to fuzz each reader. */
const SECONDS = Number(process.env.PETAK_FUZZ_SECONDS ?? 0);

/** Whatever is accepted must play, and whatever is refused must say why in both languages. */
function check(name, bytes) {
  try {
    const file = openFile(name, bytes);
    if (file.kind === 'board') boardSettings(file.board);
    if (file.position) expect(() => checkPosition(file.position)).not.toThrow();
    return file.records ?? [];
  } catch (error) {
    if (!(error instanceof PetakError)) throw error;
    for (const language of ['en', 'id'])
      expect(explain(error.problem, language)).toMatch(/^(?!.*(undefined|NaN)).* /);
    return [];
  }
}

test.each([
  'avf',
  'fsvf',
  'rmv',
  'evf',
  'evfs',
  'mvf',
  'rawvf',
  'mbf|abf',
  'mine',
  'board',
  'sav',
  'txt',
  'jsonl',
])(
  'no damaged .%s breaks its reader',
  (extension) => {
    const files = [...SEEDS, ...SAMPLES].filter(([name]) => new RegExp(`\\.(${extension})$`, 'i').test(name));
    const end = performance.now() + SECONDS * 1000;
    for (let run = 0; run < Math.max(400, 80 * files.length) || performance.now() < end; run++) {
      const [name, original] = files[run % files.length];
      try {
        for (const record of check(name, mutate(original, `${run}`)))
          if (record.header.source) Match.replay(parseRecord(formatRecord(record)));
      } catch (cause) {
        throw new Error(`${name}, run ${run}`, { cause });
      }
    }
  },
  120_000 + SECONDS * 1000,
);
