import { useMemo, useState } from 'preact/hooks';
import { deleteGame, restoreGames } from '../../../app/delete-games.ts';
import {
  type ListChoice,
  listGames,
  listLevels,
  ORDERS,
  ORIGINS,
  RESULTS,
} from '../../../app/history-list.ts';
import type { GameRecord } from '../../../records/record.ts';
import type { Summary } from '../../../records/summary.ts';
import { dateLabel, gameLabel, historyWords, resultLabel, scoreLabel } from '../../../text/history.ts';
import { historyListWords } from '../../../text/history-list.ts';
import { secondsLabel } from '../../../text/language.ts';
import { appWords } from '../../../text/web/app.ts';
import { historyWebWords } from '../../../text/web/history.ts';
import { playWords } from '../../../text/web/play.ts';
import { Illustration } from '../../art/icons.tsx';
import { webView } from '../../games/list.ts';
import { announce, showError } from '../../messages.ts';
import { Button, IconButton, Link } from '../../parts/buttons.tsx';
import { Select } from '../../parts/select.tsx';
import { language } from '../../preferences.ts';
import { imports, store, warn } from '../../services.ts';

const PAGE = 40;

interface Deleted {
  readonly summary: Summary;
  readonly record: GameRecord;
  /** Its place among all the rows. */
  readonly index: number;
  /** The row stays, and keeps the focus, while the history is read again. */
  readonly isRestored?: boolean;
}

/** A deleted game keeps its row, with Undo in it, until the page is left. So no other row moves under the finger. */
export function useDeleting(games: readonly Summary[]) {
  const [deleted, setDeleted] = useState<readonly Deleted[]>([]);
  const words = historyListWords[language.value];
  async function remove(summary: Summary, index: number): Promise<void> {
    const record = await deleteGame(store, summary.id);
    if (record)
      setDeleted((others) =>
        [...others.filter((other) => other.summary.id !== summary.id), { summary, record, index }].sort(
          (a, b) => a.index - b.index,
        ),
      );
    announce(words.deleted(1));
    imports.value++;
  }
  async function restore(game: Deleted): Promise<void> {
    await restoreGames(store, [game.record], warn);
    setDeleted((all) => all.map((other) => (other === game ? { ...game, isRestored: true } : other)));
    announce(words.restored(1));
    imports.value++;
  }
  const all = useMemo(() => {
    const ids = new Set(deleted.map(({ summary }) => summary.id));
    const rows = games.filter(({ id }) => !ids.has(id));
    for (const { summary, index } of deleted) rows.splice(index, 0, summary);
    return rows;
  }, [games, deleted]);
  return { all, deleted, remove, restore };
}

export function GameList({ all, deleted, remove, restore }: ReturnType<typeof useDeleting>) {
  const words = historyListWords[language.value];
  const [choice, setChoice] = useState<ListChoice>({});
  const [shown, setShown] = useState(PAGE);
  const listed = useMemo(() => listGames(all, choice), [all, choice]);
  const findGone = (game: Summary) =>
    deleted.find(({ summary, isRestored }) => summary === game && !isRestored);
  const count = listed.filter((game) => !findGone(game)).length;
  const choose = (change: ListChoice) => {
    setChoice({ ...choice, ...change });
    setShown(PAGE);
  };
  return (
    <>
      <Filters games={all} choice={choice} choose={choose} />
      <p class="muted">{listed.length > 0 ? words.games(count) : words.noneChosen}</p>
      <ol class="card games" hidden={listed.length === 0}>
        {listed.slice(0, shown).map((game) => {
          const gone = findGone(game);
          const toggle = () => (gone ? restore(gone) : remove(game, all.indexOf(game))).catch(showError);
          return <GameRow key={game.id} game={game} isDeleted={gone !== undefined} toggleDeleted={toggle} />;
        })}
      </ol>
      {listed.length > shown && (
        <Button
          label={historyWebWords[language.value].more(listed.length - shown)}
          onClick={() => setShown(2 * shown)}
        />
      )}
    </>
  );
}

function Filters({
  games,
  choice,
  choose,
}: {
  games: readonly Summary[];
  choice: ListChoice;
  choose(change: ListChoice): void;
}) {
  const words = historyListWords[language.value];
  const labels = historyWords[language.value];
  const levels = useMemo(() => listLevels(games), [games]);
  const chosenLevel = levels.findIndex(({ game, level }) => game === choice.game && level === choice.level);
  return (
    <div class="filters">
      <Select
        label={labels.game}
        value={chosenLevel}
        options={[
          [-1, words.all.level],
          ...levels.map((level, at) => [at, gameLabel(level, language.value)] as const),
        ]}
        onChange={(at) => choose(levels[at] ?? { game: undefined, level: undefined })}
      />
      <Select
        label={labels.result}
        value={choice.result}
        options={[
          [undefined, words.all.result],
          ...RESULTS.map((result) => [result, words.results[result]] as const),
        ]}
        onChange={(result) => choose({ result })}
      />
      {games.some(({ imported }) => imported) && (
        <Select
          label={words.origin}
          value={choice.origin}
          options={[
            [undefined, words.all.origin],
            ...ORIGINS.map((origin) => [origin, words.origins[origin]] as const),
          ]}
          onChange={(origin) => choose({ origin })}
        />
      )}
      <Select
        label={words.order}
        value={choice.order ?? ''}
        options={[['', words.savedLast], ...ORDERS.map((order) => [order, words.orders[order]] as const)]}
        onChange={(order) => choose({ order: order || undefined })}
      />
    </div>
  );
}

function GameRow({
  game,
  isDeleted,
  toggleDeleted,
}: {
  game: Summary;
  isDeleted: boolean;
  toggleDeleted(): void;
}) {
  const words = historyListWords[language.value];
  return (
    <li data-outcome={game.outcome} data-deleted={isDeleted}>
      <Illustration name={webView(game.game).illustration} />
      <div>
        <strong>{gameLabel(game, language.value)}</strong>
        <small class="muted">{dateLabel(game)}</small>
      </div>
      <div>
        <strong class="result">{isDeleted ? words.wasDeleted : resultLabel(game, language.value)}</strong>
        <small class="muted">
          <span>{secondsLabel(game.seconds, language.value)}</span>{' '}
          <span>{scoreLabel(game, language.value)}</span>
        </small>
      </div>
      <div class="actions">
        {game.resumable && (
          <Link to={`play/${game.id}`} kind="primary" label={appWords[language.value].continue} />
        )}
        <Link to={`review/${game.id}`} label={playWords[language.value].review} />
      </div>
      <IconButton
        icon={isDeleted ? 'undo' : 'delete'}
        label={isDeleted ? words.undo : words.delete}
        onClick={toggleDeleted}
      />
    </li>
  );
}
