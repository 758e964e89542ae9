import { useEffect, useReducer } from 'preact/hooks';

/** Clocks and freezes count in whole seconds, which this keeps close to their turn. */
const TICK_MS = 200;

/** Draws a component again and again while it shows a running clock. */
export function useTicking(running = true): void {
  const [, tick] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    const timer = running ? setInterval(() => tick(undefined), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
}
