// What a `JobClient` must do on every platform's worker. Each adapter's test runs this in its own environment.
import { afterAll, expect, test } from 'vitest';
import { JobClient } from '../../src/app/job-client.ts';
import { PetakError } from '../../src/core/error.ts';

const POSITION = { game: 'mines', width: 3, height: 2, mines: 2, rows: ['121', '???'] };
/** Far more work than the time that a cancelled job is given to end. */
const SLOW = ['mines', { width: 1000, height: 1000, mines: 400_000, noGuess: true }, 'slow'];

export function testWorker(startWorker) {
  const workers = [];
  const client = new JobClient(() => workers[workers.push(startWorker()) - 1]);
  afterAll(() => workers.at(-1).terminate());

  test('answers jobs in their order, in one worker', async () => {
    const [solution, hint] = await Promise.all([
      client.run('solve', [POSITION]),
      client.run('hint', [POSITION]),
    ]);
    expect(solution.probability).toEqual([0, 0, 0, 1, 0, 1]);
    expect(hint.action).toBe('open 1 1');
    expect(workers).toHaveLength(1);
  });

  test('bad input comes back as a PetakError with its details', async () => {
    const error = await client.run('solve', [{ ...POSITION, height: 3 }]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(PetakError);
    expect(error.problem).toEqual({ code: 'row-count', rows: 2, height: 3 });
  });

  test('a bug rejects, and the next job still runs', async () => {
    await expect(client.run('review', [undefined])).rejects.not.toBeInstanceOf(PetakError);
    expect((await client.run('hint', [POSITION])).action).toBe('open 1 1');
  });

  test('a cancelled job rejects, its worker is replaced, and the job behind it runs', async () => {
    const cancel = new AbortController();
    const started = workers.length;
    const slow = client.run('prepare', SLOW, cancel.signal);
    const next = client.run('hint', [POSITION]);
    setTimeout(() => cancel.abort(), 10);
    await expect(slow).rejects.toHaveProperty('name', 'AbortError');
    expect((await next).action).toBe('open 1 1');
    expect(workers).toHaveLength(started + 1);
  });

  test('a job that is cancelled before it begins rejects too', async () => {
    await expect(client.run('hint', [POSITION], AbortSignal.abort())).rejects.toHaveProperty(
      'name',
      'AbortError',
    );
  });
}
