// 10,000 stored games: a third each of played-out Minesweeper (expert), Robot and Minefield.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Bot } from '../src/core/coach.ts';
import type { GameTypes } from '../src/core/game.ts';
import { cellAt } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { GAME_NAMES, GAMES, type GameName, gameByName } from '../src/games/list.ts';
import { countAround, layMines } from '../src/games/mines/layout.ts';
import { boardSettings, LEVELS } from '../src/games/mines/settings.ts';
import { Match } from '../src/records/match.ts';
import { formatRecord, type GameRecord } from '../src/records/record.ts';
import { median, PETAK, report, time } from './measure.ts';

const GAMES_STORED = Number(process.env.PETAK_BENCH_GAMES ?? 10_000);
const SETTINGS: Record<GameName, object> = {
  mines: LEVELS.expert,
  robot: { width: 10, height: 10 },
  minefield: {},
};

async function playedRecord(game: GameName, seed: string): Promise<GameRecord> {
  const coach = await gameByName(game).loadCoach();
  const bot = coach.bots.greedy(new Random(seed)) as Bot;
  const match = Match.start<GameTypes>(GAMES[game], SETTINGS[game], { seed });
  while (match.outcome === 'unfinished') match.play(bot(match.position()));
  return match.record;
}

/** Each click floods nearly all of a 1000×1000 board from another cell, and is taken back. */
function undoneFloods(pairs: number): GameRecord {
  const size = { width: 1000, height: 1000 };
  const layout = layMines(1_000_000, 10_000, [], new Random('floods'));
  const counts = countAround(size, layout);
  const entries = Array.from({ length: pairs }, (_, pair) => {
    const [x, y] = cellAt(size, counts.indexOf(0, pair * 4567));
    return [`open ${x} ${y}`, 'undo'].map((action) => ({ ms: pair, action }));
  });
  return {
    header: Match.start(GAMES.mines, boardSettings({ ...size, layout })).header,
    entries: entries.flat(),
  };
}

const scratch = mkdtempSync(join(tmpdir(), 'petak-bench-'));
const [full, empty, archive] = ['full', 'empty', 'games.jsonl'].map((name) => join(scratch, name));

function run(home: string, args: string[], input = ''): number {
  return time(() => {
    const env = { ...process.env, PETAK_HOME: home };
    const { status, stderr } = spawnSync(process.execPath, [PETAK, ...args], {
      env,
      input,
      maxBuffer: 1 << 28,
    });
    if (status !== 0) throw new Error(`petak ${args.join(' ')}: ${stderr}`);
  });
}
const usually = (home: string, args: string[], input?: string) =>
  median(Array.from({ length: 7 }, () => run(home, args, input)));

try {
  const samples = await Promise.all(
    Array.from({ length: 60 }, (_, i) => playedRecord(GAME_NAMES[i % GAME_NAMES.length], `bench-${i}`)),
  );
  const records = Array.from({ length: GAMES_STORED }, (_, i) => {
    const { header, entries } = samples[i % samples.length];
    const date = new Date(Date.UTC(2024, 0, 1) + i * 600_000).toISOString();
    return formatRecord({ header: { ...header, id: `game-${i}`, date }, entries });
  });
  writeFileSync(archive, records.join(''));

  report(`import ${GAMES_STORED} games`, run(full, ['history', 'import', archive]) / 1000, 's');
  report('history', usually(full, ['history']), 'ms', 1000);
  report('history --json', usually(full, ['history', '--json']), 'ms', 1000);
  const game = ['mines', '--level', 'expert'];
  report('start a game, play a move and leave: no stored game', usually(empty, game, '5 5\n'), 'ms');
  report(`start a game, play a move and leave: ${GAMES_STORED} games`, usually(full, game, '5 5\n'), 'ms');
  report('resume', usually(full, ['resume']), 'ms');
  report('export', run(full, ['history', 'export', archive]) / 1000, 's');
  rmSync(join(full, 'index.jsonl'));
  report('history, once, after its index was deleted', run(full, ['history']) / 1000, 's');
  writeFileSync(archive, formatRecord(undoneFloods(200)));
  report(
    'import 200 open-and-undo pairs on 1000x1000',
    run(empty, ['history', 'import', archive]) / 1000,
    's',
    2,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
