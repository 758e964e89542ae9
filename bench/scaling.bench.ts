// Each job at its usual size and at ten times that. Time and memory should grow no faster than the job.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Random } from '../src/core/random.ts';
import { minefield } from '../src/games/minefield/game.ts';
import { mines } from '../src/games/mines/game.ts';
import { layMines } from '../src/games/mines/layout.ts';
import { boardSettings, LEVELS } from '../src/games/mines/settings.ts';
import { hint } from '../src/library/mines.ts';
import { importArchive } from '../src/records/import.ts';
import { Match } from '../src/records/match.ts';
import { formatRecord, type GameRecord, parseRecord } from '../src/records/record.ts';
import { reviewRecord } from '../src/records/review.ts';
import { levelStatistics } from '../src/records/statistics.ts';
import type { Summary } from '../src/records/summary.ts';
import { median, report } from './measure.ts';

setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');

function memoryInUse(): number {
  collect();
  const { used_heap_size: heap, external_memory: external } = getHeapStatistics();
  return heap + external;
}

/** The time of one run of a job, and the memory that its result holds. */
async function measure(job: () => unknown, copies: number): Promise<{ ms: number; bytes: number }> {
  const kept: unknown[] = [];
  const start = process.cpuUsage();
  while (kept.length < copies) kept.push(await job());
  const { user, system } = process.cpuUsage(start);
  const holding = memoryInUse();
  kept.length = 0;
  return { ms: (user + system) / 1000 / copies, bytes: (holding - memoryInUse()) / copies };
}

/** `prepare` makes the input for a scale, and returns the job. */
async function compare(label: string, prepare: (scale: number) => () => unknown): Promise<void> {
  const [usual, large] = [prepare(1), prepare(10)];
  const [times, sizes]: number[][] = [[], []];
  for (let run = 0; run < 7; run++) {
    const [small, big] = [await measure(usual, 40), await measure(large, 4)];
    times.push(big.ms / small.ms);
    sizes.push(big.bytes / small.bytes);
  }
  report(`${label}: CPU time`, median(times), 'x');
  report(`${label}: memory held`, median(sizes), 'x');
}

/** A won game on `scale` times Expert's area: the coach's moves, with each guess made lucky. */
function wonGame(scale: number, seed = 'scaling'): GameRecord {
  const size = scale === 1 ? LEVELS.expert : { width: 96, height: 50, mines: 990 };
  const layout = layMines(
    size.width * size.height,
    size.mines,
    [0, 1, size.width, size.width + 1],
    new Random(seed),
  );
  const match = Match.start(mines, boardSettings({ ...size, layout, start: [0, 0] }));
  while (match.outcome === 'unfinished') {
    const advice = hint(match.position());
    const cells = match.position().rows.join('');
    const advised = advice.kind === 'done' ? 0 : advice.cell[1] * size.width + advice.cell[0];
    const cell = layout[advised] ? layout.findIndex((mine, index) => !mine && cells[index] === '?') : advised;
    match.play(`open ${cell % size.width} ${Math.floor(cell / size.width)}`);
  }
  return match.record;
}

const games = new Map([1, 10].map((scale) => [scale, formatRecord(wonGame(scale))]));
const [few, many] = [...games.values()].map((text) => parseRecord(text).entries.length);
report('moves on the larger board', many / few, 'x');
const replay = (text = '') => Match.replay(parseRecord(text));

await compare('board, replayed', (scale) => () => replay(games.get(scale)));
await compare('board, reviewed', (scale) => () => reviewRecord(parseRecord(games.get(scale) ?? '')));

// A review's time goes mostly to forced guesses, and one board may have few or many.
await compare('board, reviewed, mean of many boards', (scale) => {
  const texts = Array.from({ length: 40 / scale }, (_, game) =>
    formatRecord(wonGame(scale, `scaling ${game}`)),
  );
  let next = 0;
  return () => reviewRecord(parseRecord(texts[next++ % texts.length]));
});

await compare('game length, replayed', (scale) => {
  const match = Match.start(minefield, {}, { seed: 'scaling' });
  for (let turn = 0; turn < 150 * scale; turn++)
    for (const action of ['flag 9 9', 'wait', 'undo']) match.play(action);
  const text = formatRecord(match.record);
  return () => replay(text);
});

await compare('history, imported and summed up', (scale) => {
  const text = Array.from({ length: 100 * scale }, () => {
    const match = Match.start(mines, LEVELS.beginner);
    for (let x = 0; x < 9; x++) match.play(`open ${x} ${x}`);
    return formatRecord(match.record);
  }).join('');
  return async () => {
    const summaries: Summary[] = [];
    const add = async (_: GameRecord, summary: Summary) => {
      summaries.push(summary);
      return 'saved' as const;
    };
    await importArchive(
      [Buffer.from(text)],
      {
        attempts: { read: async () => [], add: async () => 0 },
        ids: async () => [],
        read: async () => undefined,
        add,
      },
      { warn: console.error },
    );
    return [summaries, levelStatistics(summaries)];
  };
});
