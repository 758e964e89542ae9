import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../src/core/random.ts';
import { bots } from '../src/games/mines/bots.ts';
import { mines } from '../src/games/mines/game.ts';
import { layMines } from '../src/games/mines/layout.ts';
import { reviewMines } from '../src/games/mines/review/review.ts';
import { boardSettings, LEVELS } from '../src/games/mines/settings.ts';
import { openFile } from '../src/library/open-file.ts';
import { Match } from '../src/records/match.ts';
import { playedGame } from '../src/records/played-game.ts';
import type { GameRecord } from '../src/records/record.ts';
import { cpuTime, median, PETAK, quantile, report, time } from './measure.ts';

const REPLAYS = 1000;
const MOVES_A_CLICK = 20;

/** An expert game as RAWVF, by a player who is careless at 1 click in 50 and always lucky, so every game is whole. */
function expertReplay(seed: string): string {
  const { width, height } = LEVELS.expert;
  const match = Match.start(mines, LEVELS.expert, { seed });
  const random = new Random(seed, 'careless');
  const bot = bots.greedy(random);
  const lines: string[] = [];
  for (let careless = false; match.outcome !== 'won'; ) {
    careless ||= random.below(50) === 0;
    const action = careless ? `open ${random.below(width)} ${random.below(height)}` : bot(match.position());
    if (!match.play(action).ok) continue;
    careless = match.outcome === 'lost' && match.play('undo').ok;
    if (careless) continue;
    const pixels = action
      .split(' ')
      .slice(1)
      .map((place) => Number(place) * 16)
      .join(' ');
    for (const kind of [...new Array<string>(MOVES_A_CLICK).fill('mv'), 'lc', 'lr'])
      lines.push(`${(lines.length / 100).toFixed(2)} ${kind} (${pixels})`);
  }
  const rows = match.position().rows.map((row) => row.replace(/\d/g, '0').replaceAll('?', '*'));
  return [`Width: ${width}`, `Height: ${height}`, 'Board:', ...rows, ...lines].join('\n');
}

function review(record: GameRecord): void {
  reviewMines(playedGame(record) as Parameters<typeof reviewMines>[0]);
}

function readAndReview(text: string): void {
  const file = openFile('', text);
  if (file.kind === 'games') review(file.records[0]);
}

function run(...args: string[]): void {
  const { status, stderr } = spawnSync(process.execPath, [PETAK, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(String(stderr));
}

const folder = mkdtempSync(join(tmpdir(), 'petak-bench-'));
try {
  const times: number[] = [];
  const elapsed: number[] = [];
  for (let game = 0; game < REPLAYS; game++) {
    const text = expertReplay(`review ${game}`);
    writeFileSync(join(folder, `${game}.rawvf`), text);
    if (game < 200) elapsed.push(time(() => times.push(cpuTime(() => readAndReview(text)))));
  }
  report('reading and reviewing an expert replay, median of 200', median(times), 'ms', 300);
  report('  slowest', quantile(times, 1), 'ms', 300);
  report('  slowest, in elapsed time', quantile(elapsed, 1), 'ms', 300);
  const again = times.map((_, game) => {
    const text = readFileSync(join(folder, `${game}.rawvf`), 'utf8');
    return cpuTime(() => readAndReview(text));
  });
  report('  slowest, once Node has compiled the code', quantile(again, 1), 'ms', 300);
  const whole = Array.from({ length: 15 }, (_, game) =>
    time(() => run('review', join(folder, `${game}.rawvf`))),
  );
  report('petak review FILE, with start-up, median', median(whole), 'ms');
  report(
    `petak review FOLDER of ${REPLAYS} expert replays`,
    time(() => run('review', folder)) / 1000,
    's',
    60,
  );
} finally {
  rmSync(folder, { recursive: true });
}

/** The worst kind of game for a review: nearly every click is a blind guess. */
function blindGame(side: number, clicks: number): GameRecord {
  const random = new Random('blind', 'mines');
  const layout = layMines(side * side, side * side * 0.2, [], random);
  const match = Match.start(mines, boardSettings({ width: side, height: side, layout }));
  while (match.record.entries.length < clicks) {
    const cell = random.below(layout.length);
    if (!layout[cell]) match.play(`open ${cell % side} ${Math.floor(cell / side)}`);
  }
  return match.record;
}

const large = blindGame(1000, 20_000);
report('20,000 blind guesses on 1000x1000', cpuTime(() => review(large)) / 1000, 's');
report('  peak memory of this benchmark', process.resourceUsage().maxRSS / 1024, 'MB');
