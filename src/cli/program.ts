import { createRequire } from 'node:module';
import { Command, type CommanderError, Help, type Option } from 'commander';
import { excerpt, fail } from '../core/error.ts';
import { commandWords } from '../text/commands.ts';
import { LANGUAGES, type Language } from '../text/language.ts';
import { addArena } from './commands/arena.ts';
import { addGenerate } from './commands/generate.ts';
import { addHistory } from './commands/history.ts';
import { addInsights } from './commands/insights.ts';
import { addLeague } from './commands/league.ts';
import { addPatterns } from './commands/patterns.ts';
import { addPlay } from './commands/play.ts';
import { addRace } from './commands/race.ts';
import { addResume } from './commands/resume.ts';
import { addReview } from './commands/review.ts';
import { addSolve } from './commands/solve.ts';
import { addTrain } from './commands/train.ts';
import { addWeb } from './commands/web.ts';
import { readContext } from './context.ts';
import { choiceParser } from './values.ts';

const COMMANDS = [
  addPlay,
  addResume,
  addWeb,
  addRace,
  addHistory,
  addReview,
  addInsights,
  addTrain,
  addPatterns,
  addSolve,
  addGenerate,
  addArena,
  addLeague,
];

export function createProgram(language: Language): Command {
  const words = commandWords[language];
  const titles: Record<string, string> = words.titles;
  const { version }: { version: string } = createRequire(import.meta.url)('../../package.json');
  const program: Command = new Command('petak')
    .description(words.about)
    .option('--lang <en|id>', words.lang, choiceParser('--lang', LANGUAGES))
    .option('--plain', words.plain)
    .option('--json', words.json)
    .version(version, '-V, --version', words.version)
    .helpOption('-h, --help', words.help)
    .helpCommand('help [command]', words.help)
    .configureHelp({
      showGlobalOptions: true,
      // Commander would add those of a parent, such as the filters of `history`, which its commands do not read.
      visibleGlobalOptions: (command): Option[] => (command.parent ? [...program.options] : []),
      subcommandTerm: (command) => new Help().subcommandTerm(command).replace(' [options]', ''),
      styleTitle: (title) => titles[title] ?? title,
    })
    .configureOutput({ outputError: () => {} })
    .action(async () => {
      const { menu } = await import('./commands/menu.ts');
      await menu(program, readContext(program, language));
    });
  for (const add of COMMANDS) add(program, language);
  translateErrors(program, 'petak');
  return program;
}

/** Commander speaks only English, so its usage errors become problems. The names in them are in quotes. */
function translateErrors(command: Command, path: string): void {
  const help = `${path} --help`;
  const refuse = (error: CommanderError): never => {
    const name = excerpt(/'(.*)'/s.exec(error.message)?.[1] ?? '');
    const suggestion = /Did you mean (?:one of )?(.*)\?/.exec(error.message)?.[1];
    if (error.code === 'commander.excessArguments') {
      if (command.commands.length === 0) fail({ code: 'too-many-arguments', help });
      const [word] = command.args;
      const owner = command.commands.find((child) => child.commands.some((inner) => inner.name() === word));
      if (owner) fail({ code: 'unknown-word', word, suggestion: `${owner.name()} ${word}`, help });
      // Commander suggests a command only where none may be left out, so the word goes to such a copy.
      const copy = new Command().copyInheritedSettings(command).helpCommand(false).exitOverride(refuse);
      for (const child of command.commands) copy.command(child.name());
      copy.parse(['--', word], { from: 'user' });
    }
    if (/unknown/i.test(error.code)) fail({ code: 'unknown-word', word: name, suggestion, help });
    if (/missing/i.test(error.code)) fail({ code: 'missing-value', name, help });
    throw error;
  };
  command.exitOverride(refuse);
  for (const child of command.commands) translateErrors(child, `${path} ${child.name()}`);
}
