import { fileURLToPath } from 'node:url';

export const PETAK = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Milliseconds on the wall clock. */
export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Milliseconds of CPU, all threads. */
export function cpuTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Prints one figure, beside its upper limit if it has one. */
export function report(label: string, value: number, unit: string, limit?: number): void {
  const verdict = limit === undefined ? '' : `${value <= limit ? 'within' : 'OVER'} ${limit} ${unit}`;
  console.log(
    `  ${label.padEnd(60)}${String(Number(value.toPrecision(3))).padStart(9)} ${unit.padEnd(4)}${verdict}`,
  );
}
