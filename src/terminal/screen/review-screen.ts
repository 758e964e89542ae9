import { ReviewSession } from '../../app/review-session.ts';
import { Task } from '../../app/task.ts';
import { actionCell } from '../../core/action.ts';
import type { Review, Severity } from '../../core/coach.ts';
import { type Point, samePoint } from '../../core/grid.ts';
import { isMinesReview, reviewedPace, stepFindings } from '../../games/mines/review/step-findings.ts';
import type { Match } from '../../records/match.ts';
import type { GameRecord } from '../../records/record.ts';
import { stepCells } from '../../text/explanation.ts';
import { gameWords } from '../../text/games.ts';
import { clockFace } from '../../text/language.ts';
import { speedWords } from '../../text/mines/speed.ts';
import { actionLabel } from '../../text/names.ts';
import { reviewLabels } from '../../text/reviews.ts';
import { screenWords } from '../../text/screen.ts';
import { waitingWords } from '../../text/waiting.ts';
import { marked } from '../games/mines/tiles.ts';
import { screenView } from '../games/screen-views.ts';
import { speedNotes } from '../review/speed-report.ts';
import type { App, Screen } from './app.ts';
import { type Body, drawBars, titled } from './bars.ts';
import { drawBoardLayout } from './board-layout.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { isConfirm, keyStep } from './keys.ts';
import { showPattern } from './pattern-screen.ts';
import { progressLine } from './progress.ts';
import { PATTERN_KEY, proofStepLines, turnStep } from './proof-steps.ts';
import { SPEED_KEY, SpeedScreen, speedTile } from './speed-screen.ts';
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
  readonly #task = new Task();
  #session: ReviewSession | undefined;
  /** The verdict comes before the first move. */
  #showsVerdict = true;

  /** With `move`, which counts from 1, it opens at that move. */
  constructor(app: App, match: Match, move?: number) {
    const { record } = match;
    this.#app = app;
    this.#record = record;
    this.#view = screenView(record.header.game);
    this.#board = new Viewport(match.position(), this.#view);
    const opened = this.#task.run(
      (signal) => ReviewSession.open(record, app.host.jobs, signal),
      (session) => {
        this.#session = session;
        if (move) this.#goTo(session, move - 1);
      },
    );
    app.after(opened, (error) => app.back(error));
  }

  /** The move that is shown, or -1 for the verdict. */
  get #at(): number {
    return this.#showsVerdict || !this.#session ? -1 : this.#session.step.value;
  }

  close(): undefined {
    this.#task.cancel();
  }

  handle(input: Input): void {
    if (input.type === 'wheel') this.#board.scrollBy(input.by);
    if (input.type !== 'key') return;
    const session = this.#session;
    if (input.key === 'escape') this.#app.pop();
    if (!session) return;
    const move = keyStep(input.key, 10);
    const isJump = input.key === 'tab' || isConfirm(input.key);
    const walkthrough = this.#at < 0 ? undefined : session.walkthrough.value;
    const pattern = walkthrough?.explanation.pattern;
    if (pattern && input.key.toLowerCase() === PATTERN_KEY) showPattern(this.#app, pattern.name);
    else if (input.key.toLowerCase() === SPEED_KEY && reviewedPace(session.review))
      this.#app.push(new SpeedScreen(this.#app, this.#record, session.review));
    else if (walkthrough && turnStep(walkthrough, input.key)) {
      const cells = stepCells(walkthrough.step.value).map(([x, y]) => ({ x, y }));
      if (cells.length > 0) this.#board.bringIn(cells[0], cells);
    } else if (move) this.#goTo(session, this.#at + move.x + move.y);
    else if (isJump) this.#goTo(session, session.keyMomentAfter(this.#at) ?? -1);
    else if (input.key.startsWith('move-')) this.#goTo(session, Number(input.key.slice('move-'.length)));
  }

  #goTo(session: ReviewSession, index: number): void {
    session.goTo(Math.min(index, session.review.moves.length - 1));
    const move = session.move.value;
    this.#showsVerdict = index < 0 || !move;
    if (!move) return;
    const played = actionCell(move.action) ?? this.#view.focus(session.view.value.position);
    this.#board.bringIn(actionCell(move.better ?? '') ?? played, [played]);
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const { keys } = screenWords[language];
    const session = this.#session;
    const body = drawBars(canvas, this.#app, {
      title: titled(gameWords(this.#record.header.game, language).name, reviewLabels[language].title),
      keys: [
        ['Esc', keys.back, 'escape'],
        ['←→', keys.step, 'right'],
        ...(session?.review.keyMoments.length ? [['Tab', keys.keyMoment, 'tab'] as const] : []),
        ...(reviewedPace(session?.review) ? [[SPEED_KEY, speedWords[language].key] as const] : []),
      ],
    });
    if (!session) {
      const progress = progressLine(this.#app, this.#task, waitingWords[language].review);
      canvas.centre((canvas.height >> 1) - 1, wrap(progress ?? [], canvas.width - 2));
      return;
    }
    canvas.centre(body.bottom - 1, [this.#timeline(session.review, Math.min(canvas.width - 4, 76))]);
    const above = { ...body, bottom: body.bottom - 1 };
    if (this.#at >= 0) this.#drawMove(canvas, above, session);
    else this.#drawVerdict(canvas, above, session);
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

  #drawVerdict(canvas: Canvas, { top, bottom }: Body, session: ReviewSession): void {
    const { review } = session;
    const { language } = this.#app;
    const words = session.words[language];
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

  #drawMove(canvas: Canvas, body: Body, session: ReviewSession): void {
    const { review } = session;
    const { position, outcome } = session.view.value;
    const { language, theme } = this.#app;
    const { game } = this.#record.header;
    const view = this.#view;
    const words = session.words[language];
    const move = review.moves[this.#at];
    const state = { language, theme, position, outcome, ms: move.ms };
    const [played, better] = [actionCell(move.action), actionCell(move.better ?? '')];
    const walkthrough = session.walkthrough.value;
    const isProving = walkthrough !== undefined && walkthrough.index.value > 0;
    const paint = view.painter({
      ...state,
      ...(isProving ? { explained: walkthrough.step.value } : { cursor: played }),
    });
    const isAt = (cell: Point | undefined, x: number, y: number) => cell && samePoint(cell, { x, y });
    const findings = isMinesReview(review) ? stepFindings(review, this.#at) : undefined;
    const painter: CellPainter = (x, y) => {
      if (isProving) return paint(x, y);
      if (isAt(played, x, y)) return marked(paint(x, y), 'cursor');
      if (isAt(better, x, y)) return marked(paint(x, y), 'clue');
      return findings ? speedTile(findings, paint(x, y), x, y) : paint(x, y);
    };
    const heading = `${reviewLabels[language].move(this.#at + 1)}/${review.moves.length}`;
    const [sentence, ...keys] = walkthrough
      ? proofStepLines(walkthrough, language)
      : [[span(words.move(move, position).join(' '))]];
    const comment = [
      span(` ${words.grade(move)} `, { ...SEVERITIES[move.severity].style, inverse: true }),
      span(` ${heading}, ${actionLabel(move.action, language)}. `, BOLD),
      ...sentence,
    ];
    const notes = isProving ? [] : speedNotes(session, language).map((note) => [span(note, DIM)]);
    drawBoardLayout(canvas, body, {
      board: this.#board,
      look: { painter, marked: played, offscreenTarget: view.offscreenTarget?.(position) },
      panel: view.panel(state),
      panelWidth: view.panelWidth(position, language),
      status: [...gameWords(game, language).status(position), clockFace(move.ms)],
      messages: [isProving ? sentence : comment, ...notes, ...keys],
    });
  }
}
