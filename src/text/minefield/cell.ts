import { type Point, samePoint } from '../../core/grid.ts';
import type { RoachKind } from '../../games/minefield/expedition/rules.ts';
import { forecastWait } from '../../games/minefield/preview.ts';
import { canBite, type MinefieldPosition, reaches } from '../../games/minefield/rules.ts';
import { at, bilingual, type Language } from '../language.ts';
import { kindNames } from './expedition.ts';

const phrases = bilingual(
  {
    willSpit: 'about to spit',
    nest: (kind: string, turns: number) => `nest: ${kind} in ${turns}`,
    decoy: (turns: number) => `decoy, turns left: ${turns}`,
    kind: (name: string, health: number) => `${name}, health ${health}`,
    covered: 'covered',
    flagged: 'flagged',
    crater: 'crater',
    robot: (health: number) => `robot, health ${health}`,
    willBite: 'about to bite',
    willStep: (cell: string) => `heading for ${cell}`,
    inRange: 'in range',
  },
  {
    willSpit: 'siap menyembur',
    nest: (kind, turns) => `sarang: ${kind} dalam ${turns} giliran`,
    decoy: (turns) => `umpan, sisa ${turns} giliran`,
    kind: (name, health) => `${name}, nyawa ${health}`,
    covered: 'tertutup',
    flagged: 'berbendera',
    crater: 'kawah',
    robot: (health) => `robot, nyawa ${health}`,
    willBite: 'siap menggigit',
    willStep: (cell) => `menuju ${cell}`,
    inRange: 'dalam jangkauan',
  },
);

/** One cell for a screen reader: where it is, who stands there, its ground, and whether it is in range. */
export function describeCell(position: MinefieldPosition, cell: Point, language: Language): string {
  const words = phrases[language];
  const { robot, rows } = position;
  const mark = rows[cell.y][cell.x];
  const ground = { '?': words.covered, F: words.flagged, '#': words.crater }[mark] ?? mark;
  if (samePoint(robot, cell)) return `${at(cell)}: ${words.robot(robot.health)}; ${ground}`;
  const who = describeOccupant(position, cell, language);
  return `${at(cell)}: ${[who, ground, reaches(position, cell) && words.inRange].filter(Boolean).join('; ')}`;
}

/** The cockroach, nest or decoy on a cell, and what it is about to do. */
function describeOccupant(position: MinefieldPosition, cell: Point, language: Language): string | undefined {
  const words = phrases[language];
  const { roaches, expedition } = position;
  const name = (kind: RoachKind = 'common') => kindNames[language][kind].toLowerCase();
  const isHere = (other: Point) => samePoint(other, cell);
  const nest = expedition?.nests.find(isHere);
  if (nest) return words.nest(name(nest.kind), nest.countdown);
  const roach = roaches.find(isHere);
  if (!roach)
    return expedition?.decoy && isHere(expedition.decoy) ? words.decoy(expedition.decoy.turns) : undefined;
  const { steps, biters } = forecastWait(position);
  const step = steps.find(({ from }) => isHere(from));
  const bites = expedition
    ? biters.some((biter) => samePoint(biter, step?.to ?? cell))
    : canBite(roach, position.robot);
  return [
    words.kind(name(roach.kind), roach.health),
    step && words.willStep(at(step.to)),
    bites && words.willBite,
    roach.aiming && words.willSpit,
  ]
    .filter(Boolean)
    .join(', ');
}
