import type { Draft } from '../../../app/bot-drafts.ts';
import { botFile } from '../../../arena/browser/bot-source.ts';
import type { Workshop } from '../../../arena/browser/workshop.ts';
import { BOT_LEVELS } from '../../../games/bot-levels.ts';
import { botWords } from '../../../text/web/bots.ts';
import { download } from '../../parts/files.tsx';
import { language } from '../../preferences.ts';

const quoted = (text: string) =>
  /^\w[\w./-]*$/.test(text) ? text : `'${text.replace(/\s/g, ' ').replaceAll("'", "'\\''")}'`;

/** One that needs no quoting in any shell. */
const fileName = ({ name }: Draft) => `${name.match(/[\p{L}\p{N}_]+/gu)?.join('-') ?? 'bot'}.mjs`;

/** The command that plays the workshop's games with the downloaded file. */
export function arenaCommand(draft: Draft, workshop: Workshop): string {
  const { game, games, seed, level } = workshop;
  return [
    `petak arena ${game}`,
    ...BOT_LEVELS[game][level.value].flags,
    `--games ${games.value} --seed ${quoted(seed.value)}`,
    `--bot-command "node ${fileName(draft)}"`,
  ].join(' ');
}

export function downloadBot(draft: Draft, workshop: Workshop): void {
  const words = botWords[language.peek()];
  const notes = { top: [words.fileTop, arenaCommand(draft, workshop)], bottom: words.fileBottom };
  download(fileName(draft), [botFile(draft.code, notes)]);
}
