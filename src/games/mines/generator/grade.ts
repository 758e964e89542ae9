import type { BoardGrade } from '../grades.ts';
import type { Tier } from '../hint/types.ts';
import { positionTier } from '../patterns/tiers.ts';
import { SAFE } from '../solver/knowledge.ts';
import type { Playthrough } from './playthrough.ts';

type Rounds = Partial<Record<Tier, number>>;

/** The fewest rounds of each tier that a grade needs, and the highest tier that it may need. */
const DEMANDS: Readonly<Record<BoardGrade, { readonly rounds: Rounds; readonly highest: Tier }>> = {
  easy: { rounds: {}, highest: 'one-number' },
  medium: { rounds: { 'two-numbers': 3 }, highest: 'two-numbers' },
  hard: { rounds: { 'two-numbers': 3, numbers: 1 }, highest: 'mine-count' },
  evil: { rounds: { numbers: 4 }, highest: 'mine-count' },
};

/** How far a board is from a grade. It is of that grade if both are 0. */
export interface Shortfall {
  readonly missingRounds: number;
  /** The safe cells that the grade's tiers could not reach. */
  readonly unopened: number;
}

/** Plays a board in rounds. Each opens all that the lowest tier which proves any cell safe can prove. */
export function playRounds(playthrough: Playthrough, grade: BoardGrade): Shortfall {
  const { knowledge } = playthrough;
  const { rounds, highest } = DEMANDS[grade];
  const missing: Rounds = { ...rounds };
  // No grade counts rounds of one number, so they run together. The mines that they leave marked are known to every tier.
  for (
    playthrough.openByOneNumber();
    knowledge.unknown > knowledge.minesLeft;
    playthrough.openByOneNumber()
  ) {
    const round = positionTier(knowledge, highest);
    if (!round) break;
    missing[round.tier] = Math.max(0, (missing[round.tier] ?? 0) - 1);
    for (const index of round.safe) knowledge.markProved(index, SAFE);
  }
  return {
    missingRounds: Object.values(missing).reduce((sum, count) => sum + count, 0),
    unopened: knowledge.unknown - knowledge.minesLeft,
  };
}
