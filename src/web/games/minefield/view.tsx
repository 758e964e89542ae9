import { signal } from '@preact/signals';
import { FIELDS } from '../../../games/minefield/expedition/rules.ts';
import { MINEFIELD_STARTS } from '../../../games/minefield/starts.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { today } from '../../../records/clock.ts';
import { expeditionPhrases } from '../../../text/minefield/expedition.ts';
import { startLabels } from '../../../text/minefield/starts.ts';
import { minefieldPhrases } from '../../../text/minefield/words.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { minefieldWebWords } from '../../../text/web/minefield.ts';
import { showError } from '../../messages.ts';
import { KeyBuffer, lazy } from '../../parts/lazy.tsx';
import type { WebView } from '../view.ts';
import { minefieldScene, targetCell } from './scene.ts';

/** The expedition's art is fetched when it is first shown, and whoever asked for a scene then draws again. */
const expeditionScene = signal<typeof minefieldScene | undefined>(undefined);

async function loadExpeditionScene(): Promise<void> {
  expeditionScene.value = (await import('./expedition-scene.ts')).expeditionScene;
}

/** What a screen reader hears comes with the screen on which actions are played. */
let spoken: typeof import('./spoken.ts') | undefined;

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
  quickStarts: (language) =>
    MINEFIELD_STARTS.map(({ name, request }) => ({
      label: startLabels[language][name],
      request: () => request(today()),
    })),
  scene(state, language) {
    if (!state.position.expedition) return minefieldScene(state, language);
    if (!expeditionScene.value) loadExpeditionScene().catch(showError);
    return (expeditionScene.value ?? minefieldScene)(state, language);
  },
  targetCell,
  describeEvents: (events, language) => spoken?.sayEvents(events, language) ?? [],
  describeResult: (_, position, language) => spoken?.describePosition(position, language) ?? '',
  controls: (language) => minefieldWebWords[language].controls,

  figures(match, language) {
    const { kills, wave, expedition } = match.position();
    return [
      [robotPhrases[language].kills, `${kills}`],
      expedition
        ? [expeditionPhrases[language].field, `${wave}/${FIELDS}`]
        : [minefieldPhrases[language].wave, `${wave}`],
    ];
  },

  lesson: async (language) => (await import('./lesson.ts')).minefieldLesson(language),

  Play: lazy(async () => {
    const [play, words] = await Promise.all([import('./play.tsx'), import('./spoken.ts')]);
    spoken = words;
    return play.MinefieldPlay;
  }, KeyBuffer),
};
