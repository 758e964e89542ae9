// Compiled, never run. Each line under an expected error must be refused.
import { explain, hintLines, Match, type PetakError, parseRecord } from 'petak';
import { hint, type MinesTypes, mines } from 'petak/mines';
import type { RobotTypes } from 'petak/robot';

const match = Match.replay(parseRecord(''));
const position = match.position();
if (position.game === 'mines') hintLines(position, hint(position), 1);
// @ts-expect-error: it could be any game's.
hint(position);
if (match.is(mines)) {
  const named: Match<MinesTypes> = match;
  hint(named.position());
  // @ts-expect-error: it is another game's.
  named satisfies Match<RobotTypes>;
}

export function largestSide({ problem }: PetakError): number | string {
  if (problem.code === 'bad-side') return problem.max;
  if (problem.code === 'clashing-clues') return problem.cells.length;
  // @ts-expect-error: only some problems have it.
  return problem.max ?? explain(problem);
}
