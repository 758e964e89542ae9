export const INTERRUPTED = 130;

function leave(): void {
  if (process.stderr.isTTY) process.stderr.write('\n');
  process.exit(INTERRUPTED);
}

/** Makes Ctrl-C exit with its own status, through the `exit` listeners that save and restore things. */
export function exitOnInterrupt(): void {
  process.on('SIGINT', leave);
}

/** Hands Ctrl-C to a command that has something to finish first. Returns a function that takes it back. */
export function onInterrupt(handle: () => void): () => void {
  process.off('SIGINT', leave).on('SIGINT', handle);
  return () => process.off('SIGINT', handle).on('SIGINT', leave);
}
