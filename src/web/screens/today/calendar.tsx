import { useSignal } from '@preact/signals';
import { addMonths, clampDay, FIRST_DAY, isPlayableDay, monthWeeks } from '../../../app/daily/calendar.ts';
import { countStreak, type DayMark, markDays } from '../../../app/daily/days.ts';
import { nextDayLabel } from '../../../app/daily/describe.ts';
import { today } from '../../../records/clock.ts';
import { dayLabel, todayWords, weekdayLabels } from '../../../text/today.ts';
import { IconButton } from '../../parts/buttons.tsx';
import { Figures } from '../../parts/figures.tsx';
import { ErrorPage, useTitle, Waiting } from '../../parts/page.tsx';
import { useHistory } from '../../parts/use-history.ts';
import { language } from '../../preferences.ts';
import { CopyResult } from './copy-result.tsx';
import { DayBoards } from './day-boards.tsx';
import { useMinutes, usePlayed } from './use-played.ts';

interface MonthProps {
  readonly chosen: string;
  readonly marks: ReadonlyMap<string, DayMark>;
  choose(day: string): void;
}

function DayButton({ day, chosen, marks, choose }: MonthProps & { day: string }) {
  const mark = marks.get(day);
  const label = dayLabel(day, 'full', language.value);
  return (
    <button
      type="button"
      data-mark={mark}
      disabled={day > today()}
      aria-pressed={day === chosen}
      aria-current={day === today() ? 'date' : undefined}
      aria-label={mark ? `${label}, ${todayWords[language.value].marks[mark]}` : label}
      onClick={() => choose(day)}
    >
      {Number(day.slice(8))}
    </button>
  );
}

function Month(props: MonthProps) {
  const { chosen, choose } = props;
  const words = todayWords[language.value];
  return (
    <section class="card month" aria-labelledby="month">
      <div class="spread">
        <IconButton
          icon="previous"
          label={words.previousMonth}
          off={addMonths(chosen, 0) <= FIRST_DAY}
          onClick={() => choose(addMonths(chosen, -1))}
        />
        <h2 id="month">{dayLabel(chosen, 'month', language.value)}</h2>
        <IconButton
          icon="next"
          label={words.nextMonth}
          off={addMonths(chosen, 1) > today()}
          onClick={() => choose(addMonths(chosen, 1))}
        />
      </div>
      <table aria-labelledby="month">
        <thead>
          <tr>
            {weekdayLabels(language.value).map((weekday) => (
              <th key={weekday}>{weekday}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {monthWeeks(chosen).map((week) => (
            <tr key={week.join()}>
              {week.map((day, weekday) => (
                <td key={day ?? weekday}>{day && <DayButton day={day} {...props} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="month-legend muted">
        <span data-mark="on-time" /> {words.marks['on-time']} <span data-mark="later" /> {words.marks.later}
      </p>
    </section>
  );
}

/** `#/calendar` and `#/calendar/DAY`. */
export function CalendarScreen({ argument }: { argument: string }) {
  const words = todayWords[language.value];
  const played = usePlayed(useHistory()?.games);
  const chosen = useSignal(argument || today());
  useTitle(words.calendar);
  useMinutes();
  const day = chosen.value;
  if (!isPlayableDay(day, today())) return <ErrorPage reason={words.badDay(FIRST_DAY, today())} />;
  if (!played) return <Waiting />;
  const marks = markDays(played.games, played.attempts);
  const { current, longest } = countStreak(marks, today());
  function choose(other: string): void {
    chosen.value = clampDay(other, today());
    // Back from a game returns to this day. The route stays, or the page would be made anew and lose the focus.
    history.replaceState(null, '', `#/calendar/${chosen.value}`);
  }
  return (
    <div class="page calendar">
      <div class="spread">
        <h1>{words.calendar}</h1>
        <Figures
          list={[
            [words.currentStreak, `${current}`],
            [words.longestStreak, `${longest}`],
          ]}
        />
      </div>
      <Month chosen={day} marks={marks} choose={choose} />
      <section class="stack" aria-labelledby="day">
        <h2 id="day">
          {dayLabel(day, 'full', language.value)}{' '}
          {day === today() && <small>{nextDayLabel(language.value)}</small>}
        </h2>
        <DayBoards key={day} day={day} played={played} />
        <CopyResult key={`result ${day}`} day={day} played={played} />
        <p class="muted">{words.streakRule}</p>
      </section>
    </div>
  );
}
