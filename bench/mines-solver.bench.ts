import { existsSync, readFileSync } from 'node:fs';
import { parseAction } from '../src/core/action.ts';
import { Random } from '../src/core/random.ts';
import { bots } from '../src/games/mines/bots.ts';
import { mines } from '../src/games/mines/game.ts';
import { bestGuess } from '../src/games/mines/guess/best-guess.ts';
import type { MinesPosition } from '../src/games/mines/position.ts';
import { LEVELS } from '../src/games/mines/settings.ts';
import { analyse } from '../src/games/mines/solver/analyse.ts';
import { scatteredPosition } from '../test/mines-positions.ts';
import { cpuTime, median, quantile, report, time } from './measure.ts';

const GAMES = 500;
const REFERENCE = new URL('../../shared/reference/mines-positions.jsonl', import.meta.url);

/** Plays an expert game with the best bot, and returns every position on the way. */
function play(seed: string): MinesPosition[] {
  const state = mines.rules[0].start({ ...LEVELS.expert, firstClick: 'safe' }, seed);
  const bot = bots.best(new Random(seed));
  const positions: MinesPosition[] = [];
  while (state.outcome === 'unfinished') {
    positions.push(state.position());
    const action = parseAction(bot(state.position()), mines.rules[0].grammar);
    if ('code' in action || 'code' in state.apply(action))
      throw new Error(`The bot was refused in game ${seed}`);
  }
  return positions;
}

/** Each position's own median over many rounds, once the compiler has warmed up. */
function reportAnalysis(label: string, positions: readonly MinesPosition[]): void {
  const rounds = Array.from({ length: 41 }, () => positions.map((position) => time(() => analyse(position))));
  const times = positions.map((_, i) => median(rounds.map((round) => round[i])));
  report(`analyse, ${label}, median`, median(times), 'ms', 0.1);
  report(`analyse, ${label}, p99`, quantile(times, 0.99), 'ms', 1);
}

if (existsSync(REFERENCE)) {
  const lines = readFileSync(REFERENCE, 'utf8').trim().split('\n');
  const reference: (MinesPosition & { id: string })[] = lines.map((line) => JSON.parse(line));
  const slowest = Math.max(...reference.map((position) => cpuTime(() => analyse(position))));
  report('analyse, the hardest reference position, first call', slowest, 'ms', 1000);
  reportAnalysis(
    'expert reference positions',
    reference.filter(({ id }) => id.startsWith('expert')),
  );
}

const played = Array.from({ length: 100 }, (_, game) => play(`warm-${game}`)).flat();
reportAnalysis(
  'positions from expert games',
  played.filter((_, i) => i % 50 === 0),
);
const cpu = cpuTime(() => {
  for (let game = 0; game < GAMES; game++) play(`bench-${game}`);
});
report('best bot, an expert game, CPU', cpu / GAMES, 'ms', 20);

for (const [label, count, share] of [
  ['sparse', 160_000, 0.02],
  ['tangled', 300_000, 0.4],
] as const) {
  const { position } = scatteredPosition({ width: 1000, height: 1000, mines: count }, share, label);
  report(
    `analyse and guess, 1000×1000 with ${label} clues, CPU`,
    cpuTime(() => bestGuess(position, analyse(position))),
    'ms',
    5000,
  );
}
