// Plays the best bot against seeds, for tuning: see docs/best-bot.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { choose } from '../../src/games/mines/guess/choose.ts';
import type { Scene } from '../../src/games/mines/guess/scene.ts';
import { WEIGHTS } from '../../src/games/mines/guess/weights.ts';
import { worthOf } from '../../src/games/mines/guess/worth.ts';
import { FIRST_CLICKS, type FirstClick } from '../../src/games/mines/layout.ts';
import { type Played, parsePlayed, SelfPlay } from './self-play.ts';

/** About the share of games that no 50/50 still to come will take. It affects only how much noise is removed. */
const SPARED_LATER = 0.85;

function play(level: string, rule: FirstClick, seed: string): Played {
  const game = new SelfPlay(level, rule, seed);
  const guesses: number[] = [];
  let luck = 0;
  const ending = (result: number): Played => ({ level, rule, seed, guesses, result, luck });
  for (let scene = game.nextGuess(); scene; scene = game.nextGuess()) {
    const { spot = safestSpot(scene), solved, fiftyFifties } = choose(scene);
    if (solved) return ending(solved.wins / solved.layouts);
    guesses.push(spot);
    const scale = SPARED_LATER * fiftyFifties.spared * fiftyFifties.relief(spot);
    for (const { chance, features, happens } of game.outcomes(scene, spot))
      luck += scale * worthOf(WEIGHTS, features) * (Number(happens) - chance);
    if (!game.open(spot)) return ending(0);
  }
  return ending(1);
}

function safestSpot(scene: Scene): number {
  return scene.knowledge.unknownSpots().reduce((a, b) => (scene.risk(b) < scene.risk(a) ? b : a));
}

function summary(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return `${(100 * mean).toFixed(3)} ± ${((196 * Math.sqrt(squares)) / values.length).toFixed(3)} points`;
}

const [file, level, ruleName, seed, count, baseline] = process.argv.slice(2);
const rule = FIRST_CLICKS.find((name) => name === ruleName);
if (!rule || !(Number(count) > 0)) {
  console.error('Usage: play.ts OUT.jsonl LEVEL|WxHxB safe|opening SEED GAMES [BASELINE.jsonl]');
  process.exit(2);
}
const games = Array.from({ length: Number(count) }, (_, game) => play(level, rule, `${seed}-${game}`));
writeFileSync(file, games.map((game) => `${JSON.stringify(game)}\n`).join(''));
const skill = ({ result, luck }: Played): number => result - luck;
console.log(`Wins, less luck: ${summary(games.map(skill))}`);
if (baseline) {
  const before = parsePlayed(readFileSync(baseline, 'utf8')).slice(0, games.length);
  console.log(`Over the baseline: ${summary(before.map((game, i) => skill(games[i]) - skill(game)))}`);
}
