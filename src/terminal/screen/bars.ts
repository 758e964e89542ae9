import { screenWords } from '../../text/screen.ts';
import type { App } from './app.ts';
import type { Canvas } from './canvas.ts';
import { flow, lineWidth, plainText, type StyledLine, span, wrap } from './text.ts';
import { ACCENT, BOLD, DIM } from './theme.ts';

/** A key as the foot of the screen shows it. A click presses `key`, or else `shown` if that is one character. */
export type KeyHelp = readonly [shown: string, label: string, key?: string];

export interface Bars {
  readonly title: StyledLine;
  readonly corner?: StyledLine;
  /** The most needed first: in a small window the last ones are left out. Quit is added. */
  readonly keys: readonly KeyHelp[];
}

/** The rows between the title, and the notices and keys. Unlike `bottom`, `floor` stays put when those change. */
export interface Body {
  readonly top: number;
  readonly bottom: number;
  readonly floor: number;
}

function keyLine([shown, label, key = shown.length === 1 ? shown : undefined]: KeyHelp): StyledLine {
  return [
    { text: shown, style: ACCENT, key },
    { text: ` ${label}`, key },
  ];
}

/** Draws what every screen has: the title bar, the keys and any notices. */
export function drawBars(canvas: Canvas, app: App, { title, corner = [], keys }: Bars): Body {
  const heading = [span(' PETAK ', { ...BOLD, inverse: true }), span(' '), ...title];
  canvas.line(0, 0, heading);
  if (plainText(heading).length > canvas.width) canvas.put(canvas.width - 1, 0, '…', DIM);
  if (lineWidth(heading) + lineWidth(corner) + 2 < canvas.width)
    canvas.line(canvas.width - lineWidth(corner) - 1, 0, corner);

  const rows = keyRows(canvas, keys, ['q', screenWords[app.language].keys.quit]);
  const notices = app.notices
    .flatMap((text) => wrap([span(text, { fg: 'bad', bold: true })], canvas.width - 2))
    .slice(0, canvas.height >> 1);
  const bottom = canvas.height - rows.length - notices.length;
  canvas.centre(bottom, [...notices, ...rows]);
  return { top: 1, bottom, floor: canvas.height - mostKeyRows(canvas) };
}

const mostKeyRows = (canvas: Canvas) => (canvas.height > 24 ? 3 : 2);

function keyRows(canvas: Canvas, keys: readonly KeyHelp[], quit: KeyHelp): StyledLine[] {
  const most = mostKeyRows(canvas);
  const help = keys.filter(([shown]) => shown === '?');
  const others = keys.filter(([shown]) => shown !== '?');
  for (;;) {
    const pieces = [...others, ...help, quit].map(keyLine);
    const fewest = flow(pieces, canvas.width, '  ');
    if (fewest.length <= most || !others.pop()) return evenRows(pieces, fewest, canvas.width);
  }
}

/** The same number of rows, but about equally long. */
function evenRows(pieces: readonly StyledLine[], fewest: StyledLine[], width: number): StyledLine[] {
  let even = fewest;
  for (let narrower = width - 4; narrower > 0 && fewest.length > 1; narrower -= 4) {
    const rows = flow(pieces, narrower, '  ');
    if (rows.length > fewest.length) break;
    even = rows;
  }
  return even;
}

export const titled = (title: string, detail = ''): StyledLine => [
  span(title, BOLD),
  span(`  ${detail}`, DIM),
];
