import type { Move, PlayedGame } from '../core/coach.ts';
import type { RecordEntry } from '../core/record-entry.ts';
import type { AnyGameTypes } from '../games/list.ts';
import { Match } from './match.ts';
import type { GameRecord } from './record.ts';

/** The game as it stood after the first `count` entries of its record. */
export function matchAt({ header, entries }: GameRecord, count: number): Match<AnyGameTypes> {
  return Match.replay({ header, entries: entries.slice(0, count) });
}

/** A record as a coach reviews it, up to its first ending. */
export function playedGame(record: GameRecord): PlayedGame<AnyGameTypes> {
  const whole = Match.replay(record);
  const { outcome, ms, score, entries } = whole.ending();
  const match = entries < record.entries.length ? matchAt(record, entries) : whole;
  const { clicks, settings } = match;
  // Stopping this copy uncovers the board of an unfinished game too.
  if (outcome === 'unfinished') match.play('stop');
  return {
    settings,
    moves: { [Symbol.iterator]: () => replayMoves(record, entries) },
    entries: record.entries.slice(0, entries),
    position: match.position(),
    outcome,
    imported: record.header.source !== undefined,
    altered: record.header.source?.altered,
    seconds: record.header.source?.seconds ?? ms / 1000,
    clicks,
    score,
    reveal: match.reveal() ?? {},
  };
}

function* replayMoves(record: GameRecord, count: number): Generator<Move<AnyGameTypes>> {
  const match = matchAt(record, 0);
  const lines = record.entries.slice(0, count);
  const kept = keptEntries(lines);
  for (const [entry, line] of lines.entries()) {
    const before = match.position();
    const events = match.replayEntry(line);
    const { ms, action } = line;
    if (action !== undefined && events.length > 0)
      yield { entry, ms, action, before, after: match.position(), events, undone: !kept.has(entry) };
  }
}

/** The entries whose actions were not taken back. */
function keptEntries(entries: readonly RecordEntry[]): Set<number> {
  const kept: number[] = [];
  for (const [entry, { action }] of entries.entries()) {
    if (action === 'undo') kept.pop();
    else if (action !== undefined && action !== 'hint') kept.push(entry);
  }
  return new Set(kept);
}
