import { bestGhostRequest, challengeKind } from '../../app/challenge/challenge.ts';
import { canHaveGhost } from '../../games/challenges.ts';
import { isCourseGame } from '../../games/mines/course/progress.ts';
import type { Match } from '../../records/match.ts';
import { recordLevel } from '../../records/summary.ts';
import { challengeWords } from '../../text/challenge.ts';
import { waitingWords } from '../../text/waiting.ts';
import { playWords } from '../../text/web/play.ts';
import { canShare, challengeQrLines, shareLines } from '../share.ts';
import type { App } from './app.ts';
import { type Page, PageScreen } from './page-screen.ts';
import { span } from './text.ts';
import { WaitingScreen } from './waiting-screen.ts';

/** Reads the history behind a waiting screen, and takes that away before `done`. */
function afterReading<T>(
  app: App,
  work: (signal: AbortSignal) => Promise<T>,
  done: (result: T) => void,
): void {
  const finish = (result: T) => {
    app.pop();
    done(result);
  };
  app.push(new WaitingScreen(app, waitingWords[app.language].history, work, finish));
}

function share(app: App, match: Match): void {
  const words = challengeWords[app.language];
  // The code is as tall as a small terminal, so it is printed where that can scroll.
  const printQr = () =>
    app.exit('quit', challengeQrLines(match, app.language, app.theme.depth >= 4, app.host.lanAddress()));
  const qr =
    challengeKind(match) && !app.theme.ascii ? [{ key: 'k', label: words.keys.qr, run: printQr }] : [];
  const page = (lines: string[]): Page => ({
    title: playWords[app.language].share,
    lines: lines.map((line) => [span(line)]),
    actions: [{ key: 'c', label: words.keys.print, run: () => app.exit('quit', lines) }, ...qr],
  });
  afterReading(
    app,
    (signal) => shareLines(match, app.host, signal),
    (lines) => app.push(new PageScreen(app, page(lines))),
  );
}

function raceBest(app: App, match: Match): void {
  const { host, language } = app;
  const words = challengeWords[language];
  const noBest: Page = { title: words.raceBest, lines: [[span(words.noBest)]], actions: [] };
  afterReading(
    app,
    async (signal) => bestGhostRequest(match, (await host.readHistory(signal)).games, host),
    (request) =>
      request
        ? app.routes.start({ ...request, game: match.header.game })
        : app.push(new PageScreen(app, noBest)),
  );
}

async function backToCourse(app: App): Promise<void> {
  const { showCourse } = await import('../train/train-screen.ts');
  app.routes.menu();
  showCourse(app);
}

/** What an end screen offers besides another game. None of these keys plays, so a held key presses none. */
export function endOffers(app: App, match: Match): Page['actions'] {
  const { keys } = challengeWords[app.language];
  const { game, settings } = match.header;
  const shareLabel = challengeKind(match) === 'reply' ? keys.reply : keys.share;
  const course = { key: 'e', label: keys.course, run: () => app.after(backToCourse(app)) };
  return [
    ...(isCourseGame({ game, level: recordLevel(match.header) }) ? [course] : []),
    ...(canShare(match) ? [{ key: 'i', label: shareLabel, run: () => share(app, match) }] : []),
    ...(canHaveGhost(game, settings)
      ? [{ key: 'g', label: keys.raceBest, run: () => raceBest(app, match) }]
      : []),
  ];
}
