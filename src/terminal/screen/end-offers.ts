import { bestGhostRequest, challengeKind } from '../../app/challenge/challenge.ts';
import type { NextStep } from '../../app/next-step.ts';
import { nextStepLabel } from '../../app/next-step-label.ts';
import { canHaveGhost } from '../../games/challenges.ts';
import type { Match } from '../../records/match.ts';
import { challengeWords } from '../../text/challenge.ts';
import { waitingWords } from '../../text/waiting.ts';
import { playWords } from '../../text/web/play.ts';
import { canShare, challengeQrLines, shareLines } from '../share.ts';
import { playDaily } from '../today/open-daily.ts';
import type { App } from './app.ts';
import { type Page, PageScreen } from './page-screen.ts';
import { span } from './text.ts';
import { WaitingScreen } from './waiting-screen.ts';

export const NEXT_STEP_KEY = '>';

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

/** The best next step after a game, unless that is one of the keys that every end screen has. */
export function nextStepOffer(app: App, step: NextStep): Page['actions'][number] | undefined {
  function run(): void {
    if (step.kind === 'course') app.after(backToCourse(app));
    if (step.kind === 'harder') app.routes.start({ ...step.request, game: step.game });
    if (step.kind === 'daily-board') playDaily(app, step.board.day, step.board);
    if (step.kind === 'daily-puzzle') playDaily(app, step.day);
  }
  const label = nextStepLabel(step, app.language);
  return label === undefined
    ? undefined
    : { key: NEXT_STEP_KEY, label: label[0].toLowerCase() + label.slice(1), run };
}

/** What an end screen offers besides another game. None of these keys plays, so a held key presses none. */
export function endOffers(app: App, match: Match): Page['actions'] {
  const { keys } = challengeWords[app.language];
  const { game, settings } = match.header;
  const shareLabel = challengeKind(match) === 'reply' ? keys.reply : keys.share;
  return [
    ...(canShare(match) ? [{ key: 'i', label: shareLabel, run: () => share(app, match) }] : []),
    ...(canHaveGhost(game, settings)
      ? [{ key: 'g', label: keys.raceBest, run: () => raceBest(app, match) }]
      : []),
  ];
}
