import { COMMAND, LONGEST_COMMAND } from '../../text/command-pattern.ts';
import type { Style } from './theme.ts';

const NARROWEST_COLUMN = 16;
const NARROWEST_DETAIL = 8;
/** Below this width, a list's column of details would cut most of them, so they go to `detailAtRight`. */
export const NARROW_LIST = 54;

export interface Span {
  readonly text: string;
  readonly style?: Style;
  /** A click on it presses this key. */
  readonly key?: string;
}

/** One row of styled text. */
export type StyledLine = readonly Span[];

export const span = (text: string, style?: Style): Span => ({ text, style });

export function lineWidth(line: StyledLine): number {
  return line.reduce((sum, { text }) => sum + text.length, 0);
}

/** Puts pieces side by side, as many to a row as fit. A piece is never split. */
export function flow(pieces: readonly StyledLine[], width: number, gap: string): StyledLine[] {
  const rows: Span[][] = [];
  for (const piece of pieces) {
    const row = rows.at(-1);
    if (row && lineWidth(row) + gap.length + lineWidth(piece) <= width) row.push(span(gap), ...piece);
    else rows.push([...piece]);
  }
  return rows;
}

/** Breaks a line into rows of at most `width`: between words, but not inside a command or a cell such as `(3, 4)`. */
export function wrap(line: StyledLine, width: number): StyledLine[] {
  if (lineWidth(line) <= width) return [line];
  const command = width >= LONGEST_COMMAND ? `${COMMAND.source}(?: +|$)|` : '';
  const word = new RegExp(`${command}\\(\\d+, \\d+\\)\\S* *|\\S{1,${width}} *| +`, 'g');
  const rows: Span[][] = [[]];
  for (const part of line) {
    for (const [text] of part.text.matchAll(word)) {
      if (lineWidth(rows[rows.length - 1]) + text.trimEnd().length > width) rows.push([]);
      const row = rows[rows.length - 1];
      row.push({ ...part, text: text.slice(0, width - lineWidth(row)) });
    }
  }
  return rows;
}

/** Wraps a line under its indent or its last column. A column with too little room goes below the others. */
export function hangingRows(line: string, width: number): StyledLine[] {
  if (line.length <= width) return [[span(line)]];
  const head = /^.* {2}/.exec(line)?.[0] ?? '';
  const hang = (first: string, indent: number) =>
    wrap([span(line.slice(head.length))], width - indent).map((row, index) => [
      span(index === 0 ? first : ' '.repeat(indent)),
      ...row,
    ]);
  if (width - head.length >= NARROWEST_COLUMN) return hang(head, head.length);
  const indent = ' '.repeat(line.length - line.trimStart().length + 2);
  if (width - indent.length < NARROWEST_COLUMN) return wrap([span(line)], width);
  return [...wrap([span(head.trimEnd())], width), ...hang(indent, indent.length)];
}

/** Makes a paragraph's rows equally long, so that they keep one left edge when each is centred. */
export function flushLeft(rows: readonly StyledLine[]): StyledLine[] {
  const width = Math.max(...rows.map(lineWidth));
  return rows.map((row) => [...row, span(' '.repeat(width - lineWidth(row)))]);
}

/** A bar of `width` columns, filled by `share`. Anything above nothing shows. */
export function bar(share: number, width: number, style: Style): StyledLine {
  const filled = Math.ceil(share * width);
  return [span('━'.repeat(filled), style), span('─'.repeat(width - filled), { dim: true })];
}

/** `Kills: 3`, with the value standing out. */
export function figure(label: string, value: string): StyledLine {
  return [span(`${label}: `), span(value, { bold: true })];
}

/** The same where many stand in a row: the label steps back. */
export function quietFigure(label: string, value: string): StyledLine {
  return [span(`${label} `, { dim: true }), span(value, { bold: true })];
}

/** Text in exactly `width` columns: padded, or cut with an ellipsis. */
export function fitted(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, Math.max(0, width - 1))}…` : text.padEnd(width);
}

/** What fits of a list's detail at the right of `width` columns: all or nothing, unless it is `needed`. */
export function detailAtRight(detail: string, width: number, needed: boolean): string {
  if (detail.length < width) return detail.padStart(width);
  return needed && width > NARROWEST_DETAIL
    ? ` ${fitted(detail, width - 1)}`
    : ' '.repeat(Math.max(0, width));
}

/** A line without its styles, to print. */
export function plainText(line: StyledLine): string {
  return line
    .map(({ text }) => text)
    .join('')
    .trimEnd();
}
