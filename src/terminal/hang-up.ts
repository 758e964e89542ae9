import { errorMonitor } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { constants, devNull } from 'node:os';
import { isatty } from 'node:tty';

const terminals = [0, 1, 2].filter((fd) => isatty(fd));
/** A terminal whose window has been closed no longer answers as one. */
const closed = () => terminals.filter((fd) => !isatty(fd));

/** As it exits, Node restores every terminal that it started with, and aborts if one is gone but still open. */
export function dropClosedTerminals(): void {
  for (const fd of closed()) {
    closeSync(fd);
    // This takes the number just freed, so that no file saved later can.
    openSync(devNull, 'r+');
  }
}

let exiting = false;

/** A second exit, as when restoring the terminal fails, would skip the listeners that are left. */
function leave(): void {
  if (!exiting) process.exit(128 + constants.signals.SIGHUP);
}

/** Makes closing the window exit quietly, through the `exit` listeners that save the game. */
export function exitOnHangUp(): void {
  if (process.listeners('SIGHUP').includes(leave)) return;
  process.on('SIGHUP', leave);
  process.prependListener('exit', () => {
    exiting = true;
  });
  // The input may end, or a write fail, before the signal comes.
  const check = () => closed().length > 0 && leave();
  process.stdin.prependListener('end', check);
  const streams: NodeJS.EventEmitter[] = [process.stdin, process.stdout];
  for (const stream of streams) stream.on(errorMonitor, check);
}
