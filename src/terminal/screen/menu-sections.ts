import { dailyEntries, type Played, todayLine } from '../../app/daily/describe.ts';
import type { GameName } from '../../games/list.ts';
import { today } from '../../records/clock.ts';
import { gradeWords } from '../../text/mines/grades.ts';
import { placeWords } from '../../text/places.ts';
import { todayWords } from '../../text/today.ts';
import { gradeChoices } from '../games/mines/grades.ts';
import { screenView } from '../games/screen-views.ts';
import { BROWSER_PLACES, type NewGame } from '../host.ts';
import { CalendarScreen } from '../today/calendar-screen.ts';
import { CALENDAR_KEY, dailyKey } from '../today/keys.ts';
import { openDaily } from '../today/open-daily.ts';
import type { App } from './app.ts';
import { HistoryScreen } from './history-screen.ts';
import { InsightsScreen } from './insights-screen.ts';
import type { MenuItem, MenuSection } from './menu-lines.ts';
import { PageScreen } from './page-screen.ts';
import { span } from './text.ts';
import { ACCENT, BOLD, DIM } from './theme.ts';

/** Until the history is read, nobody knows whether a board is done. So `whenRead` holds a choice back until then. */
export function todaySection(
  app: App,
  played: Played | undefined,
  whenRead: (choose: (played: Played) => void) => void,
): MenuSection {
  const { language } = app;
  const words = todayWords[language];
  const day = today();
  const entries = (known: Played) => dailyEntries(day, known, language);
  const items = entries(played ?? { games: [], attempts: [] }).map(
    (entry, index): MenuItem => ({
      id: `${entry.board?.game ?? 'puzzle'} daily`,
      key: dailyKey(entry, index),
      label: entry.name,
      detail: played ? entry.status : '',
      isMarked: entry.state !== 'new',
      choose: () => whenRead((known) => openDaily(app, day, entries(known)[index], known)),
    }),
  );
  const calendar = {
    id: 'calendar',
    key: CALENDAR_KEY,
    label: words.calendar,
    detail: words.calendarAbout,
    choose: () => app.push(new CalendarScreen(app, played)),
  };
  return {
    title: words.today,
    about: todayLine(played, language),
    isPart: true,
    items: [...items, calendar],
  };
}

interface Choice {
  readonly label: string;
  readonly about: string;
  readonly request: NewGame;
}

/** An item that opens a page of games, which a second key starts. */
function choicesItem(
  app: App,
  title: string,
  item: Pick<MenuItem, 'id' | 'key' | 'detail'>,
  choices: readonly Choice[],
): MenuItem {
  const page = {
    title,
    lines: choices.flatMap(({ label, about }, index) => [
      [span(`${index + 1}  `, ACCENT), span(label, BOLD)].map((part) => ({ ...part, key: `${index + 1}` })),
      [span(about, DIM)],
      [],
    ]),
    actions: choices.map(({ label, request }, index) => ({
      key: `${index + 1}`,
      label,
      run: () => app.routes.start(request),
    })),
  };
  return { ...item, label: `${title}…`, choose: () => app.push(new PageScreen(app, page)) };
}

export function gradesItem(app: App, key: string): MenuItem {
  const { language } = app;
  const item = { id: 'grades', key, detail: placeWords[language].gradesAbout };
  return choicesItem(app, gradeWords[language].byGrade, item, gradeChoices(language));
}

export function modesItem(app: App, game: GameName, key: string): MenuItem {
  const { modes, modesAbout } = placeWords[app.language];
  const starts = screenView(game).offer.starts?.(today(), app.language) ?? [];
  const choices = starts.map(({ label, detail, request }) => ({
    label,
    about: detail,
    request: { ...request, game },
  }));
  return choicesItem(app, modes, { id: `${game} modes`, key, detail: modesAbout }, choices);
}

/** A race, and the places after Play. */
export function lastSections(app: App): MenuSection[] {
  const words = placeWords[app.language];
  const item = (key: string, label: string, detail: string, choose: () => void) => ({
    id: key,
    key,
    label,
    detail,
    choose,
  });
  const train = () =>
    app.after(import('../train/train-screen.ts').then(({ showTraining }) => showTraining(app)));
  return [
    {
      title: words.friends,
      about: '',
      isPart: true,
      items: [item('r', `${words.race}…`, words.raceAbout, () => app.exit('race'))],
    },
    { title: words.train, about: '', items: [item('t', words.course, '', train)] },
    {
      title: words.progress,
      about: '',
      items: [
        item('i', words.insights, words.insightsAbout, () => app.push(new InsightsScreen(app))),
        item('h', words.history, words.historyAbout, () => app.push(new HistoryScreen(app))),
      ],
    },
    ...BROWSER_PLACES.map(({ place, key }) => ({
      title: words[place].title,
      about: '',
      items: [item(key, words[place].label, words.inBrowser, () => app.exit(place))],
    })),
  ];
}
