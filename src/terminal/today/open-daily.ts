import type { DailyBoard } from '../../app/daily/days.ts';
import { type DailyEntry, dayResultLines, isDone, type Played } from '../../app/daily/describe.ts';
import { openNextGo } from '../../app/daily/second-go.ts';
import { challengeWords } from '../../text/challenge.ts';
import { todayWords } from '../../text/today.ts';
import type { App } from '../screen/app.ts';
import { PageScreen } from '../screen/page-screen.ts';
import { span } from '../screen/text.ts';
import { BOLD, DIM } from '../screen/theme.ts';

/** With no `board`, the day's puzzle. */
export function playDaily(app: App, day: string, board?: DailyBoard): void {
  if (!board) {
    const loading = import('../train/train-screen.ts');
    app.after(loading.then(({ showTraining }) => showTraining(app, { kind: 'daily', day })));
  } else if (board.request && board.goes.length === 0)
    app.routes.start({ ...board.request, game: board.game });
  else app.resume(openNextGo(board, app.host));
}

/** Plays a day's board or puzzle. One that is done shows its result, and a second go takes another key. */
export function openDaily(app: App, day: string, entry: DailyEntry, played: Played): void {
  if (!isDone(entry)) {
    playDaily(app, day, entry.board);
    return;
  }
  const words = todayWords[app.language];
  const results = dayResultLines(day, played, app.language);
  const again = entry.board?.goes.some(({ resumable }) => resumable) ? words.continueAgain : words.playAgain;
  const page = new PageScreen(app, {
    title: entry.name,
    detail: day,
    lines: [
      [span(entry.status, BOLD)],
      [span(words.firstCounts)],
      [],
      [span(words.result, DIM)],
      ...results.map((line) => [span(line)]),
    ],
    actions: [
      {
        key: 'r',
        label: again.toLowerCase(),
        run() {
          app.pop();
          playDaily(app, day, entry.board);
        },
      },
      { key: 'c', label: challengeWords[app.language].keys.print, run: () => app.exit('quit', results) },
    ],
  });
  app.push(page);
}
