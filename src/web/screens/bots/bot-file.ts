import { DEFAULT_BOT_NAME, type Draft } from '../../../app/bot-drafts.ts';
import { botFile } from '../../../arena/browser/bot-source.ts';
import type { BotTester } from '../../../arena/browser/bot-tester.ts';
import { BOT_LEVELS } from '../../../games/bot-levels.ts';
import { botWords } from '../../../text/web/bots.ts';
import { download } from '../../parts/files.tsx';
import { language } from '../../preferences.ts';

const quoted = (text: string) =>
  /^\w[\w./-]*$/.test(text) ? text : `'${text.replace(/\s/g, ' ').replaceAll("'", "'\\''")}'`;

/** A file name that needs no quoting in any shell. */
const fileName = ({ name }: Draft) => `${name.match(/[\p{L}\p{N}_]+/gu)?.join('-') ?? DEFAULT_BOT_NAME}.mjs`;

/** The command that plays the tester's games with the downloaded file. */
export function arenaCommand(draft: Draft, tester: BotTester): string {
  const { game, games, seed, level } = tester;
  return [
    `petak arena ${game}`,
    ...BOT_LEVELS[game][level.value].flags,
    `--games ${games.value} --seed ${quoted(seed.value)}`,
    `--bot-command "node ${fileName(draft)}"`,
  ].join(' ');
}

export function downloadBot(draft: Draft, tester: BotTester): void {
  const words = botWords[language.peek()];
  const notes = { top: [words.fileTop, arenaCommand(draft, tester)], bottom: words.fileBottom };
  download(fileName(draft), [botFile(draft.code, notes)]);
}
