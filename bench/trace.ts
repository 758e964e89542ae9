/** An event of a Chromium trace. `tts` and `tdur` are its start and length on its thread's CPU clock, in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly tts: number;
  readonly tdur: number;
  readonly args?: { readonly data?: { readonly type?: string } };
}

/** For each `pointerup` in a trace, the main thread's milliseconds of CPU until the next frame's task has ended. */
export function cpuUntilPainted(trace: Buffer): number[] {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const isRelease = ({ name, args }: TraceEvent) =>
    name === 'EventDispatch' && args?.data?.type === 'pointerup';
  const first = events.find(isRelease);
  const main = events
    .filter(({ pid, tid, tdur }) => pid === first?.pid && tid === first.tid && tdur > 0)
    .sort((a, b) => a.tts - b.tts);
  return main.filter(isRelease).map((release) => {
    const frame = main.find(({ name, tts }) => name === 'FireAnimationFrame' && tts > release.tts);
    // The earliest event that holds the frame's callbacks is the whole task.
    const task = frame && main.find(({ tts, tdur }) => tts <= frame.tts && tts + tdur > frame.tts);
    if (!task) throw new Error('The trace has no frame after a pointerup.');
    return (task.tts + task.tdur - release.tts) / 1000;
  });
}
