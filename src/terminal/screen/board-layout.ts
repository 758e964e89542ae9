import { clamp, type Point } from '../../core/grid.ts';
import type { Body } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Pager } from './pager.ts';
import { flow, flushLeft, lineWidth, type StyledLine, span, wrap } from './text.ts';
import type { BoardStyle, Viewport } from './viewport.ts';

export interface BoardLayout {
  readonly board: Viewport;
  readonly look: BoardStyle;
  readonly panel: readonly StyledLine[];
  readonly panelWidth: number;
  /** Stands in for the panel where that has no room. */
  readonly status: readonly string[];
  /** Under the board. */
  readonly messages: readonly StyledLine[];
  /** The rows to keep for the messages, where the window allows. */
  readonly messageRows?: number;
  /** Takes messages that outgrow their rows. Without it the board gives way, which suits one that is only looked at. */
  readonly pager?: Pager;
  /** Fills the rows that the messages leave. The newest line is last. */
  readonly log?: readonly StyledLine[];
  /** Written across the middle of the board. */
  readonly banner?: StyledLine;
}

const MESSAGE_WIDTH = 78;

export const messageWidth = (canvas: Canvas) => Math.min(canvas.width - 2, MESSAGE_WIDTH);

/** Lays out a board, its panel and its messages. The board keeps its place whatever the messages are. */
export function drawBoardLayout(canvas: Canvas, { top, bottom, floor }: Body, layout: BoardLayout): void {
  const { board, panel, panelWidth, log, pager, messageRows = 3 } = layout;
  const { whole } = board;
  const textWidth = messageWidth(canvas);
  const wrapped = (lines: readonly StyledLine[]) => lines.flatMap((line) => flushLeft(wrap(line, textWidth)));

  // The panel goes if that lets the whole board show, or if little of a large one would be left.
  const fitsBoth = whole.width + 1 + panelWidth <= canvas.width;
  const hasPanel =
    floor - top >= 13 && (fitsBoth || (whole.width > canvas.width && canvas.width - panelWidth >= 44));
  const status = hasPanel
    ? []
    : flow(
        layout.status.flatMap((line) => line.split('   ')).map((part) => [span(part)]),
        textWidth,
        '  ',
      );
  const gap = hasPanel ? clamp(canvas.width - whole.width - panelWidth, 1, 3) : 0;
  const side = hasPanel ? gap + panelWidth : 0;

  const rows = floor - top - status.length;
  const kept = clamp(Math.floor(rows / 3), 1, messageRows);
  const tallest = Math.min(Math.max(whole.height, hasPanel && log ? 12 : 0), rows - kept);
  const y = top + Math.max(0, (rows - tallest - (log ? 8 : kept + 1)) >> 1);

  const all = wrapped(layout.messages);
  const room = Math.max(1, bottom - y - status.length - (pager ? tallest : 4));
  const messages =
    pager && all.length > room ? pager.rows(layout.messages, textWidth, room) : all.slice(0, room);
  const height = Math.max(3, Math.min(tallest, bottom - y - status.length - messages.length));
  const size = board.fit({ width: canvas.width - side, height });
  const corner: Point = { x: (canvas.width - size.width - side) >> 1, y };
  board.draw(canvas, corner, layout.look);
  const used = Math.max(height, hasPanel ? Math.min(panel.length + 1, bottom - y - messages.length) : 0);
  if (hasPanel) canvas.lines(corner.x + size.width + gap, y + 1, panel.slice(0, used - 1));
  if (layout.banner) {
    const width = lineWidth(layout.banner);
    canvas.line(
      Math.max(0, corner.x + ((size.width - width + 1) >> 1)),
      y + (size.height >> 1),
      layout.banner,
    );
  }

  canvas.centre(y + used, status);
  const below = y + used + status.length;
  const spare = bottom - below - messages.length;
  const first = below + Number(spare > (log ? 5 : 1));
  const logRows = Math.min(7, bottom - first - messages.length - Number(spare > 3));
  const logged = logRows > 0 ? wrapped(log?.slice(-logRows) ?? []).slice(-logRows) : [];
  // A log reads as a list, and a lone message as a caption.
  if (log)
    canvas.lines(Math.max(1, Math.min(corner.x, (canvas.width - textWidth) >> 1)), first, [
      ...logged,
      ...messages,
    ]);
  else canvas.centre(first, messages);
}
