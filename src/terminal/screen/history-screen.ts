import { deleteGame, restoreGames } from '../../app/delete-games.ts';
import { type ListChoice, listGames, listLevels, ORDERS, RESULTS } from '../../app/history-list.ts';
import { Task } from '../../app/task.ts';
import { clamp } from '../../core/grid.ts';
import type { GameRecord } from '../../records/record.ts';
import type { Summary } from '../../records/summary.ts';
import { dateLabel, gameLabel, historyWords } from '../../text/history.ts';
import { historyListWords } from '../../text/history-list.ts';
import { screenWords } from '../../text/screen.ts';
import { waitingWords } from '../../text/waiting.ts';
import { narrowGamesTable } from '../history-tables.ts';
import type { App, Screen } from './app.ts';
import { drawBars, type KeyHelp, titled } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { isConfirm, keyHeading } from './keys.ts';
import { progressLine } from './progress.ts';
import { ReviewScreen } from './review-screen.ts';
import { Scroller } from './scroller.ts';
import { StatisticsPage } from './statistics-page.ts';
import { fitted, lineWidth, type StyledLine, span, wrap } from './text.ts';
import { ACCENT, BOLD, DIM, type Style } from './theme.ts';

const DATE_PARTS = [
  [0, 16],
  [0, 10],
  [5, 10],
];

/** The stored games, newest first, and their statistics on a second page. */
export class HistoryScreen implements Screen {
  readonly #app: App;
  readonly #task = new Task();
  readonly #scrollers = { games: new Scroller(), statistics: new Scroller() };
  #page: 'games' | 'statistics' = 'games';
  #all: readonly Summary[] = [];
  #choice: ListChoice = {};
  /** Those of all the games that are chosen, in their order. */
  #games: readonly Summary[] = [];
  #table: { width: number; lines: readonly string[] } | undefined;
  #statistics: StatisticsPage | undefined;
  readonly #deleted: { summary: Summary; record: GameRecord }[] = [];
  #selected = 0;
  /** The game on each row of the screen. */
  #drawn = new Map<number, number>();

