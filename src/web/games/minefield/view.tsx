import { minefield } from '../../../games/minefield/game.ts';
import { LESSON } from '../../../games/minefield/lesson.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { Match } from '../../../records/match.ts';
import { lessonWords } from '../../../text/minefield/lesson.ts';
import { minefieldPhrases } from '../../../text/minefield/words.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { minefieldWebWords } from '../../../text/web/minefield.ts';
import type { WebView } from '../view.ts';
import { MinefieldPlay } from './play.tsx';
import { minefieldScene, targetCell } from './scene.ts';

export const minefieldView: WebView<MinefieldTypes> = {
  illustration: 'roach',
  samplePosition: () => ({
    game: 'minefield',
    width: 7,
    height: 5,
    mines: 6,
    rows: ['0001???', '0012???', '001F???', '1122???', '???????'],
    robot: { x: 1, y: 1, health: 170 },
    roaches: [
      { x: 4, y: 2, health: 20 },
      { x: 4, y: 3, health: 20 },
      { x: 6, y: 1, health: 10 },
    ],
    wave: 1,
    kills: 0,
  }),
  scene: minefieldScene,
  targetCell,
  describeResult: (_, { robot }, language) => `${robotPhrases[language].robotHealth}: ${robot.health}.`,
  controls: (language) => minefieldWebWords[language].controls,

  figures(match, language) {
    const { kills, wave } = match.position();
    return [
      [robotPhrases[language].kills, `${kills}`],
      [minefieldPhrases[language].wave, `${wave}`],
    ];
  },

  lesson(language) {
    const words = lessonWords[language];
    const how = minefieldWebWords[language].lesson;
    return {
      start() {
        const match = Match.start(minefield, {}, { seed: LESSON.seed });
        for (const action of LESSON.prefix) match.play(action);
        return match;
      },
      steps: LESSON.steps.map(({ name, actions }) => ({
        title: words.steps[name].title,
        text: `${words.steps[name].text} ${how[name]}`,
        actions,
        look: [name === 'deduce' ? LESSON.clue : LESSON.mine],
      })),
      done: words.done,
    };
  },

  Play: MinefieldPlay,
};
