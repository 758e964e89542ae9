import { countStreak, markDays } from '../../../app/daily/days.ts';
import { nextDayLabel } from '../../../app/daily/describe.ts';
import { today } from '../../../records/clock.ts';
import type { Summary } from '../../../records/summary.ts';
import { dayLabel, todayWords } from '../../../text/today.ts';
import { language } from '../../preferences.ts';
import { DayBoards } from './day-boards.tsx';
import { useMinutes, usePlayed } from './use-played.ts';

/** The head of Home: today's boards, when the next come, and the streak. */
export function Today({ games }: { games: readonly Summary[] | undefined }) {
  const words = todayWords[language.value];
  const played = usePlayed(games);
  useMinutes();
  if (!played) return null;
  const day = today();
  const { current } = countStreak(markDays(played.games, played.attempts), day);
  return (
    <section class="today" aria-labelledby="today">
      <div class="spread">
        <h2 id="today">
          {words.today}{' '}
          <small>
            {dayLabel(day, 'short', language.value)} · {nextDayLabel(language.value)}
          </small>
        </h2>
        <a class="button quiet" href="#/calendar">
          {current > 0 && <span class="unseen">{words.calendar}: </span>}
          {current > 0 ? words.streak(current) : words.calendar}
        </a>
      </div>
      <DayBoards day={day} played={played} />
    </section>
  );
}
