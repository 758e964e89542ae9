const SLICE_MS = 30;

/** Not a timer, since a browser runs those only once a second in a background tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** For a long loop. Awaiting the function that this returns lets keys, signals and painting have their turn. */
export function createYielder(): () => Promise<void> | undefined {
  let due = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < due) return undefined;
    return nextTask().then(() => {
      due = performance.now() + SLICE_MS;
    });
  };
}
