import type { Random } from '../../../core/random.ts';
import type { BoardGrade } from '../grades.ts';
import type { BoardSize } from '../settings.ts';
import { type Draft, randomDraft } from './draft.ts';
import { playRounds } from './grade.ts';
import { Playthrough } from './playthrough.ts';

/** The budget, as boards played × cells: a few seconds. */
const WORK = 12_000_000;
const MAX_BOARDS = 30_000;
/** After this many moves that gain nothing, the search starts again from a new board. */
const MAX_IDLE_MOVES = 400;

interface Candidate extends Draft {
  /** 0 for a board of the grade. */
  readonly cost: number;
  /** Where deduction got stuck, if it did: the cells left, and those of them that touch a known cell. */
  readonly stuck?: { readonly cells: readonly number[]; readonly edge: readonly number[] };
}

/** Hill climbing: moves one mine at a time, and keeps each move that leaves the board no further from its grade. */
export function searchForGrade(size: BoardSize, grade: BoardGrade, random: Random): Draft | undefined {
  const boards = Math.min(MAX_BOARDS, WORK / (size.width * size.height));
  let best = evaluate(size, grade, randomDraft(size, 'opening', random));
  for (let played = 1, idle = 0; best.cost > 0 && played < boards; played++) {
    const moved = idle < MAX_IDLE_MOVES ? moveMine(best, random) : undefined;
    const next = evaluate(size, grade, moved ?? randomDraft(size, 'opening', random));
    idle = !moved || next.cost < best.cost ? 0 : idle + 1;
    if (!moved || next.cost <= best.cost) best = next;
  }
  return best.cost === 0 ? best : undefined;
}

function evaluate(size: BoardSize, grade: BoardGrade, { layout, start, clear }: Draft): Candidate {
  const playthrough = new Playthrough(size, layout, start);
  const { missingRounds, unopened } = playRounds(playthrough, grade);
  // A round counts for more than any number of cells, since hard rounds turn up where a board is nearly stuck.
  const cost = missingRounds * layout.length + unopened;
  if (unopened === 0) return { layout, start, clear, cost };
  const { knowledge } = playthrough;
  const unknown = knowledge.unknownIndices();
  const unpad = (index: number) => knowledge.unpaddedIndex(index);
  const touchesClue = unknown.filter((index) => knowledge.cluesAround[index] !== 0);
  const edge = touchesClue.length > 0 ? touchesClue : enclosingMines(playthrough);
  return { layout, start, clear, cost, stuck: { cells: unknown.map(unpad), edge: edge.map(unpad) } };
}

/** The proved mines that shut the remaining cells in. */
function enclosingMines({ knowledge }: Playthrough): number[] {
  return knowledge.proved.filter((index) => knowledge.unknownAround[index] !== 0);
}

/** Swaps a mine and a safe cell: where deduction got stuck, or else anywhere. Undefined if it finds no such pair. */
function moveMine({ layout, start, clear, stuck }: Candidate, random: Random): Draft | undefined {
  const anywhere = () => random.below(layout.length);
  for (let tries = 0; tries < 200; tries++) {
    const one = stuck ? random.pick(stuck.edge) : anywhere();
    const other = stuck && random.below(2) === 0 ? random.pick(stuck.cells) : anywhere();
    if (layout[one] === layout[other] || clear.includes(one) || clear.includes(other)) continue;
    const moved = layout.slice();
    moved[one] ^= 1;
    moved[other] ^= 1;
    return { layout: moved, start, clear };
  }
  return undefined;
}
