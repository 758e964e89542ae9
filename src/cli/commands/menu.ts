import type { Command } from 'commander';
import { splitWords } from '../../core/action.ts';
import { excerpt } from '../../core/error.ts';
import { GAME_NAMES } from '../../games/list.ts';
import { isLeaving } from '../../terminal/plain/questions.ts';
import { gameWords } from '../../text/games.ts';
import { historyCommandWords } from '../../text/history-commands.ts';
import { plainWords } from '../../text/plain.ts';
import { plainMenuWords } from '../../text/plain-menu.ts';
import { trainCommandWords } from '../../text/train-commands.ts';
import type { Context } from '../context.ts';
import { Launcher } from '../launcher.ts';

interface MenuEntry {
  readonly label: string;
  /** What chooses it, besides its number. */
  readonly names: readonly string[];
  /** Resolves to `again` if the menu should go on. */
  choose(): Promise<unknown>;
}

/** `petak` alone: offers the choice. A script has no use for a menu, so `--json` lists the games. */
export async function menu(program: Command, context: Context): Promise<void> {
  if (context.json) {
    for (const game of GAME_NAMES) console.log(JSON.stringify({ game }));
    return;
  }
  const launcher = new Launcher(context);
  if (!context.plain) return launcher.fullScreen();

  const { language } = context;
  const { prompter } = launcher;
  const entries = menuEntries(program, launcher, context);
  prompter.print(
    'Petak',
    ...entries.map(({ label }, i) => `  ${i + 1}  ${label}`),
    plainMenuWords[language].howTo,
  );
  for (;;) {
    const line = await prompter.ask('> ');
    if (line === undefined || isLeaving(line)) break;
    const typed = splitWords(line).join(' ');
    const isLabel = (label: string) =>
      splitWords(label).join(' ').replace(/\.$/, '') === typed.replace(/\.$/, '');
    const entry = entries.find(
      ({ label, names }, i) => [`${i + 1}`, ...names].includes(typed) || isLabel(label),
    );
    if (entry && (await entry.choose()) !== 'again') break;
    if (!entry && typed !== '')
      prompter.print(plainWords[language].notOnMenu(excerpt(line.trim()), entries.length));
  }
  prompter.close();
}

function menuEntries(program: Command, launcher: Launcher, context: Context): MenuEntry[] {
  const { language } = context;
  const words = plainMenuWords[language];
  const games = GAME_NAMES.flatMap((game) => {
    const { name, tagline } = gameWords(game, language);
    const command = program.commands.find((candidate) => candidate.name() === game);
    const names = [game, name.toLowerCase()];
    return command
      ? [{ label: `${name}. ${tagline}`, names, choose: () => launcher.start(game, command) }]
      : [];
  });
  const resume = async () => {
    const match = await launcher.findUnfinished();
    if (match) return launcher.play(match);
    launcher.prompter.print(historyCommandWords[language].nothingToResume);
    return 'again';
  };
  const history = async () => {
    await (await import('../history.ts')).listHistory(context, {});
    return 'again';
  };
  return [
    ...games,
    { label: words.resume, names: ['continue', 'resume', 'lanjutkan', 'lanjut'], choose: resume },
    { label: words.history, names: ['history', 'riwayat', 'statistics', 'statistik'], choose: history },
    { label: words.browser, names: ['browser', 'web', 'peramban'], choose: () => launcher.openBrowser() },
    {
      label: trainCommandWords[language].train,
      names: ['train', 'puzzles', 'latihan', 'teka-teki'],
      choose: async () => (await import('../train.ts')).train({}, context, launcher),
    },
  ];
}
