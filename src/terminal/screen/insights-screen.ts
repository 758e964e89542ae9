import type { GameChoice, Insights } from '../../app/insights.ts';
import { Task } from '../../app/task.ts';
import type { LevelInsights } from '../../games/mines/insights/types.ts';
import { insightsCommandWords } from '../../text/insights-command.ts';
import { leftOutNote } from '../../text/mines/insights-tables.ts';
import { insightsWords } from '../../text/mines/insights-words.ts';
import { screenWords } from '../../text/screen.ts';
import { insightsLines } from '../insights-lines.ts';
import type { App, Screen } from './app.ts';
import { drawBars, type KeyHelp, titled } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { keyHeading } from './keys.ts';
import { progressLine } from './progress.ts';
import { ReviewScreen } from './review-screen.ts';
import { Scroller } from './scroller.ts';
import { span, wrap } from './text.ts';
import { DIM } from './theme.ts';

const WIDTH = 84;
const LASTS = [undefined, 500, 100, 20];
const ORIGINS = [undefined, 'own', 'imported'] as const;

const following = <T>(options: readonly T[], current: T) =>
  options[(options.indexOf(current) + 1) % options.length];

/** The insights of the history, a level at a time. A digit opens that example in the review. */
export class InsightsScreen implements Screen {
  readonly #app: App;
  readonly #task = new Task();
  readonly #scroller = new Scroller();
  #choice: GameChoice = {};
  #insights: Insights | undefined;
  #levelName: string | undefined;
  #count = '';

  constructor(app: App) {
    this.#app = app;
    this.#choose({});
  }

  get #level(): LevelInsights | undefined {
    const levels = this.#insights?.levels;
    return levels?.find(({ level }) => level === this.#levelName) ?? levels?.at(0);
  }

  close(): undefined {
    this.#task.cancel();
  }

  handle(input: Input): void {
    const key = input.type === 'key' ? input.key : '';
    if (key === 'escape' || key === 'm') this.#app.pop();
    else if (key === 'tab' || keyHeading(key) === 'right') this.#turn(1);
    else if (keyHeading(key) === 'left') this.#turn(-1);
    else if (key === 'n') this.#choose({ last: following(LASTS, this.#choice.last) });
    else if (key === 'o') this.#choose({ origin: following(ORIGINS, this.#choice.origin) });
    else if (/^[1-9]$/.test(key)) this.#review(Number(key) - 1);
    else this.#scroller.first += this.#scroller.rowsMoved(input);
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const [words, labels, { keys }] = [
      insightsWords[language],
      insightsCommandWords[language],
      screenWords[language],
    ];
    const { last, origin } = this.#choice;
    const level = this.#level;
    const examples = this.#examples().length;
    const chosen = [last && words.lastGames(last), origin && words.origins[origin]]
      .filter(Boolean)
      .join(', ');
    const filterKeys: KeyHelp[] = [
      ['n', labels.lastKey],
      ['o', labels.originKey],
    ];
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(words.title, chosen),
      keys: [
        ['Esc', keys.back, 'escape'],
        ...(level ? [['↑↓', keys.scroll] satisfies KeyHelp] : []),
        ...(examples > 0 ? [[`1-${examples}`, labels.exampleKey, '1'] satisfies KeyHelp] : []),
        ...(this.#insights?.levels.at(1) ? [['Tab', labels.levelKey, 'tab'] satisfies KeyHelp] : []),
        ...(level || chosen ? filterKeys : []),
      ],
    });
    const width = Math.min(canvas.width - 2, WIDTH);
    const leftOut = leftOutNote(this.#insights?.leftOut ?? {}, language);
    if (!level) {
      const line = this.#task.running
        ? (progressLine(this.#app, this.#task, words.examining + this.#count) ?? [])
        : [span(`${chosen ? words.noneFit : words.noneYet} ${leftOut ?? ''}`, DIM)];
      canvas.centre((canvas.height >> 1) - 1, wrap(line, width));
      return;
    }
    const lines = [
      [],
      ...insightsLines(level, language, width, true),
      ...(leftOut ? [[], ...wrap([span(leftOut, DIM)], width)] : []),
    ];
    const rows = this.#scroller.window(canvas, top, bottom, lines.length);
    canvas.lines((canvas.width - width) >> 1, top, lines.slice(...rows));
  }

  #choose(change: GameChoice): void {
    this.#levelName = this.#level?.level ?? this.#levelName;
    this.#choice = { ...this.#choice, ...change };
    this.#insights = undefined;
    this.#count = '';
    const onProgress = (done: number, total: number) => {
      this.#count = ` ${done}/${total}`;
    };
    const reading = this.#task.run(
      (signal) => this.#app.host.readInsights(this.#choice, { signal, onProgress }),
      (insights) => {
        this.#insights = insights;
      },
    );
    this.#app.after(reading);
  }

  #turn(by: number): void {
    const levels = this.#insights?.levels ?? [];
    const at = levels.findIndex(({ level }) => level === this.#level?.level);
    this.#levelName = levels.at((at + by) % levels.length)?.level;
    this.#scroller.first = 0;
  }

  #examples() {
    return this.#level?.advice.flatMap(({ examples }) => examples) ?? [];
  }

  #review(index: number): void {
    const app = this.#app;
    const example = this.#examples().at(index);
    if (!example) return;
    const opening = app.host.store.open(example.id);
    app.after(opening.then((match) => match && app.push(new ReviewScreen(app, match, example.move))));
  }
}
