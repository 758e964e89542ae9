import type { RaceClient } from '../../app/race/client.ts';
import {
  connectionTrouble,
  countdown,
  type RaceRow,
  raceRows,
  timeLeft,
  verdict,
  waitingFor,
} from '../../app/race/describe.ts';
import { formatRoomCode } from '../../app/race/names.ts';
import { clamp } from '../../core/grid.ts';
import { howToWin, planLabel, raceWords } from '../../text/race.ts';
import { raceTerminalWords } from '../../text/race-terminal.ts';
import type { App } from '../screen/app.ts';
import { drawBars, type KeyHelp, titled } from '../screen/bars.ts';
import type { Canvas } from '../screen/canvas.ts';
import { Scroller } from '../screen/scroller.ts';
import { bar, fitted, type StyledLine, span, wrap } from '../screen/text.ts';
import { ACCENT, BOLD, DIM } from '../screen/theme.ts';
import { invitationLine } from './report.ts';

const RESULT_WIDTH = 12;
const POINTS_WIDTH = 9;

/** A room in full screen: who is in, the countdown, and the standings during a round and after it. */
export class RoomTable {
  readonly #app: App;
  readonly #client: RaceClient;
  readonly #place: { readonly code: string; readonly link: string };
  readonly #scroller = new Scroller();
  /** The id of the racer that the keys have moved to. */
  #chosen: number | undefined;

  constructor(app: App, client: RaceClient, place: { code: string; link: string }) {
    this.#app = app;
    this.#client = client;
    this.#place = place;
  }

  /** The chosen racer, if their game can be reviewed now. */
  get reviewable(): number | undefined {
    const client = this.#client;
    const rows = raceRows(client, this.#app.language);
    const row = rows.at(this.#chosenAt(rows));
    const isAtHand = client.isOver.value ? row?.isYou : client.stage.value === 'results';
    return isAtHand && row?.standing ? row.id : undefined;
  }

  choose(step: number): void {
    const rows = raceRows(this.#client, this.#app.language);
    if (step !== 0) this.#chosen = rows.at(clamp(this.#chosenAt(rows) + step, 0, rows.length - 1))?.id;
  }

  draw(canvas: Canvas, question: string | undefined): void {
    const [client, { language }] = [this.#client, this.#app];
    const words = raceWords[language];
    const room = client.room.value;
    const isRacing = room?.phase === 'racing' && !client.isOver.value;
    const round = room?.round ? ` · ${words.round(room.round.number)}` : '';
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(words.title, `${words.room} ${formatRoomCode(this.#place.code)}${round}`),
      corner: isRacing ? [span(words.timeLeft(timeLeft(client)), BOLD)] : [],
      keys: this.#keys(),
    });
    const width = Math.min(canvas.width - 2, 78);
    const left = (canvas.width - width) >> 1;
    const wrapped = (lines: StyledLine[]) => lines.flatMap((line) => wrap(line, width));
    const trouble = connectionTrouble(client, language);
    const status = question ?? trouble ?? waitingFor(client, language);
    const foot = wrapped([[span(status ?? '', trouble ? { fg: 'bad', bold: true } : { fg: 'note' })]]);
    const head = wrapped(this.#head()).slice(0, Math.max(1, bottom - top - foot.length - 3));
    canvas.lines(left, top + 1, head);
    const rows = raceRows(client, language);
    const chosen = this.#chosenAt(rows);
    const first = top + head.length + 1;
    const shown = this.#scroller.window(canvas, first, bottom - foot.length, rows.length, chosen);
    const lines = rows
      .map((row, at) => this.#row(row, width, at === chosen && rows.length > 1))
      .slice(...shown);
    canvas.lines(left, first, lines);
    canvas.lines(left, Math.min(first + lines.length + 1, bottom - foot.length), foot);
  }

  #chosenAt(rows: readonly RaceRow[]): number {
    const wanted = this.#chosen ?? this.#client.id.value;
    return Math.max(
      0,
      rows.findIndex(({ id }) => id === wanted),
    );
  }

  #keys(): KeyHelp[] {
    const { keys } = raceTerminalWords[this.#app.language];
    const hasResults = this.#client.stage.value === 'results';
    const offered: (KeyHelp | false)[] = [
      this.#client.canStart.value && ['n', hasResults ? keys.rematch : keys.start],
      this.#client.canEnd.value && ['e', keys.end],
      this.reviewable !== undefined && ['v', keys.review],
      hasResults && ['↑↓', keys.choose],
    ];
    return offered.filter((key) => key !== false);
  }

  #head(): StyledLine[] {
    const [client, { language }] = [this.#client, this.#app];
    const words = raceWords[language];
    const room = client.room.value;
    if (!room) return [];
    const plan = [span(planLabel(room.next, language), BOLD)];
    const link = [span(invitationLine(this.#place.link, language))];
    if (!room.round) return [plan, link, [span(howToWin(room.next.game, language), DIM)], []];
    if (room.phase === 'racing')
      return [client.ms < 0 ? [span(`${words.getReady}: ${countdown(client)}`, ACCENT)] : plan, []];
    return [[span(verdict(client, language), ACCENT)], [span(words.pointsNote, DIM)], []];
  }

  #row({ name, tags, isYou, points, standing }: RaceRow, width: number, isChosen: boolean): StyledLine {
    const barWidth = standing && width >= 60 ? Math.floor(width / 4) : 0;
    const room = width - 6 - (standing ? barWidth + RESULT_WIDTH + POINTS_WIDTH + 1 : 0);
    const label = fitted(`${name} ${tags.join(', ')}`, room);
    const named = [
      span(isChosen ? '► ' : '  ', ACCENT),
      span(`${standing?.place ?? ''}`.padEnd(4)),
      span(label.slice(0, name.length), isYou ? ACCENT : BOLD),
      span(label.slice(name.length), DIM),
    ];
    if (!standing) return named;
    const score = points === undefined ? '' : raceWords[this.#app.language].points(points);
    return [
      ...named,
      span(' '),
      ...bar(standing.share, barWidth, { fg: standing.isDone ? 'good' : 'accent' }),
      span(standing.result.padStart(RESULT_WIDTH), BOLD),
      span(score.padStart(POINTS_WIDTH), DIM),
    ];
  }
}