  constructor(app: App) {
    this.#app = app;
    app.after(
      this.#task.run(
        (signal) => app.host.readHistory(signal),
        ({ games }) => this.#show(games),
      ),
    );
  }

  #show(games: readonly Summary[], choice = this.#choice): void {
    const { language, host } = this.#app;
    this.#all = games;
    this.#choice = choice;
    this.#games = listGames(games, { ...choice, order: choice.order ?? 'newest' });
    this.#table = undefined;
    this.#statistics = new StatisticsPage(games, host.preferences.read().importedAreMine, language);
    this.#selected = Math.max(0, Math.min(this.#selected, this.#games.length - 1));
  }

  /** Returns whether the key filters or sorts. Each steps through its values, and then to none. */
  #choose(key: string): boolean {
    const choice = this.#choice;
    const after = <T>(values: readonly (T | undefined)[], value: T | undefined) =>
      values.at(values.indexOf(value) + 1);
    const levels = key === 'f' ? listLevels(this.#all) : [];
    const level = after(
      levels,
      levels.find(({ game, level }) => game === choice.game && level === choice.level),
    );
    const changes: Record<string, ListChoice | undefined> = {
      f: { game: level?.game, level: level?.level },
      w: { result: after(RESULTS, choice.result) },
      o: { order: after(ORDERS, choice.order ?? 'newest') },
    };
    if (!Object.hasOwn(changes, key)) return false;
    this.#selected = 0;
    this.#show(this.#all, { ...choice, ...changes[key] });
    return true;
  }

  async #delete(): Promise<void> {
    const summary = this.#games.at(this.#selected);
    const record = summary && (await deleteGame(this.#app.host.store, summary.id));
    if (!record) return;
    this.#deleted.push({ summary, record });
    this.#show(this.#all.filter((other) => other !== summary));
  }

  async #undelete(): Promise<void> {
    const { store, warn } = this.#app.host;
    const last = this.#deleted.at(-1);
    if (!last) return;
    await restoreGames(store, [last.record], warn);
    this.#deleted.splice(this.#deleted.indexOf(last), 1);
    this.#show([...this.#all, last.summary]);
  }

  #toggleImported(): void {
    const { preferences } = this.#app.host;
    const chosen = preferences.read();
    preferences.write({ ...chosen, importedAreMine: !chosen.importedAreMine });
    this.#show(this.#all);
  }

  #choiceLine(): StyledLine {
    const { language } = this.#app;
    const words = historyListWords[language];
    const { game, level, result, order } = this.#choice;
    const chosen = [
      game && level && gameLabel({ game, level }, language),
      result && words.results[result],
      order && words.orders[order],
    ];
    const deleted =
      this.#deleted.length > 0 ? [span(`${words.deleted(this.#deleted.length)}  `, { fg: 'note' })] : [];
    return [...deleted, span(chosen.filter(Boolean).join('; '), ACCENT)];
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
    } else if (key === 'i' && this.#page === 'statistics') this.#toggleImported();
    else if (this.#page === 'statistics') scroller.first += scroller.rowsMoved(input);
    else if (input.type === 'move') this.#selected = this.#drawn.get(input.y) ?? this.#selected;
    else if (input.type === 'press' && this.#drawn.has(input.y)) this.#open(this.#drawn.get(input.y));
    else if (isConfirm(key)) this.#open();
    else if (key === 'v') this.#review();
    else if (key === 'x' && input.type === 'key' && !input.queued) this.#app.after(this.#delete());
    else if (key === 'u') this.#app.after(this.#undelete());
    else if (!this.#choose(key))
      this.#selected = clamp(this.#selected + scroller.rowsMoved(input), 0, this.#games.length - 1);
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
    const list = historyListWords[language];
    const listKeys: KeyHelp[] = [
      ['f', list.keys.level],
      ['w', list.keys.result],
      ['o', list.keys.order],
      ['x', list.keys.delete],
    ];
    const hasImports = this.#all.some(({ imported }) => imported);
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
        ...(onGames && this.#deleted.length > 0 ? [['u', list.keys.undo] as const] : []),
        ...(onGames && this.#all.length > 0 ? listKeys : []),
        ...(!onGames && hasImports ? [['i', list.importedAreMine] as const] : []),
        ['↑↓', onGames ? keys.choose : keys.scroll],
      ],
    });
    if (onGames) canvas.centre(top, [this.#choiceLine()]);
    const lines = (!onGames && this.#statistics?.lines(canvas.width - 2)) || [];
    if ((onGames ? this.#games : lines).length === 0) {
      const line = this.#task.running
        ? (progressLine(this.#app, this.#task, waitingWords[language].history) ?? [])
        : [span(onGames && this.#all.length > 0 ? list.noneChosen : words.empty, DIM)];
      canvas.centre((canvas.height >> 1) - 1, wrap(line, canvas.width - 2));
    } else if (onGames) {
      this.#drawGames(canvas, top + 1, bottom);
    } else {
      const x = Math.max(0, (canvas.width - Math.max(...lines.map(lineWidth))) >> 1);
      canvas.lines(
        x,
        top,
        lines.slice(...this.#scrollers.statistics.window(canvas, top, bottom, lines.length)),
      );
    }
  }

  #drawGames(canvas: Canvas, top: number, bottom: number): void {
    const width = canvas.width - 3;
    if (this.#table?.width !== width)
      this.#table = { width, lines: narrowGamesTable(this.#games, this.#app.language, width) };
    const { lines } = this.#table;
    const [heading] = lines;
    // As much of the date as there is room for: all of it, no time, no year either, or none.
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
      canvas.put(x, y, row(dateLabel(this.#games[index]).slice(start, end), lines[index + 1]), style);
      this.#drawn.set(y, index);
    }
  }
}

function rowStyle({ outcome, resumable }: Summary): Style | undefined {
  if (resumable) return { fg: 'accent' };
  return outcome === 'won' ? { fg: 'good' } : undefined;
}
