// 2,500 expert wins as Arbiter replays, with a mouse event every 10 ms as real ones have.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { actionCell } from '../src/core/action.ts';
import { decodeLayout, mineCells } from '../src/games/mines/layout.ts';
import { LEVELS } from '../src/games/mines/settings.ts';
import type { GameRecord } from '../src/records/record.ts';
import { madeUpGames } from '../test/made-up-player.ts';
import { PETAK, report, time } from './measure.ts';

const GAMES = Number(process.env.PETAK_BENCH_GAMES ?? 2500);
const BOARDS = 100;
const [MOVE, LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP] = [1, 3, 5, 9, 17];

/** The game in so many hundredths of a second. Each length gives another file, so none shares the cache with another. */
function arbiterReplay({ entries }: GameRecord, length: number): Uint8Array {
  const mines = mineCells(LEVELS.expert, decodeLayout(entries[0].layout ?? '', LEVELS.expert));
  const bytes = [1, 0, 0, 0, 0, 5, ...mines.flatMap(([x, y]) => [y + 1, x + 1])];
  bytes.push(0, 0, ...Buffer.from('[2|18.10.2022.20:15:35]'), 7, 7, 7);
  let last = { tick: 0, x: 0, y: 0 };
  const add = (kind: number, tick: number, x: number, y: number) =>
    bytes.push(kind, x >> 8, Math.floor(tick / 100) + 1, x & 255, tick % 100, y >> 8, 0, y & 255);
  for (const { ms, action = '' } of entries) {
    const cell = actionCell(action) ?? { x: 0, y: 0 };
    const next = {
      tick: Math.round((ms * length) / entries[entries.length - 1].ms),
      x: cell.x * 16 + 8,
      y: cell.y * 16 + 8,
    };
    for (let tick = last.tick + 1; tick < next.tick; tick++) {
      const share = (tick - last.tick) / (next.tick - last.tick);
      add(MOVE, tick, last.x + (next.x - last.x) * share, last.y + (next.y - last.y) * share);
    }
    for (const kind of action.startsWith('open') ? [LEFT_DOWN, LEFT_UP] : [RIGHT_DOWN, RIGHT_UP])
      add(kind, next.tick, next.x, next.y);
    last = next;
  }
  return Uint8Array.from([...bytes, ...new Array<number>(16).fill(0)]);
}

const scratch = mkdtempSync(join(tmpdir(), 'petak-bench-'));
const replays = join(scratch, 'replays');
const USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function measure(label: string, args: string[], games: number, limit: number): void {
  const env = { ...process.env, PETAK_HOME: join(scratch, 'home') };
  let output = { stdout: '', stderr: '' };
  const ms = time(() => {
    output = spawnSync(process.execPath, ['--import', USAGE, PETAK, 'insights', '--json', ...args], {
      env,
      encoding: 'utf8',
    });
  });
  if (!output.stdout.includes(`"games":${games},`))
    throw new Error(`${label}: ${output.stderr.slice(0, 500)}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(output.stderr.trim().split('\n').at(-1) ?? '');
  report(label, ms / 1000, 's', limit);
  report('  CPU, all threads', (usage.userCPUTime + usage.systemCPUTime) / 1e6, 's');
  report('  peak memory', usage.maxRSS / 1024, 'MB', 400);
}

try {
  const games = madeUpGames(BOARDS, LEVELS.expert, { wanders: 0.05, flags: 0.1 });
  const write = (at: number) =>
    writeFileSync(
      join(replays, `${at}.avf`),
      arbiterReplay(games[at % BOARDS].record, 6000 + 20 * Math.floor(at / BOARDS)),
    );
  mkdirSync(replays);
  for (let at = 0; at < GAMES; at++) write(at);
  measure(`${GAMES} expert replays, the first time`, [replays], GAMES, 30);
  measure('again', [replays], GAMES, 1);
  write(GAMES);
  measure('with one more', [replays], GAMES + 1, 1.5);
} finally {
  rmSync(scratch, { recursive: true });
}
