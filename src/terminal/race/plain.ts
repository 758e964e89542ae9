import { setTimeout as sleep } from 'node:timers/promises';
import { effect } from '@preact/signals-core';
import type { RaceClient } from '../../app/race/client.ts';
import { waitingFor } from '../../app/race/describe.ts';
import type { RaceSession } from '../../app/race/race-session.ts';
import { splitWords } from '../../core/action.ts';
import { raceWords } from '../../text/race.ts';
import { raceTerminalWords } from '../../text/race-terminal.ts';
import type { Host } from '../host.ts';
import { playPlain } from '../plain/play.ts';
import { playJson } from '../plain/play-json.ts';
import { QUIT_WORDS } from '../plain/questions.ts';
import { RacePrompter } from './race-prompter.ts';
import { reportRoom, standingsJson, standingsLine, standingsTable } from './report.ts';

export interface PlainRaceOptions {
  readonly link: string;
  readonly json: boolean;
  /** Whether a person is typing. A script's lines are kept for the game. */
  readonly interactive: boolean;
  /** Whether the moves come from standard input, and not from a bot or nowhere. */
  readonly plays: boolean;
  readonly rounds: number;
}

const START_WORDS = ['start', 'mulai'];
/** Someone with no board of their own is shown the standings this often. */
const STANDINGS_MS = 2000;

/** Takes part line by line, until the rounds are done, the person leaves, or the room is out of reach. */
export async function racePlain(client: RaceClient, host: Host, options: PlainRaceOptions): Promise<void> {
  await new PlainRace(client, host, options).run();
}

class PlainRace {
  readonly #client: RaceClient;
  readonly #host: Host;
  readonly #options: PlainRaceOptions;
  readonly #prompter = new RacePrompter();

  constructor(client: RaceClient, host: Host, options: PlainRaceOptions) {
    this.#client = client;
    this.#host = host;
    this.#options = options;
  }

  async run(): Promise<void> {
    const client = this.#client;
    const { link, json, rounds } = this.#options;
    const stopReport = reportRoom(client, this.#host.language, link, json);
    try {
      for (let done = 0; done < rounds; done++) {
        if (!(await this.#waitForRound()) || !(await this.#race())) return;
        if (json) console.log(JSON.stringify(standingsJson(client)));
        else this.#prompter.print('', ...standingsTable(client, this.#host.language));
      }
    } finally {
      stopReport();
      this.#prompter.close();
    }
  }

  /** Resolves when a condition on signals holds, or the room is out of reach. */
  async #until(holds: () => boolean): Promise<void> {
    let stop = () => {};
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        if (holds() || this.#client.isOver.value) resolve();
      });
    });
    stop();
  }

  /** Has the prompter give up its questions once a condition on signals holds, for the time of some work. */
  async #askingUntil<Result>(holds: () => boolean, work: () => Promise<Result>): Promise<Result> {
    this.#prompter.isCancelled = holds;
    const stop = effect(() => {
      if (holds()) this.#prompter.wake();
    });
    return work().finally(stop);
  }

  /** Returns whether a round has begun. */
  async #waitForRound(): Promise<boolean> {
    const client = this.#client;
    const { interactive, json, plays } = this.#options;
    const words = raceTerminalWords[this.#host.language];
    const hasBegun = () => client.room.value?.phase === 'racing';
    const mustStart = () => client.canStart.value && !client.room.value?.next.players;
    const hasFailed = () => !interactive && client.room.value?.noBoard === true;
    const isDone = () => hasBegun() || hasFailed() || client.isOver.value;
    await this.#until(() => client.room.value !== undefined);
    while (!isDone()) {
      if (this.#prompter.ended || !(interactive || mustStart())) {
        await this.#until(() => isDone() || (mustStart() && !this.#prompter.ended));
        continue;
      }
      const couldStart = client.canStart.value;
      const waiting = client.stage.value === 'results' ? waitingFor(client, this.#host.language) : undefined;
      if (!json) this.#prompter.print(...(couldStart ? [words.typeStart] : waiting ? [waiting] : []));
      const hasChanged = () => isDone() || client.canStart.value !== couldStart;
      const line = await this.#askingUntil(hasChanged, () => this.#prompter.ask(''));
      if (this.#prompter.ended && (plays || interactive)) return false;
      const word = splitWords(line ?? '').join(' ');
      if (QUIT_WORDS.includes(word)) return false;
      if (couldStart && START_WORDS.includes(word)) {
        const before = client.room.value;
        client.start();
        await this.#until(() => client.room.value !== before);
      } else if (word !== '' && !couldStart) console.error(words.notYet);
    }
    return hasBegun() && !client.isOver.value;
  }

  /** Returns whether the round came to its standings. */
  async #race(): Promise<boolean> {
    const client = this.#client;
    const { json, plays } = this.#options;
    const hasEnded = () => client.room.value?.phase !== 'racing';
    await this.#until(() => client.stage.value !== 'countdown');
    const session = client.stage.value === 'playing' ? client.game.value?.session : undefined;
    if (session && plays && !(await this.#play(session))) return false;
    let shown = '';
    const timer = setInterval(() => {
      const line = standingsLine(client, this.#host.language, 5);
      if (!json && line !== shown) this.#prompter.print(line);
      shown = line;
    }, STANDINGS_MS);
    await this.#until(hasEnded);
    clearInterval(timer);
    return hasEnded();
  }

  /** Returns whether the person is still in the race. */
  async #play(first: RaceSession): Promise<boolean> {
    const [client, prompter, { language }] = [this.#client, this.#prompter, this.#host];
    const { json, interactive } = this.#options;
    // A rejoin may bring another copy of the game.
    const isStale = () => client.game.value?.session !== first;
    const isDone = () => first.view.value.outcome !== 'unfinished' || client.isOver.value || isStale();
    prompter.before = async () => {
      if (!json && !isDone()) prompter.print(standingsLine(client, language));
      if (!json && first.frozenMs > 0)
        prompter.print(raceWords[language].frozen(Math.ceil(first.frozenMs / 1000)));
      // Lines wait for the freeze to end, so that a script loses none.
      while (first.frozenMs > 0) await sleep(first.frozenMs);
    };
    await this.#askingUntil(isDone, () =>
      (json ? playJson : playPlain)(first.match, prompter, this.#host, first),
    );
    prompter.before = async () => {};
    const next = client.stage.value === 'playing' ? client.game.value?.session : undefined;
    if (isStale() && next) return this.#play(next);
    // A script that has no more moves gives up, and still gets the standings.
    if (prompter.ended && !interactive) first.play('stop', { quiet: true });
    return isDone();
  }
}
