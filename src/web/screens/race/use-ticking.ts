import { useEffect, useReducer } from 'preact/hooks';

/** Often enough that a clock in whole seconds never looks late. */
const TICK_MS = 200;

/** Redraws a component while it shows a running clock. */
export function useTicking(running = true): void {
  const [, tick] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    const timer = running ? setInterval(() => tick(undefined), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
}
