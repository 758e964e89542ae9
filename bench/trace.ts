/** An event of a Chromium trace. `ts` and `dur` are its start and length by the wall clock, in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur: number;
  readonly args?: { readonly data?: { readonly type?: string } };
}

export const TRACE_CATEGORIES = ['toplevel', 'devtools.timeline'];

/**
 * For each `pointerup` in a trace, the milliseconds for which the main thread ran any task, until the next frame's
 * had ended. A page cannot time this itself: after an input, Chromium holds back its timers until that frame.
 */
export function workUntilPainted(trace: Buffer): number[] {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const isRelease = ({ name, args }: TraceEvent) =>
    name === 'EventDispatch' && args?.data?.type === 'pointerup';
  const first = events.find(isRelease);
  const main = events
    .filter(({ pid, tid, dur }) => pid === first?.pid && tid === first.tid && dur > 0)
    .sort((a, b) => a.ts - b.ts);
  const tasks = main.filter(({ name }) => name === 'ThreadControllerImpl::RunTask');
  return main.filter(isRelease).map((release) => {
    const frame = main.find(({ name, ts }) => name === 'FireAnimationFrame' && ts > release.ts);
    const between = tasks.filter(({ ts, dur }) => frame && ts <= frame.ts && ts + dur > release.ts);
    if (between.length === 0) throw new Error('The trace has no frame after a pointerup.');
    return between.reduce((sum, { ts, dur }) => sum + ts + dur - Math.max(ts, release.ts), 0) / 1000;
  });
}
