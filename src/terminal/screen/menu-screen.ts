import { openUnfinished } from '../../app/history.ts';
import { Task } from '../../app/task.ts';
import { clamp } from '../../core/grid.ts';
import { GAME_NAMES, type GameName } from '../../games/list.ts';
import { countedGames } from '../../records/counted-games.ts';
import { type LevelStatistics, levelStatistics } from '../../records/statistics.ts';
import type { Summary } from '../../records/summary.ts';
import { gameWords } from '../../text/games.ts';
import { insightsCommandWords } from '../../text/insights-command.ts';
import { clockFace } from '../../text/language.ts';
import { levelLabel } from '../../text/names.ts';
import { screenWords } from '../../text/screen.ts';
import { trainCommandWords } from '../../text/train-commands.ts';
import { screenView } from '../games/screen-views.ts';
import type { Preferences } from '../host.ts';
import type { App, Screen } from './app.ts';
import { drawBars } from './bars.ts';
import type { Canvas } from './canvas.ts';
import { CustomScreen } from './custom-screen.ts';
import { HistoryScreen } from './history-screen.ts';
import type { Input } from './input.ts';
import { InsightsScreen } from './insights-screen.ts';
import { isConfirm } from './keys.ts';
import { logo } from './logo.ts';
import { customFields, type GameEntry, gameEntries, requestFor } from './menu-entries.ts';
import { Scroller } from './scroller.ts';
import { fitted, type StyledLine, span } from './text.ts';
import { ACCENT, BOLD, DIM } from './theme.ts';

interface Item extends Pick<GameEntry, 'id' | 'label' | 'detail' | 'best'> {
  readonly key: string;
  choose(): void;
}

const WIDTH = 70;
/** The keys of the entries that start a game, in order. */
const KEYS = '1234567890';

/** Every game starts with one key. Enter starts what was played last. */
export class MenuScreen implements Screen {
  readonly #app: App;
  readonly #task = new Task();
  readonly #scroller = new Scroller();
  #preferences: Preferences;
  #selected: string | undefined;
  #history: { next: Summary | undefined; statistics: LevelStatistics[] } | undefined;
  /** The item on each row of the screen. */
  #drawn = new Map<number, Item>();

  constructor(app: App) {
    this.#app = app;
    this.#preferences = app.host.preferences.read();
    this.#selected = this.#preferences.choice;
    app.after(
      this.#task.run(
        (signal) => app.host.readHistory(signal),
        ({ games, unfinished }) => {
          this.#history = {
            next: unfinished,
            statistics: levelStatistics(countedGames(games, this.#preferences.importedAreMine)),
          };
        },
      ),
    );
  }

  close(): undefined {
    this.#task.cancel();
  }

  handle(input: Input): void {
    const app = this.#app;
    const items = this.#rows().filter(isItem);
    const selected = this.#selectedItem(items);
    const key = input.type === 'key' ? input.key.toLowerCase() : '';
    const by = key === 'tab' ? 1 : this.#scroller.rowsMoved(input);
    if (input.type === 'move') this.#selected = this.#drawn.get(input.y)?.id ?? this.#selected;
    else if (by !== 0) this.#selected = items[clamp(items.indexOf(selected) + by, 0, items.length - 1)].id;
    else if (isConfirm(key)) selected.choose();
    else if (key === 'h') app.push(new HistoryScreen(app));
    else if (key === 't')
      app.after(import('../train/train-screen.ts').then(({ showTraining }) => showTraining(app)));
    else if (key === 'i') app.push(new InsightsScreen(app));
    else if (key === 'b') app.exit('browser');
    else if (key === 'a') {
      app.theme.ascii = !app.theme.ascii;
      this.#remember({ ascii: app.theme.ascii });
    } else items.find((item) => item.key === key)?.choose();
  }

