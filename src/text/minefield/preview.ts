import type { Point } from '../../core/grid.ts';
import type { Forecast, Preview } from '../../games/minefield/preview.ts';
import { openingHarm } from '../../games/minefield/rules.ts';
import { at, bilingual, counted, type Language, listed } from '../language.ts';
import { moveLabel } from '../names.ts';
import { cockroaches } from './events.ts';

const phrases = bilingual(
  {
    and: 'and',
    free: 'free, and passes no turn',
    risks: (harm: number) => `passes no turn, but a mine costs ${harm}`,
    freeTurn: 'free, and passes a turn',
    costs: (cost: number) => `costs ${cost}, and passes a turn`,
    walk: (cell: string, turns: number) => `Walk to ${cell}: free, and passes ${counted(turns, 'turn')}.`,
    ifMine: 'If a mine',
    ifSafe: 'If safe',
    opens: 'it opens',
    chord: (cells: string, harm: number) => `It opens ${cells}. A mine among them would cost ${harm}.`,
    hits: (health: number) => `leaves the cockroach ${health}`,
    kills: (count: number) => (count > 0 ? `kills ${cockroaches(count)}` : 'kills none'),
    blastHarm: (harm: number) => `the blast costs ${harm}`,
    repair: (amount: number) => `repairs ${amount}`,
    bites: (count: number, harm: number) => (count > 0 ? `${count} will bite for ${harm}` : 'no bites'),
    clears: 'clears the wave',
    clearsField: 'clears the field',
    wins: 'wins the expedition',
    flags: 'it is flagged',
    shoves: (cell: string) => `shoves the cockroach to ${cell}`,
    stuns: 'stuns it',
    nests: (count: number) => `destroys ${count === 1 ? 'a nest' : `${count} nests`}`,
    queen: (health: number) => `leaves the queen ${health}`,
    spit: (harm: number) => `spit hits for ${harm}`,
    spitters: (cells: string, target: string) => `Will spit at ${target}: ${cells}.`,
    aimers: (cells: string) => `Will take aim: ${cells}.`,
    hatchings: (cells: string) => `Will hatch: ${cells}.`,
    health: (health: number) => (health > 0 ? `health ${health}` : 'the robot dies'),
    biters: (cells: string) => `Will bite: ${cells}.`,
    steps: (steps: string) => `Will step: ${steps}.`,
    step: (from: string, to: string) => `${from} to ${to}`,
  },
  {
    and: 'dan',
    free: 'gratis, tidak memakai giliran',
    risks: (harm) => `tanpa giliran, tetapi ranjau menghabiskan ${harm} nyawa`,
    freeTurn: 'gratis, memakai satu giliran',
    costs: (cost) => `biaya ${cost} nyawa dan satu giliran`,
    walk: (cell, turns) => `Bergerak ke ${cell}: gratis, memakai ${turns} giliran.`,
    ifMine: 'Jika ranjau',
    ifSafe: 'Jika aman',
    opens: 'petak terbuka',
    chord: (cells, harm) => `Membuka ${cells}. Tiap ranjau yang kena menghabiskan ${harm} nyawa.`,
    hits: (health) => `nyawa kecoak tinggal ${health}`,
    kills: (count) => (count > 0 ? `${count} kecoak terbasmi` : 'tak ada yang terbasmi'),
    blastHarm: (harm) => `kena ledakan (-${harm})`,
    repair: (amount) => `pulih ${amount}`,
    bites: (count, harm) => (count > 0 ? `${count} gigitan (-${harm})` : 'tanpa gigitan'),
    clears: 'gelombang tuntas',
    clearsField: 'ladang tuntas',
    wins: 'kamu menang',
    flags: 'petak diberi bendera',
    shoves: (cell) => `kecoak terdorong ke ${cell}`,
    stuns: 'kecoak kehilangan giliran',
    nests: (count) => `${count} sarang hancur`,
    queen: (health) => `nyawa ratu tinggal ${health}`,
    spit: (harm) => `kena semburan (-${harm})`,
    spitters: (cells, target) => `Akan menyembur ke ${target}: ${cells}.`,
    aimers: (cells) => `Akan membidik: ${cells}.`,
    hatchings: (cells) => `Akan menetas: ${cells}.`,
    health: (health) => (health > 0 ? `nyawa ${health}` : 'robot tumbang'),
    biters: (cells) => `Akan menggigit: ${cells}.`,
    steps: (steps) => `Akan melangkah: ${steps}.`,
    step: (from, to) => `${from} ke ${to}`,
  },
);

