import { type Knowledge, lowestBit } from '../solver/knowledge.ts';

/** The neighbours of a spot that a mask picks, in rising order. */
export function spotsAround({ steps }: Knowledge, spot: number, mask: number): number[] {
  const spots: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) spots.push(spot + steps[lowestBit(rest)]);
  return spots;
}
