// Refits the best bot's weights to games that play.ts saved: see docs/best-bot.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { WEIGHTS } from '../../src/games/mines/guess/weights.ts';
import { learn } from './learn.ts';
import { parseSavedGames } from './self-play.ts';
import { makeTrainingData } from './training-data.ts';

const EPOCHS = 5;
const RATE = 0.002;

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: tune.ts GAMES.jsonl...');
  process.exit(2);
}
const data = files.map((file) => makeTrainingData(parseSavedGames(readFileSync(file, 'utf8'))));
const weights = Array.from(learn(data, WEIGHTS, EPOCHS, RATE), (weight) => Number(weight.toFixed(4)));
writeFileSync(
  new URL('../../src/games/mines/guess/weights.ts', import.meta.url),
  `// Written by bench/best-bot/tune.ts. See docs/best-bot.md.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: any likeness is chance.
export const WEIGHTS = new Float64Array([${weights.join(', ')}]);
`,
);
