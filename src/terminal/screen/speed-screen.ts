import { reviewPersonalBest } from '../../app/personal-best.ts';
import { Task } from '../../app/task.ts';
import type { Review } from '../../core/coach.ts';
import type { Cell } from '../../core/grid.ts';
import { reviewedPace, type StepFindings } from '../../games/mines/review/step-findings.ts';
import type { GameRecord } from '../../records/record.ts';
import { speedWords } from '../../text/mines/speed.ts';
import { reviewLabels } from '../../text/reviews.ts';
import { screenWords } from '../../text/screen.ts';
import { waitingWords } from '../../text/waiting.ts';
import { PROVED_SAFE } from '../games/mines/tiles.ts';
import { type SpeedSection, speedSections } from '../review/speed-report.ts';
import type { App, Screen } from './app.ts';
import { drawBars, titled } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { isConfirm } from './keys.ts';
import { progressLine } from './progress.ts';
import { Scroller } from './scroller.ts';
import { hangingRows, span, wrap } from './text.ts';
import { BOLD } from './theme.ts';
import type { Tile } from './view.ts';

export const SPEED_KEY = 'p';

/** Marks a step's wasted clicks, and the nearest cell that was provable during its pause. */
export function speedTile({ pause, wasted }: StepFindings, tile: Tile, x: number, y: number): Tile {
  const isHere = (cell: Cell | undefined) => cell?.[0] === x && cell[1] === y;
  if (isHere(pause?.nearestSafe?.cell)) return PROVED_SAFE;
  return wasted.some(({ cell }) => isHere(cell))
    ? { text: `x${tile.text.at(-1)}`, style: { bg: 'likely', fg: 'black' } }
    : tile;
}

/** A Minesweeper game's pace, pauses and counters. */
export class SpeedScreen implements Screen {
  readonly #app: App;
  readonly #task = new Task();
  readonly #scroller = new Scroller();
  #sections: readonly SpeedSection[] | undefined;

  constructor(app: App, record: GameRecord, review: Review) {
    const { host } = app;
    this.#app = app;
    const loaded = this.#task.run(
      async (signal) => {
        const { games } = await host.readHistory(signal);
        return reviewedPace(await reviewPersonalBest(record, games, host, signal));
      },
      (best) => {
        this.#sections = speedSections(review, best, app.language);
      },
    );
    app.after(loaded, (error) => app.back(error));
  }

  close(): undefined {
    this.#task.cancel();
  }

  handle(input: Input): void {
    this.#scroller.first += this.#scroller.rowsMoved(input);
    if (input.type === 'key' && (isConfirm(input.key) || ['escape', SPEED_KEY].includes(input.key)))
      this.#app.pop();
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const { keys } = screenWords[language];
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(reviewLabels[language].title, speedWords[language].title),
      keys: [
        ['Esc', keys.back, 'escape'],
        ['↑↓', keys.scroll],
      ],
    });
    const width = Math.min(canvas.width - 2, 90);
    if (!this.#sections) {
      const progress = progressLine(this.#app, this.#task, waitingWords[language].review);
      canvas.centre((canvas.height >> 1) - 1, wrap(progress ?? [], width));
      return;
    }
    const lines = this.#sections.flatMap(({ title, lines }) => [
      [],
      [span(title, BOLD)],
      ...lines.flatMap((line) => hangingRows(line, width)),
    ]);
    const shown = this.#scroller.window(canvas, top, bottom, lines.length);
    canvas.lines((canvas.width - width) >> 1, top, lines.slice(...shown));
  }
}
