import { networkInterfaces } from 'node:os';
import type { Command } from 'commander';
import { Autosaver } from '../app/autosaver.ts';
import type { GameHistory } from '../app/history.ts';
import { findGame, openUnfinished } from '../app/history.ts';
import type { GameChoice, Insights, InsightsWatch } from '../app/insights.ts';
import { JobClient } from '../app/job-client.ts';
import { startGame } from '../app/start-game.ts';
import { excerpt, fail } from '../core/error.ts';
import type { GameName } from '../games/list.ts';
import { FileStore } from '../platform/node/file-store.ts';
import type { NodeJobs } from '../platform/node/job-worker.ts';
import type { Match } from '../records/match.ts';
import type { Warn } from '../records/record-store.ts';
import type { BrowserPlace, Host, NewGame } from '../terminal/host.ts';
import { playPlain } from '../terminal/plain/play.ts';
import { playJson } from '../terminal/plain/play-json.ts';
import { Prompter } from '../terminal/plain/prompter.ts';
import { numberAsker } from '../terminal/plain/questions.ts';
import type { FirstScreen } from '../terminal/screen/run.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import type { Language } from '../text/language.ts';
import { waitingWords } from '../text/waiting.ts';
import { serveWeb } from './commands/web.ts';
import type { Context } from './context.ts';
import { GAME_FLAGS } from './games/list.ts';
import { runLongWork } from './long-work.ts';
import { preferences } from './preferences.ts';
import { printError } from './print.ts';
import { lanAddresses } from './race/addresses.ts';
import { warnOnce } from './warnings.ts';

/** Starts or resumes a game, saved as it goes, in the front end that the context calls for. */
export class Launcher implements Host {
  readonly language: Language;
  readonly store = new FileStore();
  readonly jobs = new JobClient<NodeJobs>(async () =>
    (await import('../platform/node/start-worker.ts')).startWorker(),
  );
  readonly preferences = preferences;
  readonly prompter = new Prompter();
  readonly warn: Warn;
  onWarning = printError;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    this.language = context.language;
    this.warn = warnOnce(context.language, (text) => this.onWarning(text));
  }

  async readHistory(signal: AbortSignal): Promise<GameHistory> {
    const history = await this.jobs.run('history', [], signal);
    history.unreadable.forEach(this.warn);
    return history;
  }

  async readInsights(choice: GameChoice, watch: InsightsWatch): Promise<Insights> {
    const { storedInsights } = await import('./insights/stored.ts');
    return storedInsights(this, choice, watch);
  }

  autosave(match: Match): () => void {
    const saver = new Autosaver(match, this.store, {
      failed: this.warn,
      copied: () => this.warn({ code: 'saved-as-copy' }),
    });
    const close = () => {
      process.off('exit', close);
      void saver.close();
    };
    process.on('exit', close);
    return close;
  }

  async start(game: GameName, command: Command): Promise<void> {
    const { language, json } = this.#context;
    try {
      const ask = json ? undefined : numberAsker(this.prompter, language);
      const request = await GAME_FLAGS[game].read(command, language, ask);
      const wanted = { ...request, game, seed: request.seed ?? command.opts<{ seed?: string }>().seed };
      await this.playNew(wanted);
    } finally {
      this.prompter.close();
    }
  }

  async playNew(wanted: NewGame): Promise<void> {
    const { language, json, plain } = this.#context;
    if (!plain) return this.fullScreen(wanted);
    const match = startGame(wanted.game, wanted, this);
    await this.play(await (json ? match : this.prompter.during(match, waitingWords[language].board)));
  }

  async resume(id?: string): Promise<void> {
    const { language, json } = this.#context;
    try {
      const match = await (id === undefined ? this.findUnfinished() : findGame(this.store, id));
      if (match) await this.play(match);
      else if (id !== undefined) fail({ code: 'no-such-game', id: excerpt(id) });
      else (json ? console.error : console.log)(historyCommandWords[language].nothingToResume);
    } finally {
      this.prompter.close();
    }
  }

  /** It takes a while if the history's index has to be made again. */
  findUnfinished(): Promise<Match | undefined> {
    const label = waitingWords[this.language].history;
    return runLongWork({ label }, this.#context, () => openUnfinished(this.store, this.warn));
  }

  /** With nothing to play, it opens the menu. */
  async fullScreen(first?: FirstScreen): Promise<void> {
    this.prompter.close();
    const { runScreen } = await import('../terminal/screen/run.ts');
    const exit = await runScreen(this, first);
    if (exit === 'quit') return;
    if (exit !== 'race') return this.openBrowser(exit === 'browser' ? undefined : exit);
    const { askRoom } = await import('./race/ask-room.ts');
    if ((await askRoom(this.#context, this.prompter)) === 'again') await this.fullScreen();
  }

  lanAddress(): string | undefined {
    return lanAddresses(networkInterfaces())[0];
  }

  async openBrowser(place?: BrowserPlace): Promise<void> {
    this.prompter.close();
    await serveWeb(this.#context, { open: true, place });
  }

  async play(match: Match): Promise<void> {
    if (!this.#context.plain) return this.fullScreen(match);
    const close = this.autosave(match);
    await (this.#context.json ? playJson : playPlain)(match, this.prompter, this);
    close();
    if (this.#context.json || match.outcome === 'unfinished') return;
    const { shareLines } = await import('../terminal/share.ts');
    const lines = await shareLines(match, this, new AbortController().signal);
    if (lines.length > 0) this.prompter.print('', ...lines);
  }
}
