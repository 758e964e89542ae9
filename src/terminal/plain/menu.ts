import { splitWords } from '../../core/action.ts';
import { excerpt } from '../../core/error.ts';
import type { Language } from '../../text/language.ts';
import { plainMenuWords } from '../../text/plain-menu.ts';
import type { Prompter } from './prompter.ts';
import { isLeaving } from './questions.ts';

export interface MenuEntry {
  readonly key: string;
  readonly label: string;
  /** What chooses it, besides its key and its label. */
  readonly names?: readonly string[];
  /** Resolves to `again` if the menu should go on. */
  choose(): Promise<unknown>;
}

const spelling = (text: string) => splitWords(text).join(' ').replace(/\.$/, '');

/** Prints titles and entries, and asks until one is chosen. In a menu `within` another, an empty line goes back. */
export async function runMenu(
  rows: readonly (string | MenuEntry)[],
  prompter: Prompter,
  language: Language,
  within = false,
): Promise<'again' | undefined> {
  const words = plainMenuWords[language];
  const entries = rows.filter((row) => typeof row !== 'string');
  prompter.print(
    ...rows.map((row) => (typeof row === 'string' ? row : `  ${row.key}  ${row.label}`)),
    within ? words.howToOrBack : words.howTo,
  );
  for (;;) {
    const line = await prompter.ask('> ');
    if (line === undefined || isLeaving(line)) return undefined;
    const typed = spelling(line);
    const entry = entries.find(({ key, label, names = [] }) =>
      [key, spelling(label), ...names].includes(typed),
    );
    if (entry && (await entry.choose()) !== 'again') return undefined;
    if (within && (entry || typed === '')) return 'again';
    if (!entry && typed !== '') prompter.print(words.notOnMenu(excerpt(line.trim())));
  }
}
