import { formatAction } from '../../core/action.ts';
import type { Problem } from '../../core/error.ts';
import type { Point } from '../../core/grid.ts';
import { restingCell, verdictMarks } from '../../games/mines/puzzles/marks.ts';
import type { PuzzleSession } from '../../games/mines/puzzles/session.ts';
import type { ExplanationStep } from '../../text/explanation.ts';
import type { Language } from '../../text/language.ts';
import { puzzleWords } from '../../text/mines/puzzles.ts';
import { minesView } from '../games/mines/screen.ts';
import { chanceTile, HIT, legend, MINE, marked, PROVED_SAFE } from '../games/mines/tiles.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Input } from '../screen/input.ts';
import type { StyledLine } from '../screen/text.ts';
import type { Tile } from '../screen/view.ts';
import { BoardCursor, CELL_WIDTH } from './board-cursor.ts';

const BEST: Tile = { text: ' !', style: PROVED_SAFE.style };
const TILES = { mine: MINE, hit: HIT, safe: PROVED_SAFE, best: BEST, chance: chanceTile(0.25, 0, 0) };

/** A puzzle's board in full screen, with its cursor and mouse. */
export class PuzzleBoard {
  readonly session: PuzzleSession;
  readonly width: number;
  readonly height: number;
  /** Why the last key or click did nothing. */
  refusal: Problem | undefined;
  readonly #cursor: BoardCursor;

  constructor(session: PuzzleSession) {
    const { position } = session.puzzle;
    this.session = session;
    this.width = position.width * CELL_WIDTH;
    this.height = position.height;
    this.#cursor = new BoardCursor(position, restingCell(session.puzzle));
  }

  /** Takes keys and clicks until the puzzle is answered. */
  handle(input: Input): void {
    if (this.session.verdict.value) return;
    if (input.type === 'key') this.refusal = undefined;
    const verb = this.#cursor.handle(input);
    if (verb && verb !== 'chord')
      this.refusal = this.session.play(formatAction({ verb, at: this.#cursor.at }));
  }

  /** With `explained`, it shows that step of a proof in place of the verdict. */
  draw(canvas: Canvas, corner: Point, language: Language, explained?: ExplanationStep): void {
    const { puzzle } = this.session;
    const position = this.session.position.value;
    const verdict = this.session.verdict.value;
    const cursor = verdict ? undefined : this.#cursor.at;
    const paint = minesView.painter({
      position,
      outcome: 'unfinished',
      explained,
      language,
      theme: canvas.theme,
      ms: 0,
      cursor,
    });
    const marks = verdict && !explained ? verdictMarks(puzzle, verdict) : undefined;
    const tile = (x: number, y: number): Tile => {
      const index = y * position.width + x;
      const mark = marks?.get(index);
      if (!verdict || !mark) return paint(x, y);
      const shown = mark === 'chance' ? chanceTile(verdict.probability[index], x, y) : TILES[mark];
      const isOwn = mark !== 'hit' && verdict.cell?.[0] === x && verdict.cell[1] === y;
      return isOwn ? marked(shown, 'cursor') : shown;
    };
    this.#cursor.corner = corner;
    canvas.lines(
      corner.x,
      corner.y,
      position.rows.map((row, y) => Array.from(row, (_, x) => tile(x, y))),
    );
  }

  /** What the verdict's tiles mean, one to a piece. */
  legend(language: Language): StyledLine[] {
    const verdict = this.session.verdict.value;
    const marks = verdict ? new Set(verdictMarks(this.session.puzzle, verdict).values()) : [];
    return [...marks].map((mark) => legend([[TILES[mark], puzzleWords[language].legend[mark]]]));
  }
}
