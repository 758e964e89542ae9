import { actionCell } from '../../../core/action.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { at } from '../../../text/language.ts';
import { endFigures, sayMinesEvents } from '../../../text/mines/words.ts';
import { legendWords } from '../../../text/web/legend.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import { lazy } from '../../parts/lazy.tsx';
import type { WebView } from '../view.ts';
import { MinesPlay } from './play.tsx';
import { minesScene } from './scene.ts';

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
  describeEvents: sayMinesEvents,
  describeResult(action, { rows }) {
    const cell = action.startsWith('open') ? actionCell(action) : undefined;
    return cell ? `${at(cell)}: ${rows[cell.y][cell.x]}` : '';
  },
  controls: (language) => minesWebWords[language].controls,
  touchTip: (language) => legendWords[language].minesTip,
  figures: endFigures,
  async loadTerms(language) {
    const terms = (await import('../../../text/mines/counters.ts')).counterTerms[language];
    return [terms.solvedBbbv, terms.bbbvPerSecond, terms.ioe, terms.estimatedSeconds];
  },

  Setup: lazy(async () => (await import('./setup.tsx')).MinesSetup),
  Play: MinesPlay,
};
