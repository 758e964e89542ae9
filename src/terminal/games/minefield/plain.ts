import { parseAction, splitWords } from '../../../core/action.ts';
import { cellIndex, type Point, samePoint } from '../../../core/grid.ts';
import { modeGrammar } from '../../../games/minefield/game.ts';
import { forecastWait, preview } from '../../../games/minefield/preview.ts';
import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { MOVE_WORDS, ROACH_HEALTH } from '../../../games/robot/rules.ts';
import { explain } from '../../../text/explain.ts';
import { at, type Language } from '../../../text/language.ts';
import { minefieldPlainWords } from '../../../text/minefield/plain.ts';
import { sayPreview, saySteps } from '../../../text/minefield/preview.ts';
import { minesPlainWords } from '../../../text/mines/plain.ts';
import { robotPlainWords } from '../../../text/robot/plain.ts';
import type { PlainView } from '../../plain/view.ts';
import { drawChances } from '../mines/chances.ts';
import { expeditionForecast, expeditionLegend, occupantGlyph } from './plain-expedition.ts';
import { readShortcut } from './plain-shortcuts.ts';

const PREVIEW = /^\s*(?:preview|coba|p)(?:\s+(.*))?$/is;

function previewLines(text: string, position: MinefieldPosition, language: Language): string[] {
  const words = minefieldPlainWords[language];
  if (text.trim() === '') return [words.previewWhat];
  const parsed = parseAction(text, modeGrammar(position));
  const result = 'code' in parsed ? parsed : preview(position, parsed);
  if ('code' in result) return [explain(result, language)];
  const { action, blast, ifMine } = result;
  const span = (axis: keyof Point) => {
    const along = blast.map((cell) => cell[axis]);
    return [Math.min(...along), Math.max(...along)] as const;
  };
  const lines = sayPreview(result, language, (forecast) =>
    saySteps(forecast, language).map((line) => `  ${line}`),
  );
  const isBlock = ifMine && !position.expedition?.upgrades.includes('cross') && action.verb !== 'scan';
  return isBlock ? [...lines, words.blast(...span('x'), ...span('y'))] : lines;
}

export const minefieldView: PlainView<MinefieldTypes> = {
  intro: (language, { expedition }) =>
    minefieldPlainWords[language][expedition ? 'expeditionIntro' : 'intro'],
  commands(language, { expedition }) {
    const words = minefieldPlainWords[language];
    const [, flag, chord] = minesPlainWords[language].commands;
    const actions = [...robotPlainWords[language].moves, ...words.commands, flag, chord, words.sweep];
    return expedition
      ? [...expeditionLegend(language), ...actions, ...words.tools, words.preview]
      : [words.legend, ...actions, words.preview];
  },

  grid(position, reveal) {
    const { width, height, rows, robot } = position;
    const marks = new Map<number, string>();
    for (const cell of reveal?.mineCells ?? []) marks.set(cellIndex(position, cell), '*');
    for (const cell of reveal?.wrongFlags ?? []) marks.set(cellIndex(position, cell), '!');
    // The ground stays in sight under whoever stands on it, since deductions need every number.
    const glyph = (x: number, y: number) => {
      const ground = marks.get(y * width + x) ?? rows[y][x].replace('?', '.');
      if (samePoint(robot, { x, y })) return `@${ground}`;
      return `${occupantGlyph(position, { x, y })}${ground}`;
    };
    return { width, height, upward: true, glyph };
  },

  focus: ({ robot }) => robot,

  forecast(position, language) {
    if (position.expedition) return expeditionForecast(position, position.expedition, language);
    const words = minefieldPlainWords[language];
    const wounded = position.roaches
      .filter(({ health }) => health < ROACH_HEALTH)
      .map((roach) => `${at(roach)}, ${words.health} ${roach.health}`);
    return [
      ...(wounded.length > 0 ? [`${words.wounded}: ${wounded.join('; ')}.`] : []),
      ...saySteps(forecastWait(position), language),
    ];
  },

  solution: (position, solution, language, board) => [
    ...board,
    '',
    ...drawChances(position, solution, language, true),
  ],

  endNotes: (_, language) => [minefieldPlainWords[language].endLegend],

  expand: (line, position) => readShortcut(line, position)?.actions,

  command(line, position, language) {
    if (MOVE_WORDS.includes(splitWords(line).join(' '))) return [minefieldPlainWords[language].whichWay];
    const refusal = readShortcut(line, position)?.refusal;
    if (refusal) return [refusal(language)];
    const typed = PREVIEW.exec(line);
    return typed ? previewLines(typed[1] ?? '', position, language) : undefined;
  },
};
