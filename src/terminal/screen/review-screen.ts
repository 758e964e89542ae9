import { actionCell } from '../../core/action.ts';
import type { Review, Severity } from '../../core/coach.ts';
import type { GameTypes } from '../../core/game.ts';
import { clamp, type Point, samePoint } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import { Playhead } from '../../records/playhead.ts';
import type { GameRecord } from '../../records/record.ts';
import { gameWords } from '../../text/games.ts';
import { clockFace } from '../../text/language.ts';
import { actionLabel } from '../../text/names.ts';
import { reviewLabels, reviewWords } from '../../text/reviews.ts';
import { screenWords } from '../../text/screen.ts';
import { waitingWords } from '../../text/waiting.ts';
import { marked } from '../games/mines/tiles.ts';
import { screenView } from '../games/screen-views.ts';
import type { App, Screen } from './app.ts';
import { type Body, drawBars, titled } from './bars.ts';
import { drawBoardLayout } from './board-layout.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { isConfirm, keyStep } from './keys.ts';
import { Task } from './task.ts';
import { flow, quietFigure, type StyledLine, span, wrap } from './text.ts';
import { BOLD, DIM, type Style } from './theme.ts';
import type { CellPainter, ScreenView } from './view.ts';
import { Viewport } from './viewport.ts';

const SEVERITIES: Readonly<Record<Severity, { mark: string; style: Style; weight: number }>> = {
  fine: { mark: '─', style: { fg: 'good' }, weight: 0 },
  notable: { mark: '?', style: { fg: 'note', bold: true }, weight: 1 },
  mistake: { mark: '!', style: { fg: 'bad', bold: true }, weight: 2 },
};

/** A game's review: first its verdict and figures, then each move on the board as it stood. */
export class ReviewScreen implements Screen {
  readonly #app: App;
  readonly #record: GameRecord;
  readonly #view: ScreenView;
  readonly #board: Viewport;
  readonly #playhead: Playhead;
  readonly #task: Task;
  #review: Review | undefined;
  /** The move that is shown, or -1 for the verdict. */
  #at = -1;
  /** The position just before that move. */
  #before: GameTypes['position'] | undefined;

