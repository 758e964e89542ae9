import { useEffect, useState } from 'preact/hooks';

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: unknown;
  readonly loading: boolean;
}

/** Loads something whenever `inputs` change, and cancels the load that they replace. A result for old inputs is never returned. */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { inputs: readonly unknown[] }>();
  useEffect(() => {
    const work = new AbortController();
    const settle = (result: { value: T } | { error: unknown }) =>
      work.signal.aborted || setState({ ...result, loading: false, inputs });
    load(work.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return () => work.abort();
  }, inputs);
  return state?.inputs.every((input, at) => input === inputs[at]) ? state : { loading: true };
}
