import { effect } from '@preact/signals-core';
import type { RaceClient } from '../../app/race/client.ts';
import { connectionTrouble, timeLeft } from '../../app/race/describe.ts';
import type { RaceSession } from '../../app/race/race-session.ts';
import { Match } from '../../records/match.ts';
import { raceWords, rulesInRace } from '../../text/race.ts';
import { raceTerminalWords } from '../../text/race-terminal.ts';
import type { Host } from '../host.ts';
import { App, type Screen } from '../screen/app.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { GameFrame } from '../screen/game-frame.ts';
import { GameScreen } from '../screen/game-screen.ts';
import type { Input } from '../screen/input.ts';
import { keyStep } from '../screen/keys.ts';
import { ReviewScreen } from '../screen/review-screen.ts';
import { span } from '../screen/text.ts';
import { BOLD, DIM } from '../screen/theme.ts';
import { standingsLine } from './report.ts';
import { RoomTable } from './room-table.ts';

export interface ScreenRaceOptions {
  readonly code: string;
  readonly link: string;
  /** Whether the moves come from the keys, and not from a bot or nowhere. */
  readonly plays: boolean;
  readonly rounds: number;
}

/** Solo play's keys for hints, undo, pausing and other games. */
const BARRED_KEYS = ['t', '[', 'o', 'u', 'p', 'r', 'n', 'b', 'm', 'escape'];
/** Often enough that a clock in whole seconds never looks late. */
const REDRAW_MS = 200;

/** Takes part in full screen, until the rounds are done or the person leaves. */
export function raceOnScreen(client: RaceClient, host: Host, options: ScreenRaceOptions): Promise<unknown> {
  return new Promise((resolve) => {
    const stay = () => {};
    const app = new App(host, { menu: stay, play: stay, start: stay }, resolve);
    app.push(new RaceScreen(app, client, options));
  });
}

/** The racer's board while their game lasts, and the room's table at all other times. */
class RaceScreen implements Screen {
  readonly #app: App;
  readonly #client: RaceClient;
  readonly #options: ScreenRaceOptions;
  readonly #table: RoomTable;
  readonly #stopWatching: () => void;
  readonly #roundsSeen = new Set<number>();
  #game: { session: RaceSession; screen: GameScreen } | undefined;
  #awaitedReview: number | undefined;
  #isReviewing = false;
  #asksToEnd = false;

  constructor(app: App, client: RaceClient, options: ScreenRaceOptions) {
    this.#app = app;
    this.#client = client;
    this.#options = options;
    this.#table = new RoomTable(app, client, options);
    this.#stopWatching = effect(() => {
      const { room, stage, connection, reviews, game } = client;
      void [room.value, stage.value, connection.value, reviews.value, game.value?.session.view.value];
      setImmediate(() => this.#update());
    });
  }

  draw(canvas: Canvas): void {
    this.#isReviewing = false;
    if (this.#client.room.value?.phase === 'racing') this.#app.redrawIn(REDRAW_MS);
    const game = this.#gameScreen();
    if (game) game.draw(canvas);
    else
      this.#table.draw(
        canvas,
        this.#asksToEnd ? raceTerminalWords[this.#app.language].endQuestion : undefined,
      );
  }

  handle(input: Input): void {
    const game = this.#gameScreen();
    if (game) game.handle(input);
    else if (input.type === 'wheel') this.#table.choose(input.by.y);
    else if (input.type === 'key') this.#onKey(input.key);
  }

  close(): undefined {
    this.#stopWatching();
    this.#game?.screen.close();
  }

  /** None of these keys plays, so one that is held as the game ends starts nothing. */
  #onKey(key: string): void {
    const client = this.#client;
    const name = key.toLowerCase();
    const asked = this.#asksToEnd;
    this.#asksToEnd = name === 'e' && client.canEnd.value;
    if (asked && name === 'y') client.end();
    else if (name === 'n' && client.canStart.value) client.start();
    else if (name === 'v') {
      this.#awaitedReview = this.#table.reviewable;
      if (this.#awaitedReview !== undefined) client.askForReview(this.#awaitedReview);
      this.#update();
    } else this.#table.choose(keyStep(key, 10)?.y ?? 0);
  }

  #update(): void {
    const [app, client] = [this.#app, this.#client];
    const { phase, round } = client.room.value ?? {};
    app.redraw();
    if (phase === 'racing' && round) this.#roundsSeen.add(round.number);
    if (phase === 'racing' && this.#isReviewing) {
      this.#isReviewing = false;
      app.pop();
    }
    if (phase === 'results' && this.#roundsSeen.size >= this.#options.rounds) {
      this.#roundsSeen.clear();
      app.exit('quit');
    }
    const awaited = this.#awaitedReview;
    if (awaited === undefined) return;
    const record =
      awaited === client.id.value
        ? client.game.value?.session.match.record
        : client.reviews.value.get(awaited);
    if (!record) return;
    this.#awaitedReview = undefined;
    this.#isReviewing = true;
    app.push(new ReviewScreen(app, Match.replay(record)));
  }

  #gameScreen(): GameScreen | undefined {
    const game = this.#client.game.value;
    const isOn = this.#options.plays && game?.started.value && game.session.match.outcome === 'unfinished';
    const session = isOn ? game.session : undefined;
    if (session !== this.#game?.session) {
      this.#game?.screen.close();
      this.#game = session && {
        session,
        screen: new GameScreen(this.#app, session.match, undefined, this.#frame(session)),
      };
      if (!session) this.#app.ignoreClicks();
    }
    return this.#game?.screen;
  }

  #frame(session: RaceSession): GameFrame {
    const [client, { language }] = [this.#client, this.#app];
    const words = raceWords[language];
    return {
      session,
      barredKeys: BARRED_KEYS,
      rules: rulesInRace(session.match.header.game, language),
      corner: () => (client.isOver.value ? [] : [span(words.timeLeft(timeLeft(client)), BOLD)]),
      banner: () =>
        session.frozenMs > 0
          ? [span(` ${words.frozen(Math.ceil(session.frozenMs / 1000))} `, { ...BOLD, inverse: true })]
          : undefined,
      line() {
        const trouble = connectionTrouble(client, language);
        if (!trouble) return [span(standingsLine(client, language), BOLD)];
        return [
          span(trouble, { fg: 'bad', bold: true }),
          span(client.isOver.value ? ` ${words.playOn}` : '', DIM),
        ];
      },
    };
  }
}
