import type { Draft } from '../../../app/bot-drafts.ts';
import { botFile } from '../../../arena/browser/bot-source.ts';
import type { Workshop } from '../../../arena/browser/workshop.ts';
import { GAMES, type GameName } from '../../../games/list.ts';
import { botWords } from '../../../text/web/bots.ts';
import { download } from '../../parts/files.tsx';
import { language } from '../../preferences.ts';

/** Each game's flags for one of its presets, by index. */
const PRESET_FLAGS: Readonly<Record<GameName, (preset: number) => string>> = {
  mines: (preset) => `--level ${GAMES.mines.level(GAMES.mines.presets[preset])}`,
  robot: (preset) => `--size ${GAMES.robot.level(GAMES.robot.presets[preset])}`,
  minefield: () => '',
};

const quoted = (text: string) =>
  /^\w[\w./-]*$/.test(text) ? text : `'${text.replace(/\s/g, ' ').replaceAll("'", "'\\''")}'`;

/** One that needs no quoting in any shell. */
const fileName = ({ name }: Draft) => `${name.match(/[\p{L}\p{N}_]+/gu)?.join('-') ?? 'bot'}.mjs`;

/** The command that plays the workshop's games with the downloaded file. */
export function arenaCommand(draft: Draft, workshop: Workshop): string {
  const { game, games, seed, preset } = workshop;
  return [
    `petak arena ${game}`,
    PRESET_FLAGS[game](preset.value),
    `--games ${games.value} --seed ${quoted(seed.value)}`,
    `--bot-command "node ${fileName(draft)}"`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function downloadBot(draft: Draft, workshop: Workshop): void {
  const words = botWords[language.peek()];
  const notes = { top: [words.fileTop, arenaCommand(draft, workshop)], bottom: words.fileBottom };
  download(fileName(draft), [botFile(draft.code, notes)]);
}
