import { mkdirSync, readFileSync, rmdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { AttemptLog } from '../src/app/attempt-log.ts';
import { Random } from '../src/core/random.ts';
import { MAX_ATTEMPT_LOG_BYTES } from '../src/records/attempt.ts';
import { importArchive } from '../src/records/import.ts';
import { attemptLine, testAttemptStore } from './contracts/attempts.ts';
import { readFixture } from './fixture.ts';
import { folderPlace } from './folder-place.ts';
import { newFile, newFolder, petak } from './petak.ts';

const ATTEMPTS = readFixture('attempts-v1.jsonl');
const GAME = readFixture('mines-v1.jsonl');

function logWith(content) {
  const place = folderPlace();
  const path = join(place.folder, 'attempts.jsonl');
  writeFileSync(path, content);
  return { path, open: () => place.open().attempts };
}

describe('the file of attempts', () => {
  testAttemptStore(folderPlace);

  test.each([
    ['as written', ATTEMPTS],
    ['with a BOM, CRLF and blank lines', `\ufeff${ATTEMPTS.replaceAll('\n', '\r\n\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${ATTEMPTS}`, 'utf16le')],
    ['without its last line break', ATTEMPTS.trimEnd()],
    ['with a torn tail', `${ATTEMPTS}{"petakAttempt":1,"ke`],
    ['with zeros after a power cut', `${ATTEMPTS}\0\0\0\0`],
  ])('of version 1 is read and added to %s', async (_, content) => {
    const { open } = logWith(content);
    await open().add([attemptLine('new')]);
    const kinds = (await open().read(expect.unreachable)).map(({ attempt }) => attempt.kind);
    expect(kinds).toEqual(['rated', 'storm', 'lesson', 'lesson']);
  });

  test('keeps and names a damaged line', async () => {
    const damaged = ATTEMPTS.replace('"solved":false', '"solved":fa');
    const { open, path } = logWith(damaged);
    await open().add([attemptLine('new')]);
    const problems = [];
    expect(await open().read((problem) => problems.push(problem))).toHaveLength(3);
    expect(problems).toEqual([{ code: 'damaged-attempts', count: 1, file: path }]);
    expect(readFileSync(path, 'utf8').startsWith(damaged)).toBe(true);
  });

  test('is refused past its limit', async () => {
    const { open, path } = logWith('');
    truncateSync(path, MAX_ATTEMPT_LOG_BYTES + 1);
    await expect(open().add([attemptLine('a')])).rejects.toMatchObject({ problem: { reason: 'EFBIG' } });
    expect(() => attemptLine('a', { subject: 'x'.repeat(5000) })).toThrow(
      expect.objectContaining({ problem: { code: 'attempt-too-long', max: 4096 } }),
    );
  });

  test('loses no more than the lines that random damage touches', async () => {
    const random = new Random('attempts');
    for (let round = 0; round < 150; round++) {
      const bytes = Buffer.from(ATTEMPTS);
      bytes[2 + random.below(bytes.length - 2)] = random.below(256);
      const { open } = logWith(bytes);
      await open().add([attemptLine('new')]);
      // A lost line break spoils two lines.
      expect((await open().read(() => {})).length).toBeGreaterThanOrEqual(2);
      const cut = bytes.subarray(0, 320 + random.below(bytes.length - 320));
      const result = await importArchive([Buffer.from(ATTEMPTS), cut], folderPlace().open(), { warn() {} });
      expect(result.attempts).toBeGreaterThanOrEqual(3);
    }
  });

  test('a failed write is said, and is made up for by the next', async () => {
    const place = folderPlace();
    const path = join(place.folder, 'attempts.jsonl');
    const log = new AttemptLog(place.open().attempts);
    const attempt = { game: 'mines', kind: 'lesson', solved: true, ms: 1 };
    mkdirSync(path);
    await log.record(attempt);
    expect(log.saveProblem.value).toMatchObject({ code: 'cannot-save-attempts', reason: 'EISDIR' });
    rmdirSync(path);
    await log.record(attempt);
    expect(log.saveProblem.value).toBeUndefined();
    expect(await place.open().attempts.read(expect.unreachable)).toHaveLength(2);
  });
});

test('export and import carry attempts, and an export keeps those that only the old file held', () => {
  const env = { PETAK_HOME: newFolder() };
  const file = newFile('all.jsonl', ATTEMPTS + GAME);
  expect(petak(['history', 'import', file], { env }).stdout).toBe(
    'Added 1 game. Added 3 training attempts.\n',
  );
  const exported = petak('history export -', { env }).stdout;
  expect(exported.startsWith(ATTEMPTS)).toBe(true);
  expect(petak(['review', file, '--json']).status).toBe(0);

  const other = `${attemptLine('other').text}\n`;
  const old = newFile('old.jsonl', other + ATTEMPTS);
  expect(JSON.parse(petak(['history', 'export', old, '--json'], { env }).stdout).attempts).toBe(4);
  expect(readFileSync(old, 'utf8')).toBe(exported.replace(ATTEMPTS, ATTEMPTS + other));
});
