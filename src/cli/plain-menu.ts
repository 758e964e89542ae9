import type { Command } from 'commander';
import { todayLine } from '../app/daily/describe.ts';
import { GAME_NAMES, type GameName } from '../games/list.ts';
import { today } from '../records/clock.ts';
import { gradeChoices } from '../terminal/games/mines/grades.ts';
import { screenView } from '../terminal/games/screen-views.ts';
import { BROWSER_PLACES } from '../terminal/host.ts';
import { type MenuEntry, runMenu } from '../terminal/plain/menu.ts';
import { CALENDAR_KEY } from '../terminal/today/keys.ts';
import { readPlayed } from '../terminal/today/played.ts';
import { gameWords } from '../text/games.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import { gradeWords } from '../text/mines/grades.ts';
import { placeWords } from '../text/places.ts';
import { plainMenuWords } from '../text/plain-menu.ts';
import { todayWords } from '../text/today.ts';
import { trainCommandWords } from '../text/train-commands.ts';
import { waitingWords } from '../text/waiting.ts';
import type { Context } from './context.ts';
import type { Launcher } from './launcher.ts';
import { runLongWork } from './long-work.ts';
import { DailyMenu } from './menu-today.ts';

/** The line-by-line menu. The numbers 4 to 7 still choose what they chose before the menu had letters. */
export async function plainMenu(program: Command, launcher: Launcher, context: Context): Promise<void> {
  const { language, prompter } = launcher;
  const [words, places, days] = [plainMenuWords[language], placeWords[language], todayWords[language]];
  const label = waitingWords[language].history;
  const played = await runLongWork({ label }, context, () =>
    readPlayed(launcher, new AbortController().signal),
  );
  const dailies = new DailyMenu(launcher, context, played);
  const resume = async () => {
    const match = await launcher.findUnfinished();
    if (match) return launcher.play(match);
    prompter.print(historyCommandWords[language].nothingToResume);
    return 'again';
  };
  const history = async () => {
    await (await import('./history.ts')).listHistory(context, {});
    return 'again';
  };
  const insights = async () => {
    await (await import('./insights/insights.ts')).printInsights([], {}, context);
    return 'again';
  };
  const rows: (string | MenuEntry)[] = [
    'Petak',
    '',
    places.play,
    {
      key: 'c',
      label: words.resume,
      names: ['4', 'continue', 'resume', 'lanjutkan', 'lanjut'],
      choose: resume,
    },
    ...gameEntries(program, launcher),
    {
      key: 'r',
      label: `${places.race}: ${places.raceAbout}.`,
      names: ['race', 'balapan'],
      choose: async () => (await import('./race/ask-room.ts')).askRoom(context, prompter),
    },
    {
      key: 'b',
      label: words.browser,
      names: ['6', 'browser', 'web', 'peramban'],
      choose: () => launcher.openBrowser(),
    },
    `${days.today}, ${todayLine(played, language)}`,
    ...dailies.entries(today()),
    {
      key: CALENDAR_KEY,
      label: `${days.calendar}: ${days.calendarAbout}.`,
      names: ['calendar', 'kalender'],
      choose: () => dailies.calendar(),
    },
    places.train,
    {
      key: 't',
      label: trainCommandWords[language].train,
      names: ['7', 'train', 'puzzles', 'latihan', 'teka-teki'],
      choose: async () => (await import('./train.ts')).train({}, context, launcher),
    },
    places.progress,
    {
      key: 'i',
      label: `${places.insights}: ${places.insightsAbout}.`,
      names: ['insights', 'wawasan'],
      choose: insights,
    },
    {
      key: 'h',
      label: words.history,
      names: ['5', 'history', 'riwayat', 'statistics', 'statistik'],
      choose: history,
    },
    ...BROWSER_PLACES.flatMap(({ place, key }) => [
      places[place].title,
      {
        key,
        label: `${places[place].label}, ${places.inBrowser}.`,
        names: [place, places[place].title.toLowerCase()],
        choose: () => launcher.openBrowser(place),
      },
    ]),
  ];
  await runMenu(rows, prompter, language);
  prompter.close();
}

function gameEntries(program: Command, launcher: Launcher): MenuEntry[] {
  const { language, prompter } = launcher;
  const places = placeWords[language];
  const games = GAME_NAMES.flatMap((game, index): MenuEntry[] => {
    const { name, tagline } = gameWords(game, language);
    const command = program.commands.find((candidate) => candidate.name() === game);
    const entry = { key: `${index + 1}`, label: `${name}. ${tagline}`, names: [game, name.toLowerCase()] };
    if (!command) return [];
    const start = { ...entry, choose: () => launcher.start(game, command) };
    const modes = modeEntries(game, launcher);
    if (modes.length === 0) return [start];
    // A game's number starts what it always has, so its modes get a letter.
    const label = `${name}: ${modes[0].label}`;
    const all = `${name}, ${places.modes.toLowerCase()}: ${places.modesAbout}.`;
    return [
      { ...modes[0], key: 'e', label },
      start,
      { key: 'm', label: all, choose: () => runMenu(modes, prompter, language, true) },
    ];
  });
  const grades = gradeChoices(language).map(({ key, label, about, request }) => ({
    key,
    label: `${label}, ${about}`,
    names: [label.toLowerCase()],
    choose: () => launcher.playNew(request),
  }));
  const label = `${gameWords('mines', language).name}, ${gradeWords[language].byGrade.toLowerCase()}: ${places.gradesAbout}.`;
  return [
    ...games,
    {
      key: 'g',
      label,
      names: ['grade', 'kesulitan'],
      choose: () => runMenu(grades, prompter, language, true),
    },
  ];
}

function modeEntries(game: GameName, launcher: Launcher): MenuEntry[] {
  const starts = screenView(game).offer.starts?.(today(), launcher.language) ?? [];
  return starts.map(({ label, detail, request }, index) => ({
    key: `${index + 1}`,
    label: `${label}, ${detail}.`,
    names: [label.toLowerCase()],
    choose: () => launcher.playNew({ ...request, game }),
  }));
}
