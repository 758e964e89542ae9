import { Command } from 'commander';
import type { Prompter } from '../../terminal/plain/prompter.ts';
import { isLeaving } from '../../terminal/plain/questions.ts';
import { placeWords } from '../../text/places.ts';
import { addRace } from '../commands/race.ts';
import type { Context } from '../context.ts';
import { race } from './race.ts';

/** A menu's way into a race: it asks for the room's link, and joins as `petak race LINK` does. */
export async function askRoom(context: Context, prompter: Prompter): Promise<void> {
  prompter.print(...placeWords[context.language].askRace);
  const link = (await prompter.ask('> '))?.trim();
  prompter.close();
  if (!link || isLeaving(link)) return;
  const program = new Command();
  addRace(program, context.language);
  const [command] = program.commands;
  await command.action(() => race(command, context)).parseAsync(['--', link], { from: 'user' });
}
