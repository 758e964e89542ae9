import { distance } from '../../core/grid.ts';
import {
  COST,
  DAMAGE,
  type Direction,
  inRange,
  RANGE,
  ROACH_HEALTH,
  ROBOT_HEALTH,
} from '../../games/robot/rules.ts';
import type { RobotEvent } from '../../games/robot/state.ts';
import type { RobotTypes } from '../../games/robot/types.ts';
import type { GameWords } from '../game-words.ts';
import {
  at,
  type Bilingual,
  bilingual,
  counted,
  decimal,
  type EventPhrases,
  type Language,
  sayEvent,
} from '../language.ts';
import { killScoreWords } from './score.ts';

const moves: Record<Direction, string> = {
  forward: 'maju',
  back: 'mundur',
  right: 'bergerak ke kanan',
  left: 'bergerak ke kiri',
};

export const robotEvents = bilingual<EventPhrases<RobotEvent>>(
  {
    'robot-moved': ({ direction, to }) => `The robot moves ${direction} to ${at(to)}.`,
    'robot-shot': () => `The robot shoots: the cockroach loses ${DAMAGE}.`,
    'roach-shot': ({ hit }) =>
      hit
        ? `The cockroach shoots: the robot loses ${DAMAGE}, and the shot costs the cockroach ${COST}.`
        : 'The cockroach shoots, but the robot is too far away.',
    'roach-moved': ({ direction, to }) => `The cockroach steps ${direction} to ${at(to)}.`,
    'roach-blocked': ({ direction }) => `The cockroach tries to step ${direction}, but is blocked.`,
    'roach-died': () => 'The cockroach dies. That is a kill!',
    'roach-appeared': (event) => `A new cockroach appears at ${at(event.at)}.`,
  },
  {
    'robot-moved': ({ direction, to }) => `Robot ${moves[direction]}, sekarang di ${at(to)}.`,
    'robot-shot': () => `Robot menembak: nyawa kecoak berkurang ${DAMAGE}.`,
    'roach-shot': ({ hit }) =>
      hit
        ? `Kecoak menembak: nyawa robot berkurang ${DAMAGE}, nyawanya sendiri berkurang ${COST}.`
        : 'Kecoak menembak, tetapi robot terlalu jauh.',
    'roach-moved': ({ direction, to }) => `Kecoak ${moves[direction]}, sekarang di ${at(to)}.`,
    'roach-blocked': ({ direction }) => `Kecoak mencoba ${moves[direction]}, tetapi terhalang.`,
    'roach-died': () => 'Kecoak mati. Satu lagi terbasmi!',
    'roach-appeared': (event) => `Kecoak baru muncul di ${at(event.at)}.`,
  },
);

export const robotPhrases = bilingual(
  {
    name: 'Robot',
    tagline: 'Hunt mutant cockroaches before your health runs out.',
    rules: [
      `Kill as many cockroaches as you can. The robot has ${ROBOT_HEALTH} health, and each cockroach ${ROACH_HEALTH}.`,
      `Each turn, move or shoot. Either costs the robot ${COST} health.`,
      `A shot reaches ${RANGE} cells in a straight line, and takes ${DAMAGE} from the cockroach.`,
      `Then the cockroach steps or shoots, at random. A shot in range costs each of you ${DAMAGE}.`,
      'When it dies, a new one appears. The game ends when you stop or the robot has no health left.',
    ],
    robot: 'Robot',
    roach: 'Cockroach',
    distance: 'Distance',
    inRange: 'in range',
    outOfRange: 'out of range',
    robotHealth: 'Robot health',
    roachHealth: 'Cockroach health',
    kills: 'Kills',
    over: 'Game over.',
    stopped: 'You stopped the hunt.',
    drained: 'The robot has no health left.',
    killed: (kills: number) => `The robot killed ${counted(kills, 'cockroach', 'cockroaches')}.`,
    left: (health: number) => `The robot has ${health} health left.`,
  },
  {
    name: 'Robot',
    tagline: 'Basmi kecoak mutan sebelum nyawamu habis.',
    rules: [
      `Basmi kecoak sebanyak mungkin. Nyawa robot ${ROBOT_HEALTH}, dan nyawa tiap kecoak ${ROACH_HEALTH}.`,
      `Tiap giliran, pilih bergerak atau menembak. Masing-masing menghabiskan ${COST} nyawa robot.`,
      `Tembakan menjangkau ${RANGE} petak dalam garis lurus dan mengurangi ${DAMAGE} nyawa kecoak.`,
      `Lalu kecoak melangkah atau menembak secara acak. Jika kena, nyawa kalian sama-sama berkurang ${DAMAGE}.`,
      'Setelah kecoak mati, muncul yang baru. Permainan selesai saat kamu berhenti atau nyawa robot habis.',
    ],
    robot: 'Robot',
    roach: 'Kecoak',
    distance: 'Jarak',
    inRange: 'dalam jangkauan',
    outOfRange: 'di luar jangkauan',
    robotHealth: 'Nyawa robot',
    roachHealth: 'Nyawa kecoak',
    kills: 'Kecoak terbasmi',
    over: 'Permainan selesai.',
    stopped: 'Kamu berhenti berburu.',
    drained: 'Nyawa robot habis.',
    killed: (kills) => (kills > 0 ? `Robot membasmi ${kills} kecoak.` : 'Belum ada kecoak yang terbasmi.'),
    left: (health) => `Nyawa robot masih ${health}.`,
  },
);

export function sayRobotEvents(list: readonly RobotTypes['event'][], language: Language): string[] {
  return list.map((event) => sayEvent(robotEvents[language], event));
}

function wordsIn(language: Language): GameWords<RobotTypes> {
  const words = robotPhrases[language];
  return {
    name: words.name,
    tagline: words.tagline,
    rules: words.rules,
    ...killScoreWords(language),
    status({ robot, roach, kills = 0 }) {
      const reach = inRange(robot, roach) ? words.inRange : words.outOfRange;
      const apart = `${words.distance}: ${decimal(distance(robot, roach), 2, language)} (${reach})`;
      return [
        `${words.robot}: ${at(robot)}   ${words.roach}: ${at(roach)}   ${apart}`,
        `${words.robotHealth}: ${robot.health}   ${words.roachHealth}: ${roach.health}   ${words.kills}: ${kills}`,
      ];
    },
    ending({ outcome, position: { robot, kills = 0 } }) {
      if (outcome === 'stopped')
        return { title: words.stopped, lines: [words.left(robot.health), words.killed(kills)] };
      return { title: words.over, lines: [words.drained, words.killed(kills)] };
    },
  };
}

export const robotWords: Bilingual<GameWords<RobotTypes>> = bilingual(wordsIn('en'), wordsIn('id'));
