export const INTERRUPTED = 130;

function leave(): void {
  if (process.stderr.isTTY) process.stderr.write('\n');
  process.exit(INTERRUPTED);
}

let handler = leave;

/** Makes Ctrl-C exit with its own status, through the `exit` listeners that save and restore things. */
export function exitOnInterrupt(): void {
  process.on('SIGINT', () => handler());
}

/** Hands Ctrl-C to a command that has something to finish first. Returns a function that takes it back. */
export function onInterrupt(handle: () => void): () => void {
  const previous = handler;
  handler = handle;
  return () => {
    handler = previous;
  };
}
