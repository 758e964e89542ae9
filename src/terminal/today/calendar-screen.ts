import { addDays, addMonths, clampDay, isPlayableDay } from '../../app/daily/calendar.ts';
import { markDays } from '../../app/daily/days.ts';
import { dailyEntries, type Played } from '../../app/daily/describe.ts';
import { Task } from '../../app/task.ts';
import { today } from '../../records/clock.ts';
import { screenWords } from '../../text/screen.ts';
import { dayLabel, todayWords } from '../../text/today.ts';
import type { App, Screen } from '../screen/app.ts';
import { drawBars, titled } from '../screen/bars.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Input } from '../screen/input.ts';
import { Scroller } from '../screen/scroller.ts';
import { span, wrap } from '../screen/text.ts';
import { ACCENT, BOLD, DIM } from '../screen/theme.ts';
import { dailyKey } from './keys.ts';
import { monthLines } from './month-lines.ts';
import { openDaily } from './open-daily.ts';
import { readPlayed } from './played.ts';

const DAY_STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };
const MONTH_STEPS: Readonly<Record<string, number>> = { '[': -1, ']': 1 };

/** The streak, a month, and the boards of the chosen day. */
export class CalendarScreen implements Screen {
  readonly #app: App;
  readonly #task = new Task();
  readonly #scroller = new Scroller();
  #played: Played | undefined;
  #day = today();

  constructor(app: App, played: Played | undefined) {
    this.#app = app;
    this.#played = played;
    if (!played) this.hide(false);
  }

  hide(hidden: boolean): void {
    if (hidden) return;
    const show = (played: Played) => {
      this.#played = played;
    };
    this.#app.after(this.#task.run((signal) => readPlayed(this.#app.host, signal), show));
  }

  close(): undefined {
    this.#task.cancel();
  }

  handle(input: Input): void {
    const key = input.type === 'key' ? input.key.toLowerCase() : '';
    const [app, played] = [this.#app, this.#played];
    if (key === 'escape') app.pop();
    else if (Object.hasOwn(DAY_STEPS, key)) this.#day = clampDay(addDays(this.#day, DAY_STEPS[key]), today());
    else if (Object.hasOwn(MONTH_STEPS, key))
      this.#day = clampDay(addMonths(this.#day, MONTH_STEPS[key]), today());
    else if (isPlayableDay(key, today())) this.#day = key;
    else if (played) {
      const entry = dailyEntries(this.#day, played, app.language).find(
        (other, index) => dailyKey(other, index) === key,
      );
      if (entry) openDaily(app, this.#day, entry, played);
      else this.#scroller.first += this.#scroller.rowsMoved(input);
    }
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const words = todayWords[language];
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(words.calendar),
      keys: [
        ['←↑↓→', words.keys.day],
        ['[ ]', words.keys.month],
        ['Esc', screenWords[language].keys.back, 'escape'],
      ],
    });
    const played = this.#played;
    if (!played) return;
    const width = Math.min(canvas.width - 1, 70);
    const entries = dailyEntries(this.#day, played, language).map((entry, index) => {
      const key = dailyKey(entry, index);
      return [span(`${key}  `, ACCENT), span(entry.name.padEnd(15)), span(entry.status)].map((part) => ({
        ...part,
        key,
      }));
    });
    const lines = [
      [],
      ...monthLines(this.#day, markDays(played.games, played.attempts), language),
      [],
      [span(dayLabel(this.#day, 'full', language), BOLD)],
      ...entries,
      [],
      [span(words.streakRule, DIM)],
    ].flatMap((line) => wrap(line, width));
    const rows = this.#scroller.window(canvas, top, bottom, lines.length);
    canvas.lines((canvas.width - width) >> 1, top, lines.slice(...rows));
  }
}
