import { msUntilNextDay } from '../../app/daily/calendar.ts';
import type { Played } from '../../app/daily/describe.ts';
import { openUnfinished } from '../../app/history.ts';
import { Task } from '../../app/task.ts';
import { clamp } from '../../core/grid.ts';
import { GAME_NAMES, type GameName } from '../../games/list.ts';
import { countedGames } from '../../records/counted-games.ts';
import { type LevelStatistics, levelStatistics } from '../../records/statistics.ts';
import type { Summary } from '../../records/summary.ts';
import { gameWords } from '../../text/games.ts';
import { clockFace } from '../../text/language.ts';
import { levelLabel } from '../../text/names.ts';
import { placeWords } from '../../text/places.ts';
import { screenWords } from '../../text/screen.ts';
import { screenView } from '../games/screen-views.ts';
import type { Preferences } from '../host.ts';
import { readPlayed } from '../today/played.ts';
import type { App, Screen } from './app.ts';
import { drawBars } from './bars.ts';
import type { Canvas } from './canvas.ts';
import { CustomScreen } from './custom-screen.ts';
import type { Input } from './input.ts';
import { isConfirm } from './keys.ts';
import { logo } from './logo.ts';
import { customFields, type GameEntry, gameEntries, requestFor } from './menu-entries.ts';
import { type MenuItem, type MenuSection, menuRows } from './menu-lines.ts';
import { gradesItem, lastSections, modesItem, todaySection } from './menu-sections.ts';
import { Scroller } from './scroller.ts';
import { span } from './text.ts';
import { DIM } from './theme.ts';

const WIDTH = 78;
/** The keys of the entries that start a game, in order. */
const KEYS = '1234567890';

/** The app's five places. Every game starts with a key or two. Enter starts what was played last. */
export class MenuScreen implements Screen {
  readonly #app: App;
  readonly #task = new Task();
  readonly #scroller = new Scroller();
  #preferences: Preferences;
  #selected: string | undefined;
  #history: { next: Summary | undefined; statistics: LevelStatistics[]; played: Played } | undefined;
  /** A choice that waits for the history. */
  #waiting: ((played: Played) => void) | undefined;
  /** The item on each row of the screen. */
  #drawn = new Map<number, MenuItem>();

  constructor(app: App) {
    this.#app = app;
    this.#preferences = app.host.preferences.read();
    this.#selected = this.#preferences.choice;
    this.#read();
  }

  /** A puzzle may have been solved, or a game deleted, on a screen above. */
  hide(hidden: boolean): void {
    this.#waiting = undefined;
    if (!hidden) this.#read();
  }

  #read(): void {
    this.#app.after(
      this.#task.run(
        (signal) => readPlayed(this.#app.host, signal),
        (played) => {
          const { games, unfinished } = played;
          this.#history = {
            next: unfinished,
            statistics: levelStatistics(countedGames(games, this.#preferences.importedAreMine)),
            played,
          };
          this.#waiting?.(played);
        },
      ),
    );
  }

  close(): undefined {
    this.#task.cancel();
  }

  handle(input: Input): void {
    const app = this.#app;
    const items = this.#sections().flatMap(({ items }) => items);
    const selected = this.#selectedItem(items);
    const key = input.type === 'key' ? input.key.toLowerCase() : '';
    const by = key === 'tab' ? 1 : this.#scroller.rowsMoved(input);
    if (input.type === 'move') this.#selected = this.#drawn.get(input.y)?.id ?? this.#selected;
    else if (by !== 0) this.#selected = items[clamp(items.indexOf(selected) + by, 0, items.length - 1)].id;
    else if (isConfirm(key)) selected.choose();
    else if (key === 'b') app.exit('browser');
    else if (key === 'a') {
      app.theme.ascii = !app.theme.ascii;
      this.#remember({ ascii: app.theme.ascii });
    } else items.find((item) => item.key === key)?.choose();
  }

  draw(canvas: Canvas): void {
    const { keys } = screenWords[this.#app.language];
    const sections = this.#sections();
    const selected = this.#selectedItem(sections.flatMap(({ items }) => items));
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: [],
      corner: [span(`${sections[1].title}, ${sections[1].about}`, DIM)],
      keys: [
        ['↑↓', keys.choose],
        ['Enter', keys.start, 'enter'],
        ['b', keys.browser],
        ['a', 'ASCII'],
      ],
    });
    this.#app.redrawIn(msUntilNextDay() % 60_000);
    const width = Math.min(WIDTH, canvas.width - 2);
    const rows = menuRows(sections, selected, width, bottom - top);
    const letters = bottom - top >= rows.length + 3 ? logo(canvas.theme) : [];
    const spare = Math.max(0, bottom - top - rows.length - letters.length);
    const above = top + (Math.max(0, spare - 1) >> 1);
    canvas.centre(above, letters);
    const y = above + letters.length + Number(spare > 1 && letters.length > 0);
    const keep = rows.findIndex(({ item }) => item === selected);
    const shown = rows.slice(...this.#scroller.window(canvas, y, bottom, rows.length, keep));
    canvas.lines(
      (canvas.width - width) >> 1,
      y,
      shown.map(({ line }) => line),
    );
    this.#drawn = new Map(shown.flatMap(({ item }, i) => (item ? [[y + i, item]] : [])));
  }

  #selectedItem(items: readonly MenuItem[]): MenuItem {
    return (
      items.find(({ id }) => id === this.#selected) ?? items.find(({ key }) => key === KEYS[0]) ?? items[0]
    );
  }

  #sections(): MenuSection[] {
    const app = this.#app;
    const played = this.#history?.played;
    const whenRead = (choose: (known: Played) => void) => {
      if (played) choose(played);
      else this.#waiting = choose;
    };
    const keys = [...KEYS];
    return [
      { title: placeWords[app.language].play, about: '', items: [this.#resumeItem()] },
      todaySection(app, played, whenRead),
      ...GAME_NAMES.map((game) => this.#gameSection(game, () => keys.shift() ?? '')),
      ...lastSections(app),
    ];
  }

  #gameSection(game: GameName, nextKey: () => string): MenuSection {
    const { language } = this.#app;
    const { name, tagline } = gameWords(game, language);
    const items = gameEntries(game, this.#preferences, this.#history?.statistics ?? [], language).map(
      (entry): MenuItem => ({
        ...entry,
        key: nextKey(),
        choose: () => this.#start(game, entry),
      }),
    );
    if (screenView(game).offer.starts) items.push(modesItem(this.#app, game, nextKey()));
    if (screenView(game).offer.noGuess) {
      const words = screenWords[language].menu;
      const { noGuess } = this.#preferences;
      const label = `[${noGuess ? 'x' : ' '}] ${words.noGuess}`;
      const choose = () => this.#remember({ noGuess: !noGuess });
      items.push(gradesItem(this.#app, nextKey()), {
        id: 'no-guess',
        key: 'g',
        label,
        detail: words.noGuessAbout,
        choose,
      });
    }
    return { title: name, about: tagline, isPart: true, items };
  }

  #resumeItem(): MenuItem {
    const { language, host } = this.#app;
    const words = screenWords[language].menu;
    const next = this.#history?.next;
    const about = ({ game, level, seconds }: Summary) =>
      `${gameWords(game, language).name} ${levelLabel(level, language)}, ${clockFace(seconds * 1000)}`;
    const detail = next ? about(next) : this.#history ? words.nothingToResume : '';
    const choose = () => this.#app.resume(openUnfinished(host.store, host.warn));
    return { id: 'resume', key: 'c', label: words.resume, detail, isMarked: next !== undefined, choose };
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
