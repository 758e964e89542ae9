import { decodeLayout } from '../src/games/mines/layout.ts';

/** The actions that open a Minesweeper match's covered cells: those that are safe, or with `mine` the others. */
export function opens(match, mine = 0) {
  const { settings } = match;
  const layout = decodeLayout(settings.layout, settings);
  return [...match.position().rows.join('')].flatMap((mark, cell) =>
    mark === '?' && layout[cell] === mine
      ? [`open ${cell % settings.width} ${Math.floor(cell / settings.width)}`]
      : [],
  );
}
