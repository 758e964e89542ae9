import { expect, test } from 'vitest';
import { parseAction } from '../core/action.ts';
import { Random } from '../core/random.ts';
import { minefield, modeGrammar } from '../games/minefield/game.ts';
import { preview } from '../games/minefield/preview.ts';
import { mines } from '../games/mines/game.ts';
import { reviewMines } from '../games/mines/review/review.ts';
import { robot } from '../games/robot/game.ts';
import { Match } from '../records/match.ts';
import { matchAt, playedGame } from '../records/played-game.ts';
import { instruction } from './course/controls.ts';
import { sayPreview } from './minefield/preview.ts';
import { counterTerms } from './mines/counters.ts';
import { drillLabel } from './mines/insights-advice.ts';
import { minesReviewWords } from './mines/review.ts';
import { minesReviewPhrases } from './mines/review-phrases.ts';
import { speedWords } from './mines/speed.ts';
import { levelLabel } from './names.ts';
import { minefieldPlayWords } from './web/minefield-play.ts';
import { minesWebWords } from './web/mines.ts';
import { reviewWebWords } from './web/review.ts';

test("the robot's map is named by its rows and then its columns, unless it is square", () => {
  const label = (height, width, language) => levelLabel(robot.level({ width, height }), language);
  expect([label(4, 5, 'en'), label(1, 2, 'en'), label(4, 5, 'id'), label(8, 8, 'id')]).toEqual([
    '4 rows, 5 columns',
    '1 row, 2 columns',
    '4 baris, 5 kolom',
    '8x8',
  ]);
  expect(levelLabel('12x7/9 no-guess', 'en')).toBe('12x7/9, no-guess');
});

test('a preview writes its cell as every other sentence does', () => {
  const position = Match.start(minefield, {}, { seed: 'a' }).position();
  const foreseen = preview(position, parseAction('flag 11 11', modeGrammar(position)));
  expect(sayPreview(foreseen, 'en')[0]).toMatch(/^Flag \(11, 11\): /);
  expect(sayPreview(foreseen, 'id')[0]).toMatch(/^Tandai \(11, 11\): /);
});

test("a review's answer says no sentence twice", () => {
  let blunders = 0;
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(`${seed}`, 'player');
    const match = Match.start(mines, { width: 7, height: 7, mines: 10 }, { seed: `${seed}` });
    while (match.outcome === 'unfinished') match.play(`open ${random.below(7)} ${random.below(7)}`);
    for (const move of reviewMines(playedGame(match.record)).moves) {
      if (move.grade === 'blunder') blunders++;
      const before = matchAt(match.record, move.entry).position();
      const sentences = minesReviewWords.en.move(move, before).flatMap((line) => line.split(/(?<=\.) /));
      expect(sentences, `seed ${seed}`).toEqual([...new Set(sentences)]);
    }
  }
  expect(blunders).toBeGreaterThan(50);
});

test('the switch, and the course that points to it, call opening a cell by the same name as Minefield', () => {
  for (const language of ['en', 'id']) {
    const { open } = minefieldPlayWords[language];
    expect(minesWebWords[language].open).toBe(open);
    expect(instruction({ verb: 'open' }, { device: 'touch', flagging: true }, language)).toContain(open);
  }
});

test('advice calls Storm by the name that the Train screen has for it', () => {
  expect(drillLabel({ kind: 'storm' }, 'en')).toBe('Train against the clock: Storm');
  expect(drillLabel({ kind: 'storm' }, 'id')).toBe('Latihan adu cepat: Kilat');
});

test("a review does not take the game for the reader's own", () => {
  const played = [
    speedWords,
    counterTerms,
    minesReviewPhrases,
    reviewWebWords.en.inTheGame,
    reviewWebWords.id.inTheGame,
  ];
  const source = JSON.stringify(played, (_, value) => (typeof value === 'function' ? `${value}` : value));
  expect(source).not.toMatch(/\byour?\b|\wmu\b/i);
});
