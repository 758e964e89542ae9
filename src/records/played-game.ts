import type { Move, PlayedGame } from '../core/coach.ts';
import type { GameTypes } from '../core/game.ts';
import { Match } from './match.ts';
import type { GameRecord, RecordEntry } from './record.ts';

/** The game as it stood after the first `count` entries of its record. */
export function matchAt({ header, entries }: GameRecord, count: number): Match {
  return Match.replay({ header, entries: entries.slice(0, count) });
}

/** A review shows safe cells, so a game that can still be played must not set a best time after one. */
export function reviewAssists({ outcome, assisted, header }: Match): boolean {
  return outcome === 'unfinished' && !assisted && !header.source;
}

/** Lays a record out for a review, up to its first ending. */
export function playedGame(record: GameRecord): PlayedGame<GameTypes> {
  const whole = Match.replay(record);
  const { outcome, ms, score, entries } = whole.ending();
  const match = entries < record.entries.length ? matchAt(record, entries) : whole;
  const { clicks, settings } = match;
  // Stopping this copy uncovers the board of an unfinished game too.
  if (outcome === 'unfinished') match.play('stop');
  return {
    settings,
    moves: { [Symbol.iterator]: () => replayMoves(record, entries) },
    position: match.position(),
    outcome,
    imported: record.header.source !== undefined,
    seconds: record.header.source?.seconds ?? ms / 1000,
    clicks,
    score,
    reveal: match.reveal() ?? {},
  };
}

function* replayMoves(record: GameRecord, count: number): Generator<Move<GameTypes>> {
  const match = matchAt(record, 0);
  const lines = record.entries.slice(0, count);
  const standing = standingEntries(lines);
  for (const [entry, line] of lines.entries()) {
    const before = match.position();
    const events = match.replayEntry(line);
    const { ms, action } = line;
    if (action !== undefined && events.length > 0)
      yield { entry, ms, action, before, after: match.position(), events, undone: !standing.has(entry) };
  }
}

/** The entries whose actions were not taken back. */
function standingEntries(entries: readonly RecordEntry[]): Set<number> {
  const standing: number[] = [];
  for (const [entry, { action }] of entries.entries()) {
    if (action === 'undo') standing.pop();
    else if (action !== undefined && action !== 'hint') standing.push(entry);
  }
  return new Set(standing);
}
