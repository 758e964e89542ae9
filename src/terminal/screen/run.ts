import { startGame } from '../../app/start-game.ts';
import { Match } from '../../records/match.ts';
import { waitingWords } from '../../text/waiting.ts';
import type { Host, NewGame } from '../host.ts';
import { App, type Exit, type Routes } from './app.ts';
import { GameScreen } from './game-screen.ts';
import { MenuScreen } from './menu-screen.ts';
import { WaitingScreen } from './waiting-screen.ts';

/** A game to play, or a function that pushes the screens to open with. */
export type FirstScreen = Match | NewGame | ((app: App) => void);

/** Takes the whole terminal until the player leaves. With nothing to play first, it opens the menu. */
export function runScreen(host: Host, first?: FirstScreen): Promise<Exit> {
  return new Promise((resolve, reject) => {
    const start = (request: NewGame, left?: string, failed?: (error: unknown) => void) => {
      const work = (signal: AbortSignal) => startGame(request.game, request, host, signal);
      const play = (match: Match) => routes.play(match, left);
      app.push(new WaitingScreen(app, waitingWords[host.language].board, work, play, failed));
    };
    const routes: Routes = {
      menu: () => app.show(() => new MenuScreen(app)),
      play: (match, left) => app.show(() => new GameScreen(app, match, left)),
      start,
    };
    const app = new App(host, routes, resolve);
    // What the command line asked for fails as a command does: on standard error, with its exit status.
    const fail = (error: unknown) => {
      reject(error);
      app.exit('quit');
    };
    try {
      if (!first) routes.menu();
      else if (typeof first === 'function') first(app);
      else if (first instanceof Match) routes.play(first);
      else start(first, undefined, fail);
    } catch (error) {
      fail(error);
    }
  });
}
