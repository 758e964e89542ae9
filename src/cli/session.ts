import type { Command } from 'commander';
import { excerpt, type Fail, raise } from '../core/error.ts';
import type { Kind } from '../core/game.ts';
import { GAMES, type GameName } from '../games/list.ts';
import { Match, randomSeed } from '../play/match.ts';
import { playPlain } from '../terminal/plain/play.ts';
import { playJson } from '../terminal/plain/play-json.ts';
import { Prompter } from '../terminal/plain/prompter.ts';
import { numberAsker } from '../terminal/plain/questions.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import type { StorageProblem } from '../text/storage-problems.ts';
import type { Context } from './context.ts';
import { GAME_FLAGS } from './games/list.ts';
import { GameFiles } from './storage/game-files.ts';

const fail: Fail<StorageProblem> = raise;

/** Starts or resumes a game, saved as it goes, in the front end that the context calls for. */
export class Session {
  readonly prompter = new Prompter();
  readonly saved: GameFiles;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    this.saved = new GameFiles(context.language);
  }

  async start(game: GameName, command: Command): Promise<void> {
    const { language, json } = this.#context;
    try {
      const ask = json ? undefined : numberAsker(this.prompter, language);
      const request = await GAME_FLAGS[game].read(command, language, ask);
      const seed = request.seed ?? command.opts<{ seed?: string }>().seed ?? randomSeed();
      await this.#play(Match.start<Kind>(GAMES[game], request.settings, { seed }));
    } finally {
      this.prompter.close();
    }
  }

  async resume(id?: string): Promise<void> {
    const { language, json } = this.#context;
    try {
      const match = id === undefined ? this.saved.unfinished() : this.saved.find(id);
      if (match) await this.#play(match);
      else if (id !== undefined) fail({ code: 'no-such-game', id: excerpt(id) });
      else (json ? console.error : console.log)(historyCommandWords[language].nothingToResume);
    } finally {
      this.prompter.close();
    }
  }

  async #play(match: Match): Promise<void> {
    const { language, json } = this.#context;
    const close = this.saved.keep(match);
    await (json ? playJson(match, this.prompter) : playPlain(match, this.prompter, language));
    close();
  }
}
