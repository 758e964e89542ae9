import '../../parts/page-head.css';
import './progress.css';
import { signal, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { chooseGames, endedGames, type GameChoice, historyInsights } from '../../../app/insights.ts';
import { DatabaseCache } from '../../../platform/browser/database-cache.ts';
import type { Summary } from '../../../records/summary.ts';
import { leftOutNote } from '../../../text/mines/insights-tables.ts';
import { insightsWords } from '../../../text/mines/insights-words.ts';
import { appWords } from '../../../text/web/app.ts';
import { historyWebWords } from '../../../text/web/history.ts';
import { progressWords } from '../../../text/web/progress.ts';
import { Illustration } from '../../art/icons.tsx';
import { errorMessage, transfer } from '../../messages.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { FileButton } from '../../parts/files.tsx';
import { useTitle, Waiting } from '../../parts/page.tsx';
import { useHistory } from '../../parts/use-history.ts';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { jobs, store, warn } from '../../services.ts';
import { GameChooser } from './game-chooser.tsx';
import { LevelView } from './level-view.tsx';

const services = { store, jobs, warn, cache: new DatabaseCache(warn) };

/** It outlasts the page, so that coming back from a review finds the same games. */
const chosen = signal<GameChoice>({});

/** The most played first. */
function playedLevels(games: readonly Summary[]): string[] {
  const counts = new Map<string, number>();
  for (const { level } of games) counts.set(level, (counts.get(level) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([level]) => level);
}

function Studying({ games, onCancel }: { games: readonly Summary[]; onCancel(): void }) {
  const words = insightsWords[language.value];
  const count = useSignal<readonly [done: number, total: number] | undefined>(undefined);
  const { value, error } = useLoaded((signal) => {
    const onProgress = (done: number, total: number) => {
      count.value = [done, total];
    };
    return historyInsights(games, {}, services, { signal, onProgress });
  }, []);
  if (error) return <p class="warning">{errorMessage(error)}</p>;
  if (!value) {
    const [done, total] = count.value ?? [];
    return (
      <div class="card studying waiting">
        <h2 id="studying">{words.examining}</h2>
        <progress aria-labelledby="studying" value={done} max={total} />
        <div class="spread">
          <span class="muted">{done && total && progressWords[language.value].studied(done, total)}</span>
          <Button label={progressWords[language.value].cancel} onClick={onCancel} />
        </div>
      </div>
    );
  }
  const [level] = value.levels;
  const leftOut = leftOutNote(value.leftOut, language.value);
  return (
    <>
      {level ? <LevelView level={level} /> : <p class="card">{words.noneFit}</p>}
      {leftOut && <p class="muted">{leftOut}</p>}
    </>
  );
}

function Insights({ games }: { games: readonly Summary[] }) {
  const words = progressWords[language.value];
  const levels = useMemo(() => playedLevels(games), [games]);
  const choice = {
    ...chosen.value,
    level: levels.find((level) => level === chosen.value.level) ?? levels[0],
  };
  const picked = useMemo(() => chooseGames(games, choice), [games, chosen.value]);
  // The history is read again often, and only other games are a reason to start again.
  const key = useMemo(() => picked.map(({ id }) => id).join(), [picked]);
  const cancelled = useSignal<string | undefined>(undefined);
  const cancel = (what: string | undefined) => () => {
    cancelled.value = what;
  };
  return (
    <>
      <GameChooser
        levels={levels}
        choice={choice}
        onChange={(changed) => {
          chosen.value = changed;
        }}
      />
      {cancelled.value === key ? (
        <div class="card studying">
          <div class="spread">
            <p role="status">{words.paused}</p>
            <Button kind="primary" label={words.goOn} onClick={cancel(undefined)} />
          </div>
        </div>
      ) : (
        <Studying key={key} games={picked} onCancel={cancel(key)} />
      )}
    </>
  );
}

export function ProgressScreen() {
  const words = progressWords[language.value];
  const history = useHistory();
  const loaded = useLoaded(async () => history && endedGames(history.games), [history]);
  // The last list stays up while the next is made.
  const latest = useMemo<{ games?: Summary[] }>(() => ({}), []);
  latest.games = loaded.value ?? latest.games;
  const { games } = latest;
  useTitle(words.title);
  if (loaded.error) throw loaded.error;
  if (!games) return <Waiting />;
  return (
    <div class="page progress">
      <div class="page-head">
        <h1>{words.title}</h1>
        <div class="actions">
          <Link to="history" icon="history" label={words.history} />
          <FileButton label={historyWebWords[language.value].import} />
        </div>
      </div>
      {transfer.value?.kind === 'importing' ? (
        <Waiting />
      ) : games.length > 0 ? (
        <Insights games={games} />
      ) : (
        <div class="message">
          <Illustration name="logo" />
          <p>{insightsWords[language.value].noneYet}</p>
          <Link to="" kind="primary" label={appWords[language.value].play} />
        </div>
      )}
    </div>
  );
}