  draw(canvas: Canvas): void {
    const { keys } = screenWords[this.#app.language];
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: [],
      keys: [
        ['↑↓', keys.choose],
        ['Enter', keys.start, 'enter'],
        ['t', trainCommandWords[this.#app.language].keys.train],
        ['h', keys.history],
        ['i', insightsCommandWords[this.#app.language].key],
        ['b', keys.browser],
        ['a', 'ASCII'],
      ],
    });
    const width = Math.min(WIDTH, canvas.width - 2);
    const rows = this.#rows(width);
    const selected = this.#selectedItem(rows.filter(isItem));
    const letters = bottom - top >= rows.length + 3 ? logo(canvas.theme) : [];
    const spare = Math.max(0, bottom - top - rows.length - letters.length);
    const above = top + (Math.max(0, spare - 1) >> 1);
    canvas.centre(above, letters);
    const y = above + letters.length + Number(spare > 1 && letters.length > 0);
    const shown = rows.slice(
      ...this.#scroller.window(canvas, y, bottom, rows.length, rows.indexOf(selected)),
    );
    const lines = shown.map((row) => (isItem(row) ? itemLine(row, row === selected, width) : row));
    canvas.lines((canvas.width - width) >> 1, y, lines);
    this.#drawn = new Map(shown.flatMap((row, i) => (isItem(row) ? [[y + i, row]] : [])));
  }

  #selectedItem(items: readonly Item[]): Item {
    return items.find(({ id }) => id === this.#selected) ?? items[1];
  }

  #rows(width = WIDTH): (Item | StyledLine)[] {
    const { language } = this.#app;
    const words = screenWords[language].menu;
    const { noGuess } = this.#preferences;
    const rows: (Item | StyledLine)[] = [this.#resumeItem()];
    let count = 0;
    for (const game of GAME_NAMES) {
      const { name, tagline } = gameWords(game, language);
      rows.push([], [span(name, BOLD), span(fitted(`  ${tagline}`, width - name.length), DIM)]);
      for (const entry of gameEntries(game, this.#preferences, this.#history?.statistics ?? [], language)) {
        rows.push({ ...entry, key: KEYS[count++], choose: () => this.#start(game, entry) });
      }
      if (!screenView(game).offer.noGuess) continue;
      const label = `[${noGuess ? 'x' : ' '}] ${words.noGuess}`;
      const choose = () => this.#remember({ noGuess: !noGuess });
      rows.push({ id: 'no-guess', key: 'g', label, detail: words.noGuessAbout, choose });
    }
    return rows;
  }

  #resumeItem(): Item {
    const { language, host } = this.#app;
    const words = screenWords[language].menu;
    const next = this.#history?.next;
    const about = ({ game, level, seconds }: Summary) =>
      `${gameWords(game, language).name} ${levelLabel(level, language)}, ${clockFace(seconds * 1000)}`;
    const detail = next ? about(next) : this.#history ? words.nothingToResume : '';
    const choose = () => this.#app.resume(openUnfinished(host.store, host.warn));
    return { id: 'resume', key: 'c', label: words.resume, detail, choose };
  }

  #start(game: GameName, { id, request }: GameEntry): void {
    const app = this.#app;
    this.#selected = id;
    if (request) {
      this.#remember({ choice: id });
      app.routes.start(request);
      return;
    }
    const start = (settings: Record<string, number>) => {
      this.#remember({ choice: id, custom: { ...this.#preferences.custom, [game]: settings } });
      app.routes.start(requestFor(game, settings, this.#preferences));
    };
    app.push(new CustomScreen(app, game, customFields(game, this.#preferences), start));
  }

  #remember(changes: Preferences): void {
    this.#preferences = { ...this.#preferences, ...changes };
    this.#app.host.preferences.write(this.#preferences);
  }
}

function isItem(row: Item | StyledLine): row is Item {
  return 'key' in row;
}

function itemLine({ key, label, detail, best = '' }: Item, selected: boolean, width: number): StyledLine {
  const room = Math.max(0, width - 26);
  const record = detail.length + best.length < room ? best : '';
  const parts = [
    span(selected ? ' ► ' : '   '),
    span(`${key}  `, ACCENT),
    span(label.padEnd(20)),
    span(fitted(detail, room - record.length - 1), DIM),
    span(`${record} `, { fg: 'good' }),
  ];
  return parts.map(({ text, style }) => ({
    text,
    key,
    style: selected ? { bg: 'cursor', fg: 'black' } : style,
  }));
}
