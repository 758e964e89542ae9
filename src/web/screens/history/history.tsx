import './history.css';
import { useComputed, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { levelStatistics } from '../../../records/statistics.ts';
import type { Summary } from '../../../records/summary.ts';
import { explain } from '../../../text/explain.ts';
import { gameWords } from '../../../text/games.ts';
import { dateLabel, historyWords, resultLabel, scoreLabel } from '../../../text/history.ts';
import { secondsLabel } from '../../../text/language.ts';
import { levelLabel } from '../../../text/names.ts';
import { appWords } from '../../../text/web/app.ts';
import { historyWebWords } from '../../../text/web/history.ts';
import { playWords } from '../../../text/web/play.ts';
import { progressWords } from '../../../text/web/progress.ts';
import { Illustration } from '../../art/icons.tsx';
import { attemptLog } from '../../attempts.ts';
import { exportHistory } from '../../export-history.ts';
import { webView } from '../../games/list.ts';
import { showError, transfer } from '../../messages.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { FileButton } from '../../parts/files.tsx';
import { useTitle, Waiting } from '../../parts/page.tsx';
import { StorageNote } from '../../parts/storage-note.tsx';
import { useHistory } from '../../parts/use-history.ts';
import { language } from '../../preferences.ts';
import { Progress } from './progress.tsx';

const PAGE = 40;

const gameLabel = ({ game, level }: Pick<Summary, 'game' | 'level'>) =>
  `${gameWords(game, language.value).name}, ${levelLabel(level, language.value)}`;

function Statistics({ games }: { games: readonly Summary[] }) {
  const words = historyWords[language.value];
  const rows = useMemo(() => levelStatistics(games), [games]);
  const chosen = useSignal(
    Math.max(
      0,
      rows.findIndex(({ game, level }) => game === games[0].game && level === games[0].level),
    ),
  );
  if (rows.length === 0) return null;
  return (
    <section class="card statistics" aria-labelledby="statistics">
      <div class="spread">
        <h2 id="statistics">{words.statistics}</h2>
        <label class="field">
          <span class="unseen">{words.level}</span>
          <select
            value={chosen.value}
            onChange={({ currentTarget }) => {
              chosen.value = currentTarget.selectedIndex;
            }}
          >
            {rows.map((row, index) => (
              <option key={gameLabel(row)} value={index}>
                {gameLabel(row)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Progress row={rows[chosen.value]} games={games} />
    </section>
  );
}

function GameRow({ game }: { game: Summary }) {
  return (
    <li data-outcome={game.outcome}>
      <Illustration name={webView(game.game).illustration} />
      <div>
        <strong>{gameLabel(game)}</strong>
        <small class="muted">{dateLabel(game)}</small>
      </div>
      <div>
        <strong class="result">{resultLabel(game, language.value)}</strong>
        <small class="muted">
          {[secondsLabel(game.seconds, language.value), scoreLabel(game, language.value)]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      <div class="actions">
        {game.resumable && (
          <Link to={`play/${game.id}`} kind="primary" label={appWords[language.value].continue} />
        )}
        <Link to={`review/${game.id}`} icon="review" label={playWords[language.value].review} />
      </div>
    </li>
  );
}

export function HistoryScreen() {
  const words = historyWebWords[language.value];
  const { title, empty } = historyWords[language.value];
  const history = useHistory();
  const isImporting = useComputed(() => transfer.value?.kind === 'importing').value;
  const shown = useSignal(PAGE);
  useTitle(title);
  if (!history || (isImporting && history.games.length === 0)) return <Waiting />;
  const { games, unreadable } = history;
  return (
    <div class="page">
      <div class="page-head">
        <h1>{title}</h1>
        <div class="actions">
          <Link to="progress" label={progressWords[language.value].title} />
          <FileButton label={words.import} />
          <Button
            icon="save"
            label={words.export}
            off={games.length + attemptLog.attempts.value.length === 0}
            onClick={() => exportHistory().catch(showError)}
          />
        </div>
      </div>
      <StorageNote games={games.length} />
      {unreadable.map((problem) => (
        <p class="warning">{explain(problem, language.value)}</p>
      ))}
      {games.length === 0 ? (
        <div class="message">
          <Illustration name="robot" />
          <p>
            {empty} {words.bring}
          </p>
          <Link to="" kind="primary" label={appWords[language.value].play} />
        </div>
      ) : (
        <>
          <Statistics games={games} />
          <ol class="card games">
            {games.slice(0, shown.value).map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ol>
        </>
      )}
      {games.length > shown.value && (
        <Button
          label={words.more(games.length - shown.value)}
          onClick={() => {
            shown.value *= 2;
          }}
        />
      )}
    </div>
  );
}