  constructor(app: App, match: Match) {
    const { record } = match;
    this.#app = app;
    this.#record = record;
    this.#view = screenView(record.header.game);
    this.#board = new Viewport(match.position(), this.#view);
    this.#playhead = new Playhead(record);
    this.#task = new Task(app);
    this.#task.start(
      waitingWords[app.language].review,
      (signal) => app.host.think((jobs) => jobs.review(record), signal),
      (review) => {
        this.#review = review;
      },
      (error) => app.back(error),
    );
  }

  close(): undefined {
    this.#task.cancel();
  }

  handle(input: Input): void {
    if (input.type === 'wheel') this.#board.scrollBy(input.by);
    if (input.type !== 'key') return;
    const review = this.#review;
    if (input.key === 'escape') this.#app.pop();
    if (!review) return;
    const move = keyStep(input.key, 10);
    const isJump = input.key === 'tab' || isConfirm(input.key);
    if (move) this.#goTo(review, this.#at + move.x + move.y);
    else if (isJump) this.#goTo(review, review.keyMoments.find((index) => index > this.#at) ?? -1);
    else if (input.key.startsWith('move-')) this.#goTo(review, Number(input.key.slice('move-'.length)));
  }

  #goTo({ moves }: Review, index: number): void {
    this.#at = clamp(index, -1, moves.length - 1);
    if (this.#at < 0) return;
    const { entry, action } = moves[this.#at];
    this.#before = this.#playhead.seek(entry).position();
    this.#board.bringIn(actionCell(action) ?? this.#view.focus(this.#before));
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const { keys } = screenWords[language];
    const review = this.#review;
    const body = drawBars(canvas, this.#app, {
      title: titled(gameWords(this.#record.header.game, language).name, reviewLabels[language].title),
      keys: [
        ['Esc', keys.back, 'escape'],
        ['←→', keys.step, 'right'],
        ...(review?.keyMoments.length ? [['Tab', keys.keyMoment, 'tab'] as const] : []),
      ],
    });
    if (!review) {
      canvas.centre((canvas.height >> 1) - 1, wrap(this.#task.progress() ?? [], canvas.width - 2));
      return;
    }
    canvas.centre(body.bottom - 1, [this.#timeline(review, Math.min(canvas.width - 4, 76))]);
    const above = { ...body, bottom: body.bottom - 1 };
    if (this.#at >= 0 && this.#before) this.#drawMove(canvas, above, review, this.#before);
    else this.#drawVerdict(canvas, above, review);
  }

  /** The whole game in a row. Where moves share a column, the worst shows. */
  #timeline({ moves }: Review, room: number): StyledLine {
    const width = Math.min(room, moves.length);
    return Array.from({ length: width }, (_, column) => {
      const [from, to] = [column, column + 1].map((edge) => Math.floor((edge * moves.length) / width));
      const weights = moves.slice(from, to).map(({ severity }) => SEVERITIES[severity].weight);
      const worst = from + weights.indexOf(Math.max(...weights));
      const { mark, style } = SEVERITIES[moves[worst].severity];
      return {
        text: mark,
        style: { ...style, inverse: this.#at >= from && this.#at < to },
        key: `move-${worst}`,
      };
    });
  }

  #drawVerdict(canvas: Canvas, { top, bottom }: Body, review: Review): void {
    const { language } = this.#app;
    const words = reviewWords(this.#record.header.game, language);
    const labels = reviewLabels[language];
    const figures = words.figures(review).map(([label, value]) => quietFigure(label, value));
    const moments = review.keyMoments.map((index): StyledLine => {
      const move = review.moves[index];
      const text = `${labels.move(index + 1)}, ${actionLabel(move.action, language)}: `;
      return [span(text), span(words.grade(move), SEVERITIES[move.severity].style)].map((part) => ({
        ...part,
        key: `move-${index}`,
      }));
    });
    const width = Math.min(canvas.width - 2, 70);
    const lines = [
      [span(words.verdict(review), BOLD)],
      ...(review.exact ? [] : [[span(labels.estimated, DIM)]]),
      [],
      [span(labels.keyMoments, BOLD)],
      ...(moments.length > 0 ? moments : [[span(labels.noKeyMoments, DIM)]]),
      [],
      ...flow(figures, width, '   '),
    ].flatMap((line) => wrap(line, width));
    const y = top + Math.max(0, (bottom - top - lines.length) >> 1);
    canvas.lines((canvas.width - width) >> 1, y, lines.slice(0, bottom - y));
  }

  #drawMove(canvas: Canvas, body: Body, review: Review, position: GameTypes['position']): void {
    const { language, theme } = this.#app;
    const { game } = this.#record.header;
    const view = this.#view;
    const words = reviewWords(game, language);
    const move = review.moves[this.#at];
    const state = { language, theme, position, ms: move.ms };
    const [played, better] = [actionCell(move.action), actionCell(move.better ?? '')];
    const paint = view.painter({ ...state, cursor: played });
    const isAt = (cell: Point | undefined, x: number, y: number) => cell && samePoint(cell, { x, y });
    const painter: CellPainter = (x, y) => {
      if (isAt(played, x, y)) return marked(paint(x, y), 'cursor');
      return isAt(better, x, y) ? marked(paint(x, y), 'clue') : paint(x, y);
    };
    const heading = `${reviewLabels[language].move(this.#at + 1)}/${review.moves.length}`;
    const story = [
      span(` ${words.grade(move)} `, { ...SEVERITIES[move.severity].style, inverse: true }),
      span(` ${heading}, ${actionLabel(move.action, language)}. `, BOLD),
      span(words.move(move, position).join(' ')),
    ];
    drawBoardLayout(canvas, body, {
      board: this.#board,
      look: { painter, marked: played, offscreenTarget: view.offscreenTarget?.(position) },
      panel: view.panel(state),
      panelWidth: view.panelWidth(position, language),
      status: [...gameWords(game, language).status(position), clockFace(move.ms)],
      messages: [story],
    });
  }
}
