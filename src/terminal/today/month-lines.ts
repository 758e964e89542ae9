import { monthWeeks } from '../../app/daily/calendar.ts';
import { countStreak, type DayMark } from '../../app/daily/days.ts';
import { today } from '../../records/clock.ts';
import type { Language } from '../../text/language.ts';
import { dayLabel, todayWords, weekdayLabels } from '../../text/today.ts';
import { figure, type Span, type StyledLine, span } from '../screen/text.ts';
import { BOLD, DIM } from '../screen/theme.ts';

const SIGNS = { 'on-time': '*', later: '+' };

/** The streak, and the month of the chosen day. A click on a day presses its date. */
export function monthLines(
  chosen: string,
  marks: ReadonlyMap<string, DayMark>,
  language: Language,
): StyledLine[] {
  const words = todayWords[language];
  const { current, longest } = countStreak(marks, today());
  function cell(day: string | undefined): Span {
    if (!day) return span('     ');
    const mark = marks.get(day);
    const text = `${day === chosen ? '>' : ' '}${`${Number(day.slice(8))}`.padStart(2)}${mark ? SIGNS[mark] : ' '} `;
    if (day > today()) return span(text, DIM);
    return {
      text,
      key: day,
      style: { inverse: day === chosen, ...(mark === 'on-time' && { fg: 'good', bold: true }) },
    };
  }
  return [
    [...figure(words.currentStreak, `${current}`), span('   '), ...figure(words.longestStreak, `${longest}`)],
    [],
    [span(dayLabel(chosen, 'month', language), BOLD)],
    weekdayLabels(language).map((weekday) => span(weekday.padEnd(5), DIM)),
    ...monthWeeks(chosen).map((week) => week.map(cell)),
    [span(`${SIGNS['on-time']} ${words.marks['on-time']}   ${SIGNS.later} ${words.marks.later}`, DIM)],
  ];
}
