import { useEffect, useState } from 'preact/hooks';
import type { Played } from '../../../app/daily/describe.ts';
import type { Summary } from '../../../records/summary.ts';
import { attemptLog, attemptsLoaded } from '../../attempts.ts';
import { useLoaded } from '../../parts/use-loaded.ts';

/** The games with the puzzle attempts. Undefined until both are read. */
export function usePlayed(games: readonly Summary[] | undefined): Played | undefined {
  const { loading } = useLoaded(() => attemptsLoaded, []);
  const attempts = attemptLog.attempts.value;
  return games && !loading ? { games, attempts } : undefined;
}

/** Draws a component again as each minute turns, and so at midnight too. */
export function useMinutes(): void {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const stop = new AbortController();
    const turn = () => setNow((before) => Math.max(before + 1, Date.now()));
    const timer = setTimeout(turn, 60_000 - (Date.now() % 60_000));
    // A phone stops the timers of a page that is out of sight.
    document.addEventListener('visibilitychange', turn, stop);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [now]);
}

/** On a phone, held either way, only the smallest board has cells that a finger can hit without zooming. */
export const isSmallScreen = () => matchMedia('(width < 600px), (height < 480px)').matches;
