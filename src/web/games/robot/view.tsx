import { robot } from '../../../games/robot/game.ts';
import type { RobotTypes } from '../../../games/robot/types.ts';
import { Match } from '../../../records/match.ts';
import { gameWords } from '../../../text/games.ts';
import { robotPhrases, sayRobotEvents } from '../../../text/robot/words.ts';
import { robotWebWords } from '../../../text/web/robot.ts';
import { KeyBuffer, lazy } from '../../parts/lazy.tsx';
import type { WebView } from '../view.ts';
import { robotScene, targetCell } from './scene.ts';

export const robotView: WebView<RobotTypes> = {
  illustration: 'robot',
  samplePosition: () => ({
    game: 'robot',
    width: 7,
    height: 5,
    robot: { x: 2, y: 1, health: 150 },
    roach: { x: 4, y: 3, health: 15 },
  }),
  scene: robotScene,
  targetCell,
  describeEvents: sayRobotEvents,
  describeResult: (_, position, language) => gameWords('robot', language).status(position).join('. '),
  controls: (language) => robotWebWords[language].controls,

  figures(match, language) {
    const words = robotPhrases[language];
    const { robot, roach, kills = 0 } = match.position();
    return [
      [words.kills, `${kills}`],
      [words.robotHealth, `${robot.health}`],
      [words.roachHealth, `${roach.health}`],
    ];
  },

  async lesson(language) {
    const words = (await import('../../../text/web/lessons.ts')).lessonWords[language].robot;
    return {
      start: () => Match.start(robot, { width: 7, height: 5 }, { seed: 'lesson-2821' }),
      steps: [
        { ...words.approach, actions: ['right', 'right'] },
        { ...words.shoot, actions: ['shoot'] },
        { ...words.finish, actions: ['shoot', 'shoot'] },
      ],
      done: words.done,
    };
  },

  Setup: lazy(async () => (await import('./setup.tsx')).RobotSetup),
  Play: lazy(async () => (await import('./play.tsx')).RobotPlay, KeyBuffer),
};
