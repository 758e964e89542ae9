import type { Command } from 'commander';
import { GAME_NAMES } from '../../games/list.ts';
import type { Context } from '../context.ts';
import { Launcher } from '../launcher.ts';

/** `petak` alone: offers the choice. A script has no use for a menu, so `--json` lists the games. */
export async function menu(program: Command, context: Context): Promise<void> {
  if (context.json) {
    for (const game of GAME_NAMES) console.log(JSON.stringify({ game }));
    return;
  }
  const launcher = new Launcher(context);
  if (!context.plain) return launcher.fullScreen();
  await (await import('../plain-menu.ts')).plainMenu(program, launcher, context);
}