function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

function sayForecast(forecast: Forecast, passesTurn: boolean, language: Language): string {
  const words = phrases[language];
  const { events, killed, blastHarm, repair, biters, biteHarm, robot, roaches, expedition } = forecast;
  const hit = events.find((event) => event.type === 'roach-hit');
  const shove = events.filter((event) => 'to' in event).find(({ type }) => type === 'roach-shoved');
  const queen = events.find((event) => event.type === 'queen-hit');
  const nests = events.filter(({ type }) => type === 'nest-destroyed').length;
  const spit = events.reduce((sum, event) => sum + (event.type === 'roach-spat' ? event.harm : 0), 0);
  const end = events.find((event) => event.type === 'field-cleared');
  const cleared = expedition
    ? end && (end.last ? words.wins : words.clearsField)
    : roaches.length === 0 && robot.health > 0 && words.clears;
  return [
    events.some((event) => event.type === 'scanned' && event.mine) && words.flags,
    shove && words.shoves(at(shove.to)),
    nests > 0 && words.nests(nests),
    queen && queen.health > 0 && words.queen(queen.health),
    hit && hit.health > 0 && words.hits(hit.health),
    events.some(({ type }) => type === 'roach-stunned') && words.stuns,
    (killed.length > 0 || events.some(({ type }) => type === 'blast')) && words.kills(killed.length),
    blastHarm > 0 && words.blastHarm(blastHarm),
    repair > 0 && words.repair(repair),
    cleared || (passesTurn && words.bites(biters.length, biteHarm)),
    spit > 0 && words.spit(spit),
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
  const free = passesTurn
    ? words.freeTurn
    : action.verb === 'open'
      ? words.risks(openingHarm(ifSafe))
      : words.free;
  const lines = [sentence(`${moveLabel(spelled, language)}: ${cost > 0 ? words.costs(cost) : free}`)];
  const add = (lead: string, forecast: Forecast) =>
    lines.push(sentence(lead + sayForecast(forecast, passesTurn, language)), ...details(forecast));
  if (action.verb === 'chord')
    lines.push(words.chord(listed(targets.map(at), words.and), openingHarm(ifSafe)));
  if (ifMine) {
    add(`${words.ifMine}: `, ifMine);
    add(`${words.ifSafe}: ${words.opens}, `, ifSafe);
  } else if (passesTurn) {
    add('', ifSafe);
  }
  return lines;
}

/** Where a walk ends, which may be short of its goal, and how the robot stands there. */
export function sayWalk(steps: readonly Preview[], language: Language): string[] {
  const forecast = steps[steps.length - 1].ifSafe;
  return [
    phrases[language].walk(at(forecast.robot), steps.length),
    sentence(sayForecast(forecast, true, language)),
  ];
}

/** Who will bite, spit, step and hatch, for where no arrows can be drawn. */
export function saySteps({ biters, steps, events }: Forecast, language: Language): string[] {
  const words = phrases[language];
  const cells = (points: readonly Point[]) => listed(points.map(at), words.and);
  const spits = events.filter((event) => event.type === 'roach-spat');
  const aimers = events.flatMap((event) => (event.type === 'roach-aimed' ? [event.from] : []));
  const hatchlings = events.filter((event) => event.type === 'hatched').map(({ to }) => to);
  const moves = steps.map(({ from, to }) => words.step(at(from), at(to)));
  return [
    ...(biters.length > 0 ? [words.biters(cells(biters))] : []),
    ...(spits.length > 0 ? [words.spitters(cells(spits.map(({ from }) => from)), at(spits[0].at))] : []),
    ...(moves.length > 0 ? [words.steps(moves.join('; '))] : []),
    ...(aimers.length > 0 ? [words.aimers(cells(aimers))] : []),
    ...(hatchlings.length > 0 ? [words.hatchings(cells(hatchlings))] : []),
  ];
}
