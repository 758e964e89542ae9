import { join } from 'node:path';
import type { BotGameResult } from '../../arena/arena-run.ts';
import { excerpt } from '../../core/error.ts';
import { showPosition } from '../../terminal/plain/show.ts';
import { arenaWords } from '../../text/arena.ts';
import { explain } from '../../text/explain.ts';
import type { Language } from '../../text/language.ts';
import { leagueWords, startErrorText } from '../../text/league.ts';
import { RecordFolder } from '../arena/record-folder.ts';
import type { LeagueResult } from './result.ts';
import { indented } from './table.ts';

/** A student needs no more than this many to find a bug. The records hold the rest. */
const FAULTS_DESCRIBED = 20;

interface BotFeedback {
  readonly folder: RecordFolder;
  readonly faults: string[];
  moreFaults: number;
}

/** What `--save` keeps: a folder for each bot, with its records and a text that describes its faults. */
export class Feedback {
  readonly path: string;
  readonly #language: Language;
  readonly #bots = new Map<string, BotFeedback>();
  readonly #folderNames = new Set<string>();

  constructor(path: string, language: Language) {
    this.path = new RecordFolder(path).path;
    this.#language = language;
  }

  add(name: string, number: number, { record, fault }: BotGameResult, errorOutput: string): void {
    const language = this.#language;
    if (record) this.#bot(name).folder.save(`game-${number}`, record);
    if (!fault) return;
    const bot = this.#bot(name);
    if (bot.faults.length === FAULTS_DESCRIBED) {
      bot.moreFaults++;
      return;
    }
    const lines = [
      arenaWords[language].game(number, excerpt(fault.seed, 200)),
      ...(errorOutput ? [leagueWords[language].errorOutput, ...indented(errorOutput)] : []),
      explain(fault.problem, language),
      ...showPosition(fault.position, language),
    ];
    bot.faults.push(lines.join('\n'));
  }

  /** Writes the texts. Returns how many records were saved. */
  finish({ notStarted }: LeagueResult): number {
    const words = leagueWords[this.#language];
    for (const { name, error } of notStarted)
      this.#bot(name).faults.push(`${words.notStarted(name)}\n${startErrorText(error, this.#language)}`);
    let saved = 0;
    for (const { folder, faults, moreFaults } of this.#bots.values()) {
      const paragraphs = moreFaults > 0 ? [...faults, words.moreFaults(moreFaults)] : faults;
      if (faults.length > 0) folder.write('faults', 'txt', `${paragraphs.join('\n\n')}\n`);
      saved += folder.saved;
    }
    return saved;
  }

  #bot(name: string): BotFeedback {
    const bot = this.#bots.get(name) ?? { folder: this.#newFolder(name), faults: [], moreFaults: 0 };
    this.#bots.set(name, bot);
    return bot;
  }

  /** Under a name that every system allows, and that differs from the others by more than its letter case. */
  #newFolder(name: string): RecordFolder {
    const safe = name.slice(0, 80).replace(/[\\/:*?"<>|\p{Cc}]|[. ]$/gu, '_');
    let unique = safe;
    for (let copy = 2; this.#folderNames.has(unique.toLowerCase()); copy++) unique = `${safe} ${copy}`;
    this.#folderNames.add(unique.toLowerCase());
    return new RecordFolder(join(this.path, unique));
  }
}
