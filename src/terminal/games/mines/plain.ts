import { cellIndex } from '../../../core/grid.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { minesPlainWords } from '../../../text/mines/plain.ts';
import { endFigures } from '../../../text/mines/words.ts';
import type { PlainView } from '../../plain/view.ts';
import { drawChances } from './chances.ts';

export const minesView: PlainView<MinesTypes> = {
  intro: (language) => minesPlainWords[language].intro,
  commands: (language) => [minesPlainWords[language].legend, ...minesPlainWords[language].commands],

  grid(position, reveal) {
    const { width, height, rows } = position;
    const marks = new Map<number, string>();
    for (const cell of reveal?.mineCells ?? []) marks.set(cellIndex(position, cell), '*');
    for (const cell of reveal?.hit ?? []) marks.set(cellIndex(position, cell), 'X');
    for (const cell of reveal?.wrongFlags ?? []) marks.set(cellIndex(position, cell), '!');
    const glyph = (x: number, y: number) =>
      marks.get(y * width + x) ?? (rows[y][x] === '?' ? '.' : rows[y][x]);
    return { width, height, upward: false, glyph };
  },

  solution: (position, solution, language) => drawChances(position, solution, language, false),

  endNotes(match, language) {
    const figures = endFigures(match, language);
    const legend = match.outcome === 'lost' ? [minesPlainWords[language].lossLegend] : [];
    return [...legend, figures.map(([label, value]) => `${label}: ${value}`).join('   ')];
  },
};
