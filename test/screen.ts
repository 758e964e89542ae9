import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseRecord } from '../src/records/record.ts';
import { newFolder } from './petak.ts';
import { Pty } from './pty.ts';

export async function start(args, { wanted = 'q quit', home = newFolder(), ...options } = {}) {
  const pty = new Pty(typeof args === 'string' ? args.split(' ').filter(Boolean) : args, {
    home,
    ...options,
  });
  let running = true;
  void pty.exited.then(() => {
    running = false;
  });
  onTestFinished(async () => {
    if (running) pty.process.kill();
    await pty.exited;
  });
  await pty.until(wanted);
  const records = () =>
    readdirSync(join(home, 'games')).map((name) =>
      parseRecord(readFileSync(join(home, 'games', name), 'utf8')),
    );
  const actions = () =>
    records()
      .at(-1)
      .entries.flatMap(({ action }) => action ?? []);
  return Object.assign(pty, { home, records, actions });
}

/** Where on the screen a cell's second column is, on a board that shows its top left corner. */
export function cellPlace(pty, x, y) {
  const corner = pty.find('╭');
  return { x: corner.x + 2 + 2 * x, y: corner.y + 1 + y };
}
export const report = ({ x, y }, code, end) => `\x1b[<${code};${x + 1};${y + 1}${end}`;
export const click = (place, button = 0) => report(place, button, 'M') + report(place, button, 'm');
export const cellAt = (pty, { x, y }) => pty.terminal.buffer.active.getLine(y).getCell(x);
export const boardRows = (pty) => pty.lines.flatMap((line) => /│(.*)[│┃]/.exec(line)?.[1] ?? []);
