// The time to find tiers and patterns, at every move of whole expert games. Where a guess is forced, a safe cell is opened.
import { cellIndex } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { Field } from '../src/games/mines/field.ts';
import { generateBoard } from '../src/games/mines/generator/generate.ts';
import { classifyPosition } from '../src/games/mines/patterns/classify.ts';
import { cellTier, positionTier, readKnowledge } from '../src/games/mines/patterns/tiers.ts';
import { COVERED } from '../src/games/mines/position.ts';
import { explainProof } from '../src/text/mines/proof.ts';
import { cpuTime, report } from './measure.ts';

const size = { width: 30, height: 16, mines: 99 };

const games = Array.from({ length: 100 }, (_, game) => {
  const { layout, start = [0, 0] } = generateBoard(size, `bench/${game}`);
  const random = new Random('bench', game);
  const field = new Field(size);
  field.lay(layout);
  field.open([cellIndex(size, start)]);
  const moves = [];
  while (field.opened + size.mines < layout.length) {
    const position = { game: 'mines', ...size, rows: field.rows() };
    const knowledge = readKnowledge(position);
    const found = positionTier(knowledge);
    const cell = found
      ? knowledge.unpaddedIndex(random.pick(found.safe))
      : random.pick([...layout.keys()].filter((at) => !layout[at] && field.shown[at] === COVERED));
    moves.push({ position, cell, tier: found?.tier });
    field.open([cell]);
  }
  return moves;
});
const moves = games.flat();

for (const [name, ask] of [
  ["a move's tier", cellTier],
  ["a position's tier", (knowledge) => positionTier(knowledge)],
] as const satisfies [string, (...given: Parameters<typeof cellTier>) => unknown][]) {
  const ms = cpuTime(() => {
    for (const game of games) {
      const knowledge = readKnowledge(game[0].position);
      for (const { position, cell } of game) {
        knowledge.read(position.rows);
        ask(knowledge, knowledge.paddedIndex(cell));
      }
    }
  });
  report(`${name}, mean of ${moves.length}`, (1000 * ms) / moves.length, 'µs');
}

const harder = moves.filter(({ tier }) => tier && tier !== 'one-number');
const ms = cpuTime(() => {
  for (const { position } of harder) explainProof(position, classifyPosition(position)?.deductions ?? []);
});
report(`a pattern and its steps, above one number, mean of ${harder.length}`, ms / harder.length, 'ms');
