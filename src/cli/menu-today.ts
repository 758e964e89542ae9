import { FIRST_DAY, isPlayableDay } from '../app/daily/calendar.ts';
import { markDays } from '../app/daily/days.ts';
import { type DailyEntry, dailyEntries, dayResultLines, isDone, type Played } from '../app/daily/describe.ts';
import { openNextGo } from '../app/daily/second-go.ts';
import { today } from '../records/clock.ts';
import { type MenuEntry, runMenu } from '../terminal/plain/menu.ts';
import { isLeaving } from '../terminal/plain/questions.ts';
import { plainText } from '../terminal/screen/text.ts';
import { dailyKey } from '../terminal/today/keys.ts';
import { monthLines } from '../terminal/today/month-lines.ts';
import { dayLabel, todayWords } from '../text/today.ts';
import type { Context } from './context.ts';
import type { Launcher } from './launcher.ts';

/** The day's boards and the calendar in the line-by-line menu. */
export class DailyMenu {
  readonly #launcher: Launcher;
  readonly #context: Context;
  readonly #played: Played;

  constructor(launcher: Launcher, context: Context, played: Played) {
    this.#launcher = launcher;
    this.#context = context;
    this.#played = played;
  }

  entries(day: string): MenuEntry[] {
    return dailyEntries(day, this.#played, this.#context.language).map((entry, index) => ({
      key: dailyKey(entry, index),
      label: `${entry.name}: ${entry.status}.`,
      choose: () => (isDone(entry) ? this.#showResult(day, entry) : this.#play(day, entry)),
    }));
  }

  async calendar(): Promise<'again' | undefined> {
    const { language, prompter } = this.#launcher;
    const words = todayWords[language];
    const marks = markDays(this.#played.games, this.#played.attempts);
    const month = (day: string) => monthLines(day, marks, language).map(plainText);
    prompter.print(...month(today()), words.streakRule, words.askDay);
    for (;;) {
      const day = (await prompter.ask('> '))?.trim();
      if (day === undefined || isLeaving(day)) return undefined;
      if (day === '') return 'again';
      if (isPlayableDay(day, today()))
        return runMenu([dayLabel(day, 'full', language), ...this.entries(day)], prompter, language, true);
      prompter.print(words.badDay(FIRST_DAY, today()));
    }
  }

  #showResult(day: string, entry: DailyEntry): Promise<'again' | undefined> {
    const { language, prompter } = this.#launcher;
    const words = todayWords[language];
    const again = { key: 'r', label: `${words.playAgain}.`, choose: () => this.#play(day, entry) };
    const results = dayResultLines(day, this.#played, language);
    return runMenu([...results, '', words.firstCounts, again], prompter, language, true);
  }

  async #play(day: string, { board }: DailyEntry): Promise<void> {
    const launcher = this.#launcher;
    if (!board) return (await import('./train.ts')).train({ daily: true, day }, this.#context, launcher);
    if (board.request && board.goes.length === 0)
      return launcher.playNew({ ...board.request, game: board.game });
    const match = await openNextGo(board, launcher);
    if (match) await launcher.play(match);
  }
}
