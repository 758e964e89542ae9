// Plays the best bot against seeds, for tuning: see docs/best-bot.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { choose } from '../../src/games/mines/guess/choose.ts';
import { predictWinChance } from '../../src/games/mines/guess/network.ts';
import type { SearchNode } from '../../src/games/mines/guess/search-node.ts';
import { WEIGHTS } from '../../src/games/mines/guess/weights.ts';
import { FIRST_CLICKS, type FirstClick } from '../../src/games/mines/layout.ts';
import { parseSavedGames, type SavedGame, SelfPlay } from './self-play.ts';

/** Roughly the chance of surviving all future 50/50s. It affects only how much variance is removed. */
const LATER_SURVIVAL = 0.85;

function play(level: string, rule: FirstClick, seed: string): SavedGame {
  const game = new SelfPlay(level, rule, seed);
  const guesses: number[] = [];
  let luck = 0;
  const ending = (result: number): SavedGame => ({ level, rule, seed, guesses, result, luck });
  for (let node = game.nextGuess(); node; node = game.nextGuess()) {
    const { index = safestIndex(node), solved, fiftyFifties } = choose(node);
    if (solved) return ending(solved.wins / solved.layouts);
    guesses.push(index);
    const scale = LATER_SURVIVAL * fiftyFifties.survivalChance * fiftyFifties.bonus(index);
    for (const { chance, features, happens } of game.outcomes(node, index))
      luck += scale * predictWinChance(WEIGHTS, features) * (Number(happens) - chance);
    if (!game.open(index)) return ending(0);
  }
  return ending(1);
}

function safestIndex(node: SearchNode): number {
  return node.knowledge.unknownIndices().reduce((a, b) => (node.risk(b) < node.risk(a) ? b : a));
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
const skill = ({ result, luck }: SavedGame): number => result - luck;
console.log(`Wins, less luck: ${summary(games.map(skill))}`);
if (baseline) {
  const before = parseSavedGames(readFileSync(baseline, 'utf8')).slice(0, games.length);
  console.log(`Over the baseline: ${summary(before.map((game, i) => skill(games[i]) - skill(game)))}`);
}
