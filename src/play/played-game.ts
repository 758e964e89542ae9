import type { Move, PlayedGame } from '../core/coach.ts';
import type { Kind } from '../core/game.ts';
import { Match } from './match.ts';
import type { GameRecord } from './record.ts';

/** The game as it stood after the first `count` entries of its record. */
export function matchAt({ header, entries }: GameRecord, count: number): Match {
  return Match.replay({ header, entries: entries.slice(0, count) });
}

/** Lays a record out for a review, up to its first ending. */
export function playedGame(record: GameRecord): PlayedGame<Kind> {
  const whole = Match.replay(record);
  const { outcome, ms, score, entries } = whole.ending();
  const match = entries < record.entries.length ? matchAt(record, entries) : whole;
  const { clicks, settings } = match;
  // Stopping this copy uncovers the board of an unfinished game too.
  if (outcome === 'unfinished') match.play('stop');
  return {
    settings,
    moves: { [Symbol.iterator]: () => movesOf(record, entries) },
    outcome,
    seconds: record.header.source?.seconds ?? ms / 1000,
    clicks,
    score,
    reveal: match.reveal() ?? {},
  };
}

function* movesOf(record: GameRecord, count: number): Generator<Move<Kind>> {
  const match = matchAt(record, 0);
  for (const [entry, line] of record.entries.slice(0, count).entries()) {
    const before = match.position();
    const events = match.replayEntry(line);
    if (line.action !== undefined && events.length > 0) {
      yield { entry, ms: line.ms, action: line.action, before, after: match.position(), events };
    }
  }
}
