import type { ComponentChildren, FunctionComponent } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { GAME_NAMES } from '../games/list.ts';
import { appWords } from '../text/web/app.ts';
import { errorMessage } from './messages.ts';
import { Header } from './parts/header.tsx';
import { lazy } from './parts/lazy.tsx';
import { Notices } from './parts/notices.tsx';
import { ErrorPage, Waiting } from './parts/page.tsx';
import { useLoaded } from './parts/use-loaded.ts';
import { language } from './preferences.ts';
import { route } from './router.ts';
import { HomeScreen } from './screens/home.tsx';
import { PlayScreen } from './screens/play/play.tsx';

type Screen = FunctionComponent<{ argument: string }>;

/** Screens that playing does not need are fetched when first shown. */
const LAZY_SCREENS: Readonly<Record<string, () => Promise<Screen>>> = {
  history: async () => (await import('./screens/history/history.tsx')).HistoryScreen,
  progress: async () => (await import('./screens/progress/progress.tsx')).ProgressScreen,
  review: async () => (await import('./screens/review/open.tsx')).StoredReview,
  race: async () => (await import('./screens/race/race.tsx')).RaceScreen,
  calendar: async () => (await import('./screens/today/calendar.tsx')).CalendarScreen,
  challenge: async () => (await import('./screens/challenge/challenge.tsx')).ChallengeScreen,
  link: async () => (await import('./screens/review/open.tsx')).LinkScreen,
  course: async () => (await import('./screens/course/course.tsx')).CourseScreen,
  train: async () => (await import('./screens/train/train.tsx')).TrainScreen,
  patterns: async () => (await import('./screens/patterns/patterns.tsx')).PatternsScreen,
  bots: async () => (await import('./screens/bots/bots.tsx')).BotsScreen,
  analyse: async () => (await import('./screens/editor/editor.tsx')).EditorScreen,
};

const LessonScreen = lazy(async () => (await import('./screens/lesson.tsx')).LessonScreen);

function LazyScreen({ name, argument }: { name: string; argument: string }) {
  // These screens can meet any problem, and so need every sentence.
  const load = async () => (await Promise.all([LAZY_SCREENS[name](), import('../text/explain.ts')]))[0];
  const { value: Loaded, error } = useLoaded(load, []);
  if (error) return <ErrorPage reason={errorMessage(error)} />;
  return Loaded ? <Loaded argument={argument} /> : <Waiting />;
}

function screenAt([name, argument = '']: readonly string[]): ComponentChildren {
  const game = GAME_NAMES.find((known) => known === argument);
  if (name === '') return <HomeScreen />;
  if (name === 'play') return <PlayScreen id={argument} />;
  if (name === 'learn' && game === 'mines') return <LazyScreen name="course" argument="" />;
  if (name === 'learn' && game) return <LessonScreen game={game} />;
  if (Object.hasOwn(LAZY_SCREENS, name)) return <LazyScreen name={name} argument={argument} />;
  return <ErrorPage reason={appWords[language.value].noSuchPage} />;
}

function Page({ path }: { path: readonly string[] }) {
  const [error] = useErrorBoundary();
  const main = useRef<HTMLElement>(null);
  // A new page starts a screen reader at its top, unless a board has taken the focus.
  useLayoutEffect(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main ref={main} tabIndex={-1}>
      {error ? <ErrorPage reason={errorMessage(error)} /> : screenAt(path)}
    </main>
  );
}

export function App() {
  return (
    <>
      <Header />
      <Page key={route.value.join('/')} path={route.value} />
      <Notices />
    </>
  );
}
