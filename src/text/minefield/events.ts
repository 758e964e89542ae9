import type { MinefieldEvent } from '../../games/minefield/state.ts';
import { type Blast, biteHarm } from '../../games/minefield/turn.ts';
import { at, bilingual, counted, type Language, sayEvent } from '../language.ts';
import { sayMinesEvents } from '../mines/words.ts';
import { robotEvents } from '../robot/words.ts';
import { cheer } from './cheer.ts';
import { expeditionEvents } from './expedition-events.ts';

export const cockroaches = (count: number): string => counted(count, 'cockroach', 'cockroaches');

const phrases = bilingual(
  {
    waited: 'The robot waits.',
    shot: (cell: string) => `The robot shoots at ${cell}.`,
    hit: (health: number) =>
      health > 0 ? `The cockroach has ${health} health left.` : 'The cockroach dies.',
    blast: (cell: string, kills: number) =>
      kills > 0
        ? `Boom! The mine at ${cell} kills ${cockroaches(kills)}.`
        : `Boom! The mine at ${cell} goes off.`,
    harmed: (harm: number) => `It costs the robot ${harm} health.`,
    repaired: (amount: number) => `The robot is repaired by ${amount}.`,
    steps: (count: number) => `${cockroaches(count)} ${count === 1 ? 'steps' : 'step'} closer.`,
    bites: (count: number, harm: number) =>
      `${cockroaches(count)} ${count === 1 ? 'bites' : 'bite'}: the robot loses ${harm}.`,
    wave: (wave: number, count: number) => `Wave ${wave}: a new field, and ${cockroaches(count)}.`,
  },
  {
    waited: 'Robot menunggu.',
    shot: (cell) => `Robot menembak ${cell}.`,
    hit: (health) => (health > 0 ? `Nyawa kecoak itu tinggal ${health}.` : 'Kecoak itu mati.'),
    blast: (cell, kills) =>
      kills > 0 ? `Duar! Ranjau di ${cell} membasmi ${kills} kecoak.` : `Duar! Ranjau di ${cell} meledak.`,
    harmed: (harm) => `Nyawa robot berkurang ${harm}.`,
    repaired: (amount) => `Nyawa robot pulih ${amount}.`,
    steps: (count) => `${count} kecoak mendekat.`,
    bites: (count, harm) => `${count} kecoak menggigit: nyawa robot berkurang ${harm}.`,
    wave: (wave, count) => `Gelombang ${wave}: ladang baru, dengan ${count} kecoak.`,
  },
);

function sayBlast({ at: mine, killed, harm }: Blast, language: Language): string {
  const words = phrases[language];
  return [
    words.blast(at(mine), killed.length),
    cheer(killed.length, language),
    harm > 0 && words.harmed(harm),
  ]
    .filter(Boolean)
    .join(' ');
}

function sayOne(event: MinefieldEvent, language: Language): string[] {
  const words = phrases[language];
  switch (event.type) {
    case 'robot-moved':
      return [robotEvents[language]['robot-moved'](event)];
    case 'robot-waited':
      return [words.waited];
    case 'robot-shot':
      return [words.shot(at(event.at))];
    case 'roach-hit':
      return [words.hit(event.health)];
    case 'blast':
      return [sayBlast(event, language)];
    case 'repaired':
      return [words.repaired(event.amount)];
    case 'wave-began':
      return [words.wave(event.wave, event.roaches)];
    case 'roach-moved':
    case 'roach-bit':
      return [];
    case 'opened':
    case 'flagged':
    case 'unflagged':
      return sayMinesEvents([event], language);
    default:
      return [sayEvent(expeditionEvents[language], event)];
  }
}

/** The swarm's steps and bites are summed up, since forty sentences would bury the rest. */
export function sayEvents(events: readonly MinefieldEvent[], language: Language): string[] {
  const words = phrases[language];
  const steps = events.filter(({ type }) => type === 'roach-moved').length;
  const bites = events.filter(({ type }) => type === 'roach-bit').length;
  return [
    ...events.flatMap((event) => sayOne(event, language)),
    ...(steps > 0 ? [words.steps(steps)] : []),
    ...(bites > 0 ? [words.bites(bites, biteHarm(events))] : []),
  ];
}
