import { actionCell } from '../../../core/action.ts';
import { mines } from '../../../games/mines/game.ts';
import { encodeLayout } from '../../../games/mines/layout.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { Match } from '../../../records/match.ts';
import { at } from '../../../text/language.ts';
import { endFigures } from '../../../text/mines/words.ts';
import { lessonWords } from '../../../text/web/lessons.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import { lazy } from '../../parts/lazy.tsx';
import type { WebView } from '../view.ts';
import { MinesPlay } from './play.tsx';
import { minesScene } from './scene.ts';

const LESSON_BOARD = ['.....', '.....', '..*..', '....*'];

export const minesView: WebView<MinesTypes> = {
  illustration: 'mine',
  samplePosition: () => ({
    game: 'mines',
    width: 7,
    height: 5,
    mines: 7,
    rows: ['001F???', '0012???', '11013??', 'F101F??', '11012??'],
  }),
  scene: minesScene,
  targetCell: actionCell,
  describeResult(action, { rows }) {
    const cell = action.startsWith('open') ? actionCell(action) : undefined;
    return cell ? `${at(cell)}: ${rows[cell.y][cell.x]}` : '';
  },
  controls: (language) => minesWebWords[language].controls,
  figures: endFigures,
  async loadTerms(language) {
    const terms = (await import('../../../text/mines/counters.ts')).counterTerms[language];
    return [terms.solvedBbbv, terms.bbbvPerSecond, terms.ioe, terms.estimatedSeconds];
  },

  lesson(language) {
    const words = lessonWords[language].mines;
    const layout = encodeLayout(Uint8Array.from(LESSON_BOARD.join(''), (cell) => Number(cell === '*')));
    return {
      start: () => Match.start(mines, { width: 5, height: 4, mines: 2, layout }),
      steps: [
        { ...words.open, actions: ['open 0 0'] },
        { ...words.flag, actions: ['flag 2 2'], look: [{ x: 1, y: 1 }] },
        { ...words.chord, actions: ['chord 1 2'] },
        { ...words.finish, actions: ['open 3 3'], look: [{ x: 2, y: 3 }] },
      ],
      done: words.done,
    };
  },

  Setup: lazy(async () => (await import('./setup.tsx')).MinesSetup),
  Play: MinesPlay,
};
