import { useState } from 'preact/hooks';
import type { NewGameRequest } from '../../../core/game.ts';
import type { Size } from '../../../core/grid.ts';
import { robot } from '../../../games/robot/game.ts';
import { checkMap } from '../../../games/robot/settings.ts';
import type { RobotTypes } from '../../../games/robot/types.ts';
import { Match } from '../../../records/match.ts';
import { gameWords } from '../../../text/games.ts';
import { robotPlainWords } from '../../../text/robot/plain.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { lessonWords } from '../../../text/web/lessons.ts';
import { robotWebWords } from '../../../text/web/robot.ts';
import { NumberField } from '../../parts/choice.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language } from '../../preferences.ts';
import type { WebView } from '../view.ts';
import { RobotPlay } from './play.tsx';
import { robotScene, targetCell } from './scene.ts';

function lastMap(last: unknown): Size {
  try {
    return checkMap(last);
  } catch {
    return robot.presets[0];
  }
}

function RobotSetup({ last, start }: { last: unknown; start(request: NewGameRequest): void }) {
  const words = robotPlainWords[language.value];
  const [rows, setRows] = useState(`${lastMap(last).height}`);
  const [columns, setColumns] = useState(`${lastMap(last).width}`);
  return (
    <SetupForm submit={() => start({ settings: checkMap({ width: Number(columns), height: Number(rows) }) })}>
      <div class="fields">
        <NumberField label={words.askRows} value={rows} onChange={setRows} />
        <NumberField label={words.askColumns} value={columns} onChange={setColumns} />
      </div>
    </SetupForm>
  );
}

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
  targetCell: targetCell,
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

  lesson(language) {
    const words = lessonWords[language].robot;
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

  Setup: RobotSetup,
  Play: RobotPlay,
};
