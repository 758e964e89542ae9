import { type Point, samePoint } from '../../core/grid.ts';
import { type Forecast, forecastWait, type Preview } from '../../games/minefield/preview.ts';
import { canBite, type MinefieldPosition, OPENING_HARM } from '../../games/minefield/rules.ts';
import { inRange } from '../../games/robot/rules.ts';
import { at, bilingual, type Language, listed } from '../language.ts';
import { moveLabel } from '../names.ts';
import { cockroaches } from './events.ts';

const phrases = bilingual(
  {
    and: 'and',
    free: 'free, and passes no turn',
    freeTurn: 'free, and passes a turn',
    costs: (cost: number) => `costs ${cost}, and passes a turn`,
    ifMine: 'If a mine',
    ifSafe: 'If safe',
    opens: 'it opens',
    chord: (cells: string) => `It opens ${cells}. A mine among them would cost ${OPENING_HARM}.`,
    hits: (health: number) => `leaves the cockroach ${health}`,
    kills: (count: number) => (count > 0 ? `kills ${cockroaches(count)}` : 'kills none'),
    blastHarm: (harm: number) => `the blast costs ${harm}`,
    repair: (amount: number) => `repairs ${amount}`,
    bites: (count: number, harm: number) => (count > 0 ? `${count} will bite for ${harm}` : 'no bites'),
    clears: 'clears the wave',
    health: (health: number) => (health > 0 ? `health ${health}` : 'the robot dies'),
    biters: (cells: string) => `Will bite: ${cells}.`,
    steps: (steps: string) => `Will step: ${steps}.`,
    step: (from: string, to: string) => `${from} to ${to}`,
    covered: 'covered',
    flagged: 'flagged',
    crater: 'crater',
    robot: (health: number) => `robot, health ${health}`,
    roach: (health: number) => `cockroach, health ${health}`,
    willBite: 'about to bite',
    willStep: (cell: string) => `heading for ${cell}`,
    inRange: 'in range',
  },
  {
    and: 'dan',
    free: 'gratis, tidak memakai giliran',
    freeTurn: 'gratis, memakai satu giliran',
    costs: (cost) => `biaya ${cost} nyawa dan satu giliran`,
    ifMine: 'Jika ranjau',
    ifSafe: 'Jika aman',
    opens: 'petak terbuka',
    chord: (cells) => `Membuka ${cells}. Tiap ranjau yang kena menghabiskan ${OPENING_HARM} nyawa.`,
    hits: (health) => `nyawa kecoak tinggal ${health}`,
    kills: (count) => (count > 0 ? `${count} kecoak terbasmi` : 'tak ada yang terbasmi'),
    blastHarm: (harm) => `kena ledakan ${harm}`,
    repair: (amount) => `pulih ${amount}`,
    bites: (count, harm) => (count > 0 ? `${count} gigitan (-${harm})` : 'tanpa gigitan'),
    clears: 'gelombang tuntas',
    health: (health) => (health > 0 ? `nyawa ${health}` : 'robot tumbang'),
    biters: (cells) => `Akan menggigit: ${cells}.`,
    steps: (steps) => `Akan melangkah: ${steps}.`,
    step: (from, to) => `${from} ke ${to}`,
    covered: 'tertutup',
    flagged: 'berbendera',
    crater: 'kawah',
    robot: (health) => `robot, nyawa ${health}`,
    roach: (health) => `kecoak, nyawa ${health}`,
    willBite: 'siap menggigit',
    willStep: (cell) => `menuju ${cell}`,
    inRange: 'dalam jangkauan',
  },
);

function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

function sayForecast(forecast: Forecast, passesTurn: boolean, language: Language): string {
  const words = phrases[language];
  const { events, killed, blastHarm, repair, biters, biteHarm, robot, roaches } = forecast;
  const hit = events.find((event) => event.type === 'roach-hit');
  const cleared = roaches.length === 0 && robot.health > 0;
  return [
    hit && hit.health > 0 && words.hits(hit.health),
    (killed.length > 0 || events.some(({ type }) => type === 'blast')) && words.kills(killed.length),
    blastHarm > 0 && words.blastHarm(blastHarm),
    repair > 0 && words.repair(repair),
    cleared ? words.clears : passesTurn && words.bites(biters.length, biteHarm),
    words.health(robot.health),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The action with its cost, then a line for each way that it can turn out, and under each its `details`. */
export function sayPreview(
  preview: Preview,
  language: Language,
  details: (forecast: Forecast) => string[] = () => [],
): string[] {
  const words = phrases[language];
  const { action, spelled, cost, passesTurn, targets, ifSafe, ifMine } = preview;
  const free = passesTurn ? words.freeTurn : words.free;
  const lines = [sentence(`${moveLabel(spelled, language)}: ${cost > 0 ? words.costs(cost) : free}`)];
  const add = (lead: string, forecast: Forecast) =>
    lines.push(sentence(lead + sayForecast(forecast, passesTurn, language)), ...details(forecast));
  if (action.verb === 'chord') lines.push(words.chord(listed(targets.map(at), words.and)));
  if (ifMine) {
    add(`${words.ifMine}: `, ifMine);
    add(`${words.ifSafe}: ${words.opens}, `, ifSafe);
  } else if (passesTurn) {
    add('', ifSafe);
  }
  return lines;
}

/** Who will bite and where each cockroach will step, for where no arrows can be drawn. */
export function saySteps({ biters, steps }: Forecast, language: Language): string[] {
  const words = phrases[language];
  const moves = steps.map(({ from, to }) => words.step(at(from), at(to)));
  return [
    ...(biters.length > 0 ? [words.biters(listed(biters.map(at), words.and))] : []),
    ...(moves.length > 0 ? [words.steps(moves.join('; '))] : []),
  ];
}

/** One cell for a screen reader: where it is, who stands there, its ground, and whether it is in range. */
export function describeCell(position: MinefieldPosition, cell: Point, language: Language): string {
  const words = phrases[language];
  const { robot, roaches, rows } = position;
  const mark = rows[cell.y][cell.x];
  const ground = { '?': words.covered, F: words.flagged, '#': words.crater }[mark] ?? mark;
  if (samePoint(robot, cell)) return `${at(cell)}: ${words.robot(robot.health)}; ${ground}`;
  const roach = roaches.find((other) => samePoint(other, cell));
  const step = roach && forecastWait(position).steps.find(({ from }) => samePoint(from, cell));
  const intent = roach && canBite(roach, robot) ? words.willBite : step && words.willStep(at(step.to));
  const who = roach && [words.roach(roach.health), intent].filter(Boolean).join(', ');
  return `${at(cell)}: ${[who, ground, inRange(robot, cell) && words.inRange].filter(Boolean).join('; ')}`;
}
