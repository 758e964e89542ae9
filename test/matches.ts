import { Random } from '../src/core/random.ts';
import { parseTextBoard } from '../src/games/mines/formats/text-board.ts';
import { mines } from '../src/games/mines/game.ts';
import { boardSettings } from '../src/games/mines/settings.ts';
import { Match } from '../src/records/match.ts';

/** A Minesweeper match on a text board whose rows are parted by slashes. */
export const onBoard = (rows, options = {}) =>
  Match.start(mines, boardSettings(parseTextBoard(rows.replaceAll('/', '\n'))), options);

/** Plays actions that must all be legal, and returns the last one's events. */
export function playAll(match, ...actions) {
  let events = [];
  for (const action of actions) {
    const result = match.play(action);
    if (!result.ok) throw new Error(`"${action}" was refused: ${result.refusal.code}`);
    events = result.events;
  }
  return events;
}

/** The problem that `work` throws. */
export function thrownProblem(work) {
  try {
    work();
  } catch (error) {
    if (error.problem) return error.problem;
    throw error;
  }
  throw new Error('Nothing was thrown');
}

/** Small random settings, by game. */
const SETTINGS = {
  mines(random) {
    const [width, height] = [1 + random.below(9), 1 + random.below(9)];
    const count = random.below(1 + random.below(width * height));
    return { width, height, mines: count, firstClick: random.pick(['opening', 'safe', 'any']) };
  },
  robot: (random) => ({ width: 2 + random.below(7), height: 1 + random.below(8) }),
  minefield: () => ({}),
};

/** A game of random actions, with refusals, typos, hints, pauses and undo among them. */
export function randomMatch(game, seed, actions = 60) {
  const random = new Random(seed, 'player');
  let now = 0;
  const match = Match.start(game, SETTINGS[game.name](random), { seed, now: () => now });
  const { width, height } = match.position();
  for (let i = 0; i < actions; i++) {
    now += random.below(900);
    const { name, takesCell } = random.pick(game.rules[0].grammar.verbs);
    const reach = random.below(2) ? 4 : Math.max(width, height) + 1;
    const roll = random.below(100);
    if (roll < 3) match.noteHint();
    else if (roll < 6) match.pause();
    else if (roll < 7) match.play('stop');
    else if (roll < 10) match.play('opne 1');
    else if (roll < 22 || match.outcome !== 'unfinished') match.play('undo');
    else match.play(takesCell ? `${name} ${random.below(reach)} ${random.below(reach)}` : name);
  }
  match.pause();
  return match;
}

/** Everything about a match that a replay must reproduce. */
export const replayedState = (match) => ({
  position: match.position(),
  outcome: match.outcome,
  ms: match.ms,
  assisted: match.assisted,
  reveal: match.reveal(),
  ending: match.ending(),
});
