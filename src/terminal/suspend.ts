/**
 * Does what Ctrl-Z does outside raw mode, and returns when the shell brings the program back. It stops the whole
 * job, since a shell waits for `npm` or `npx` too. Windows has no job control.
 */
export function suspendJob(): void {
  if (process.platform === 'win32') return;
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  process.kill(0, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
}
