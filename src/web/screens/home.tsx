import { useSignal } from '@preact/signals';
import { GAME_NAMES, type GameName } from '../../games/list.ts';
import type { Summary } from '../../records/summary.ts';
import { gameWords } from '../../text/games.ts';
import { levelLabel } from '../../text/names.ts';
import { appWords } from '../../text/web/app.ts';
import { playWords } from '../../text/web/play.ts';
import { Icon, Illustration } from '../art/icons.tsx';
import { BoardPicture } from '../board/board-view.tsx';
import { webView } from '../games/list.ts';
import { Button, Link } from '../parts/buttons.tsx';
import { lazy } from '../parts/lazy.tsx';
import { useTitle } from '../parts/page.tsx';
import { useHistory } from '../parts/use-history.ts';
import { language, preferences } from '../preferences.ts';
import { quickStarts } from '../quick-starts.ts';
import { store } from '../services.ts';
import { openNewGame } from '../start.ts';
import { SetupDialog } from './play/lazy-dialogs.ts';
import { Today } from './today/today.tsx';

const StorageNote = lazy(async () => (await import('../parts/storage-note.tsx')).StorageNote);

/** Known at once, unlike the history, so that nothing moves as the page loads. */
const hasPlayed = (game: GameName) => game in preferences.value.settings;

/** The first game leads. The others show their levels once they have been played. */
function GameCard({ game }: { game: GameName }) {
  const leads = game === GAME_NAMES[0];
  const view = webView(game);
  const words = appWords[language.value];
  const { name, tagline } = gameWords(game, language.value);
  // The day's boards have their own place, which knows whether they are done.
  const [first, ...others] = quickStarts(game, language.value).filter(({ request }) => !request().daily);
  const custom = useSignal(false);
  const showCustom = (shown: boolean) => () => {
    custom.value = shown;
  };
  const play = () => openNewGame(game, first.request());
  return (
    <section class="game-card" aria-labelledby={`name-${game}`}>
      <button type="button" class="poster" tabIndex={-1} aria-hidden="true" onClick={play}>
        <BoardPicture
          scene={view.scene({ position: view.samplePosition(), outcome: 'unfinished' }, language.value)}
        />
      </button>
      <h2 id={`name-${game}`}>{name}</h2>
      <p class="muted">{tagline}</p>
      <div class="actions">
        <Button kind={leads ? 'primary' : undefined} icon="play" label={words.play} onClick={play}>
          <small>{first.label}</small>
        </Button>
        <Link to={`learn/${game}`} kind="quiet" label={words.learn} />
      </div>
      {(leads || hasPlayed(game)) && (
        <div class="chips">
          {others.map(({ label, request }) => (
            <Button key={label} kind="quiet" label={label} onClick={() => openNewGame(game, request())} />
          ))}
          {view.Setup && <Button kind="quiet" label={words.custom} onClick={showCustom(true)} />}
        </div>
      )}
      {custom.value && <SetupDialog game={game} custom onClose={showCustom(false)} />}
    </section>
  );
}

/**
 * The game to continue, or else the last to review, or else the course. There is always one, so its place can be kept
 * while the history loads, and nothing moves under a finger.
 */
function LatestGame({ games }: { games: readonly Summary[] | undefined }) {
  const words = appWords[language.value];
  const latest = games?.find(({ resumable }) => resumable) ?? games?.at(0);
  const game = latest?.game ?? GAME_NAMES[0];
  const [label, path] = !latest
    ? [words.learn, `learn/${game}`]
    : latest.resumable
      ? [words.continue, `play/${latest.id}`]
      : [playWords[language.value].review, `review/${latest.id}`];
  return (
    <a class="continue" href={`#/${path}`} data-loading={!games}>
      <Illustration name={webView(game).illustration} />
      <span>
        <strong>{label}</strong> {gameWords(game, language.value).name}
        {latest && `, ${levelLabel(latest.level, language.value)}`}
      </span>
      <Icon name="next" />
    </a>
  );
}

export function HomeScreen() {
  const words = appWords[language.value];
  const games = useHistory()?.games;
  const isFirstVisit = !GAME_NAMES.some(hasPlayed);
  const today = (
    <div class="today-place">
      <Today games={games} />
    </div>
  );
  useTitle(words.headline);
  return (
    <div class="page home" data-first-visit={isFirstVisit}>
      <div class="hero">
        <div>
          <h1>{words.headline}</h1>
          {isFirstVisit && <p class="muted">{words.promise}</p>}
        </div>
        {!isFirstVisit && <LatestGame games={games} />}
      </div>
      {!isFirstVisit && today}
      <div class="game-cards">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </div>
      {isFirstVisit && today}
      <Link to="race" icon="flag" label={words.race} />
      {games && (games.length > 0 || store.saveProblem.value) && <StorageNote games={games.length} offer />}
      <p class="muted foot">{words.private}</p>
    </div>
  );
}
