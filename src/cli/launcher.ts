import type { Command } from 'commander';
import { excerpt, type Fail, raise } from '../core/error.ts';
import type { GameName } from '../games/list.ts';
import { GameFiles } from '../platform/node/file-store.ts';
import type { Thinker } from '../platform/node/start-worker.ts';
import type { Match } from '../records/match.ts';
import type { Host, NewGame, Thinking } from '../terminal/host.ts';
import { preparedMatch, readyMatch } from '../terminal/new-match.ts';
import { playPlain } from '../terminal/plain/play.ts';
import { playJson } from '../terminal/plain/play-json.ts';
import { Prompter } from '../terminal/plain/prompter.ts';
import { numberAsker } from '../terminal/plain/questions.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import type { Language } from '../text/language.ts';
import type { StorageProblem } from '../text/storage-problems.ts';
import { waitingWords } from '../text/waiting.ts';
import type { Context } from './context.ts';
import { GAME_FLAGS } from './games/list.ts';
import { preferences } from './preferences.ts';

const fail: Fail<StorageProblem> = raise;

/** Starts or resumes a game, saved as it goes, in the front end that the context calls for. */
export class Launcher implements Host {
  readonly language: Language;
  readonly saved: GameFiles;
  readonly preferences = preferences;
  readonly prompter = new Prompter();
  readonly #context: Context;
  #thinker: Promise<Thinker> | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.language = context.language;
    this.saved = new GameFiles(context.language);
  }

  async think<T>(work: (jobs: Thinking) => Promise<T>, signal?: AbortSignal): Promise<T> {
    this.#thinker ??= import('../platform/node/start-worker.ts').then(({ Thinker }) => new Thinker());
    return (await this.#thinker).think(work, signal);
  }

  async start(game: GameName, command: Command): Promise<void> {
    const { language, json, plain } = this.#context;
    try {
      const ask = json ? undefined : numberAsker(this.prompter, language);
      const request = await GAME_FLAGS[game].read(command, language, ask);
      const wanted = { ...request, game, seed: request.seed ?? command.opts<{ seed?: string }>().seed };
      if (!plain) return await this.fullScreen(wanted);
      const match = Promise.resolve(readyMatch(wanted, this) ?? preparedMatch(wanted, this));
      await this.play(await (json ? match : this.prompter.during(match, waitingWords[language].board)));
    } finally {
      this.prompter.close();
    }
  }

  async resume(id?: string): Promise<void> {
    const { language, json } = this.#context;
    try {
      const match = id === undefined ? this.saved.unfinished() : this.saved.find(id);
      if (match) await this.play(match);
      else if (id !== undefined) fail({ code: 'no-such-game', id: excerpt(id) });
      else (json ? console.error : console.log)(historyCommandWords[language].nothingToResume);
    } finally {
      this.prompter.close();
    }
  }

  /** With nothing to play, it opens the menu. */
  async fullScreen(first?: Match | NewGame): Promise<void> {
    this.prompter.close();
    const { runScreen } = await import('../terminal/screen/run.ts');
    if ((await runScreen(this, first)) === 'browser') await this.openBrowser();
  }

  async openBrowser(): Promise<void> {
    this.prompter.close();
    const { serveWeb } = await import('./commands/web.ts');
    await serveWeb(this.#context, { open: true });
  }

  async play(match: Match): Promise<void> {
    if (!this.#context.plain) return this.fullScreen(match);
    const close = this.saved.keep(match);
    await (this.#context.json ? playJson : playPlain)(match, this.prompter, this);
    close();
  }
}
