const SLICE_MS = 30;

/** For a long loop. Awaiting the function that this returns lets keys, signals and painting have their turn. */
export function createPacer(): () => Promise<void> | undefined {
  let due = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < due) return undefined;
    return new Promise<void>((resolve) => setTimeout(resolve)).then(() => {
      due = performance.now() + SLICE_MS;
    });
  };
}
