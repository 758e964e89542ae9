import { Task } from '../../app/task.ts';
import { clamp } from '../../core/grid.ts';
import { type LevelStatistics, levelStatistics } from '../../records/statistics.ts';
import { oldestFirst, type Summary } from '../../records/summary.ts';
import { gameWords } from '../../text/games.ts';
import { dateLabel, historyWords, statisticsFigures } from '../../text/history.ts';
import { levelLabel } from '../../text/names.ts';
import { screenWords } from '../../text/screen.ts';
import { waitingWords } from '../../text/waiting.ts';
import { narrowGamesTable, statisticsTables } from '../history-tables.ts';
import type { App, Screen } from './app.ts';
import { drawBars, type KeyHelp, titled } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { isConfirm, keyHeading } from './keys.ts';
import { progressLine } from './progress.ts';
import { ReviewScreen } from './review-screen.ts';
import { Scroller } from './scroller.ts';
import { fitted, flow, lineWidth, quietFigure, type StyledLine, span, wrap } from './text.ts';
import { ACCENT, BOLD, DIM, type Style } from './theme.ts';

const DATE_PARTS = [
  [0, 16],
  [5, 16],
  [5, 10],
];

/** The stored games, newest first, and their statistics on a second page. */
export class HistoryScreen implements Screen {
  readonly #app: App;
  readonly #task = new Task();
  readonly #scrollers = { games: new Scroller(), statistics: new Scroller() };
  #page: 'games' | 'statistics' = 'games';
  #games: readonly Summary[] = [];
  #table: readonly string[] = [];
  #statistics: readonly LevelStatistics[] = [];
  #selected = 0;
  /** The game on each row of the screen. */
  #drawn = new Map<number, number>();

  constructor(app: App) {
    const { language } = app;
    this.#app = app;
    app.after(
      this.#task.run(
        (signal) => app.host.readHistory(signal),
        ({ games }) => {
          this.#games = games.toSorted(oldestFirst).reverse();
          this.#table = narrowGamesTable(this.#games, language);
          this.#statistics = levelStatistics(games);
        },
      ),
    );
  }

  close(): undefined {
    this.#task.cancel();
  }

  handle(input: Input): void {
    const key = input.type === 'key' ? input.key : '';
    const scroller = this.#scrollers[this.#page];
    if (key === 'escape' || key === 'm') this.#app.pop();
    else if (key === 'tab' || keyHeading(key) === 'left' || keyHeading(key) === 'right') {
      this.#page = this.#page === 'games' ? 'statistics' : 'games';
    } else if (this.#page === 'statistics') scroller.first += scroller.rowsMoved(input);
    else if (input.type === 'move') this.#selected = this.#drawn.get(input.y) ?? this.#selected;
    else if (input.type === 'press' && this.#drawn.has(input.y)) this.#open(this.#drawn.get(input.y));
    else if (isConfirm(key)) this.#open();
    else if (key === 'v') this.#review();
    else this.#selected = clamp(this.#selected + scroller.rowsMoved(input), 0, this.#games.length - 1);
  }

  #open(index = this.#selected): void {
    const game = this.#games.at(index);
    if (game) this.#app.resume(this.#app.host.store.open(game.id));
  }

  /** Not of a game in play, whose review would give its mines away without marking it as assisted. */
  #review(): void {
    const game = this.#games.at(this.#selected);
    const app = this.#app;
    if (!game || game.resumable) return;
    app.after(app.host.store.open(game.id).then((match) => match && app.push(new ReviewScreen(app, match))));
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const { keys } = screenWords[language];
    const words = historyWords[language];
    const onGames = this.#page === 'games';
    const resumable = this.#games.at(this.#selected)?.resumable;
    const gameKeys: KeyHelp[] = resumable
      ? [['Enter', keys.goOn, 'enter']]
      : [
          ['Enter', keys.open, 'enter'],
          ['v', keys.review],
        ];
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(onGames ? words.title : words.statistics),
      corner:
        onGames && this.#games.length > 0
          ? [span(`* ${words.assisted}   ${this.#selected + 1}/${this.#games.length}`, DIM)]
          : [],
      keys: [
        ['Esc', keys.back, 'escape'],
        ['Tab', onGames ? keys.statistics : keys.games, 'tab'],
        ...(onGames && this.#games.length > 0 ? gameKeys : []),
        ['↑↓', onGames ? keys.choose : keys.scroll],
      ],
    });
    if ((onGames ? this.#games : this.#statistics).length === 0) {
      const line = this.#task.running
        ? (progressLine(this.#app, this.#task, waitingWords[language].history) ?? [])
        : [span(words.empty, DIM)];
      canvas.centre((canvas.height >> 1) - 1, wrap(line, canvas.width - 2));
    } else if (onGames) {
      this.#drawGames(canvas, top + 1, bottom);
    } else {
      const lines = this.#statisticsLines(canvas.width - 2);
      const x = Math.max(0, (canvas.width - Math.max(...lines.map(lineWidth))) >> 1);
      canvas.lines(
        x,
        top,
        lines.slice(...this.#scrollers.statistics.window(canvas, top, bottom, lines.length)),
      );
    }
  }

  /** Tables if they fit, or else a paragraph for each level. */
  #statisticsLines(width: number): StyledLine[] {
    const { language } = this.#app;
    const tables = statisticsTables(this.#statistics, language);
    if (tables.every(([heading]) => heading.length <= width)) {
      return tables.flatMap(([heading, ...rows]) => [
        [],
        [span(heading, BOLD)],
        ...rows.map((row) => [span(row)]),
      ]);
    }
    return this.#statistics.flatMap((row) => {
      const figures = statisticsFigures(row, language).map(([label, value]) => quietFigure(label, value));
      const name = `${gameWords(row.game, language).name} ${levelLabel(row.level, language)}`;
      return [[], [span(name, ACCENT)], ...flow(figures, width, '  ')];
    });
  }

  #drawGames(canvas: Canvas, top: number, bottom: number): void {
    const [heading] = this.#table;
    // As much of the date as there is room for: all of it, no year, only the day, or none.
    const [start, end] = DATE_PARTS.find(([from, to]) => heading.length + to - from + 5 <= canvas.width) ?? [
      0, 0,
    ];
    const dateWidth = end > 0 ? end - start + 2 : 0;
    const x = Math.max(0, (canvas.width - heading.length - dateWidth - 2) >> 1);
    const row = (date: string, text: string) =>
      fitted(` ${date.padEnd(dateWidth)}${text}`, Math.min(dateWidth + heading.length + 2, canvas.width - 1));
    const { date } = historyWords[this.#app.language];
    canvas.put(x, top, row(date.length < dateWidth ? date : '', heading), BOLD);
    const [from, to] = this.#scrollers.games.window(
      canvas,
      top + 1,
      bottom,
      this.#games.length,
      this.#selected,
    );
    this.#drawn.clear();
    for (let index = from; index < to; index++) {
      const y = top + 1 + index - from;
      const style: Style | undefined =
        index === this.#selected ? { bg: 'cursor', fg: 'black' } : rowStyle(this.#games[index]);
      canvas.put(x, y, row(dateLabel(this.#games[index]).slice(start, end), this.#table[index + 1]), style);
      this.#drawn.set(y, index);
    }
  }
}

function rowStyle({ outcome, resumable }: Summary): Style | undefined {
  if (resumable) return { fg: 'accent' };
  return outcome === 'won' ? { fg: 'good' } : undefined;
}
