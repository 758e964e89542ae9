import { Task } from '../../app/task.ts';
import { modeByName, trainingEntries } from '../../app/training/describe.ts';
import { countNewMistakes, type TrainingOverview, trainingOverview } from '../../app/training/overview.ts';
import type { TrainingMode, TrainingServices } from '../../app/training/puzzle-sources.ts';
import { clamp } from '../../core/grid.ts';
import { PATTERN_TIERS, PATTERNS } from '../../games/mines/patterns/catalogue.ts';
import { patternTitles, tierTitles } from '../../text/mines/pattern-titles.ts';
import { screenWords } from '../../text/screen.ts';
import { trainWords } from '../../text/train.ts';
import type { App, Screen } from '../screen/app.ts';
import { drawBars, titled } from '../screen/bars.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Input } from '../screen/input.ts';
import { isConfirm } from '../screen/keys.ts';
import { Scroller } from '../screen/scroller.ts';
import { fitted, type StyledLine, span, wrap } from '../screen/text.ts';
import { ACCENT, BOLD, DIM } from '../screen/theme.ts';
import { RunScreen } from './run-screen.ts';
import { loadTraining } from './services.ts';

interface Item {
  /** A click on its row presses this. One character is shown, and can be typed. */
  readonly key: string;
  readonly label: string;
  readonly status?: string;
  readonly about: string;
  /** A title above it. */
  readonly section?: string;
  choose(): void;
}

const WIDTH = 72;
const ABOUT_ROWS = 3;

/** Opens the Train place, and with `mode` a run on top of it. */
export function showTraining(app: App, mode?: TrainingMode, seed?: string): void {
  app.after(
    loadTraining(app.host).then((services) => {
      app.push(new TrainScreen(app, services));
      if (mode) app.push(new RunScreen(app, services, mode, seed));
    }),
  );
}

/** The ways to train, with the player's rating, queue and bests. */
export class TrainScreen implements Screen {
  readonly #app: App;
  readonly #services: TrainingServices;
  readonly #counting = new Task();
  readonly #scroller = new Scroller();
  #overview: TrainingOverview;
  #fresh: number | undefined;
  #selected = 0;

  constructor(app: App, services: TrainingServices) {
    this.#app = app;
    this.#services = services;
    this.#overview = trainingOverview(services.attemptLog.attempts.value);
    this.#countMistakes();
  }

  hide(hidden: boolean): void {
    this.#counting.cancel();
    if (!hidden) this.#countMistakes();
  }

  close(): undefined {
    this.#counting.cancel();
  }

  handle(input: Input): void {
    const items = this.#items();
    this.#selected = clamp(this.#selected + this.#scroller.rowsMoved(input), 0, items.length - 1);
    if (input.type !== 'key') return;
    const pressed = items.findIndex(({ key }) => key === input.key);
    if (pressed >= 0) this.#selected = pressed;
    if (input.key === 'escape') this.#app.pop();
    else if (pressed >= 0 || isConfirm(input.key)) items[this.#selected].choose();
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const { keys } = screenWords[language];
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(trainWords[language].title),
      keys: [
        ['↑↓', keys.choose],
        ['Enter', keys.start, 'enter'],
        ['Esc', keys.back, 'escape'],
      ],
    });
    const width = Math.min(WIDTH, canvas.width - 3);
    const left = (canvas.width - width) >> 1;
    const items = this.#items();
    const lines: StyledLine[] = [[]];
    let selectedRow = 0;
    for (const [index, item] of items.entries()) {
      if (item.section) lines.push([], [span(item.section, BOLD)]);
      if (index === this.#selected && index > 0) selectedRow = lines.length;
      lines.push(itemLine(item, index === this.#selected, width));
    }
    const end = bottom - ABOUT_ROWS - 1;
    canvas.lines(
      left,
      top,
      lines.slice(...this.#scroller.window(canvas, top, end, lines.length, selectedRow)),
    );
    canvas.lines(left, end + 1, wrap([span(items[this.#selected].about, DIM)], width).slice(0, ABOUT_ROWS));
  }

  #countMistakes(): void {
    const services = this.#services;
    const count = async (signal: AbortSignal) => {
      // Another process may have trained meanwhile.
      await services.attemptLog.load(services.warn);
      this.#overview = trainingOverview(services.attemptLog.attempts.value);
      this.#app.redraw();
      return countNewMistakes(services, signal);
    };
    this.#app.after(
      this.#counting.run(count, (fresh) => {
        this.#fresh = fresh;
      }),
    );
  }

  #items(): Item[] {
    const app = this.#app;
    const { language } = app;
    const words = trainWords[language];
    const start = (mode: TrainingMode) => () => app.push(new RunScreen(app, this.#services, mode));
    const modes = trainingEntries(this.#overview, this.#fresh, language).map(
      ({ name, title, status, about }, i) => ({
        key: `${i + 1}`,
        label: title,
        status,
        about,
        choose: start(modeByName(name)),
      }),
    );
    const about = words.about.practice;
    const practice = PATTERN_TIERS.flatMap((tier, i): Item[] => [
      {
        key: '67890'[i],
        section: `${words.titles.practice}: ${tierTitles[language][tier]}`,
        label: words.wholeTier,
        about,
        choose: start({ kind: 'practice', tier }),
      },
      ...PATTERNS.filter((pattern) => pattern.tier === tier).map(({ name }) => ({
        key: `pattern-${name}`,
        label: patternTitles[language][name],
        about,
        choose: start({ kind: 'practice', pattern: name }),
      })),
    ]);
    return [...modes, ...practice];
  }
}

function itemLine({ key, label, status = '' }: Item, selected: boolean, width: number): StyledLine {
  const parts = [
    span(selected ? ' ► ' : '   '),
    span(`${key.length === 1 ? key : ' '}  `, ACCENT),
    span(label.padEnd(status ? 18 : 22)),
    span(fitted(status, width - (status ? 24 : 28)), DIM),
  ];
  return parts.map(({ text, style }) => ({
    text,
    key,
    style: selected ? { bg: 'cursor', fg: 'black' } : style,
  }));
}
