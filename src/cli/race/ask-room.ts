import { Command } from 'commander';
import type { Prompter } from '../../terminal/plain/prompter.ts';
import { isLeaving } from '../../terminal/plain/questions.ts';
import { placeWords } from '../../text/places.ts';
import { addRace } from '../commands/race.ts';
import type { Context } from '../context.ts';
import { race } from './race.ts';

async function askLink({ language }: Context, prompter: Prompter): Promise<string | undefined> {
  const words = placeWords[language];
  prompter.print(...words.askRace);
  for (;;) {
    const link = (await prompter.ask('> '))?.trim();
    if (!link || isLeaving(link)) return undefined;
    if (link.includes('#/race/')) return link;
    prompter.print(words.notARoom);
  }
}

/** A menu's way into a race: it asks for the room's link, and joins as `petak race LINK` does. With no link, the menu goes on. */
export async function askRoom(context: Context, prompter: Prompter): Promise<'again' | undefined> {
  const link = await askLink(context, prompter);
  if (link === undefined) return 'again';
  prompter.close();
  const program = new Command();
  addRace(program, context.language);
  const [command] = program.commands;
  await command.action(() => race(command, context)).parseAsync(['--', link], { from: 'user' });
  return undefined;
}
