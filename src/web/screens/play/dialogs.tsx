import './dialogs.css';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Task } from '../../../app/task.ts';
import type { NewGameRequest } from '../../../core/game.ts';
import type { GameName } from '../../../games/list.ts';
import type { Match } from '../../../records/match.ts';
import { sayRules } from '../../../text/play-texts.ts';
import { waitingWords } from '../../../text/waiting.ts';
import { appWords } from '../../../text/web/app.ts';
import { playWords } from '../../../text/web/play.ts';
import { webView } from '../../games/list.ts';
import { showError } from '../../messages.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { scrollIntoView } from '../../parts/setup-form.tsx';
import { language, preferences } from '../../preferences.ts';
import { quickStarts } from '../../quick-starts.ts';
import { runNewGame } from '../../start.ts';

/** Most boards are found sooner than this, and then the dialog need not change. */
const SEARCH_SHOWN_AFTER_MS = 250;

function Searching({ onCancel }: { onCancel(): void }) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), SEARCH_SHOWN_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <div class="spread" ref={scrollIntoView}>
      <p role="status">{waitingWords[language.value].board}</p>
      <Button label={appWords[language.value].cancel} onClick={onCancel} />
    </div>
  );
}

export function SetupDialog({
  game,
  custom = false,
  onClose,
}: {
  game: GameName;
  custom?: boolean;
  onClose(): void;
}) {
  const { Setup } = webView(game);
  // The dialog stays open until there is a board, so that a failed search loses nothing that was typed.
  const search = useMemo(() => new Task(), []);
  useLayoutEffect(() => () => search.cancel(), []);
  const start = (request: NewGameRequest) => runNewGame(search, game, request, onClose);
  return (
    <Dialog title={playWords[language.value].newGame} onClose={onClose}>
      {Setup ? (
        <Setup last={preferences.peek().settings[game]} custom={custom} start={start} />
      ) : (
        <div class="quick-starts">
          {quickStarts(game, language.value).map(({ label, request }) => (
            <Button key={label} label={label} onClick={() => start(request()).catch(showError)} />
          ))}
        </div>
      )}
      {search.running && <Searching onCancel={() => search.cancel()} />}
    </Dialog>
  );
}

export function HelpDialog({ match, onClose }: { match: Match; onClose(): void }) {
  const { game } = match.header;
  const words = playWords[language.value];
  return (
    <Dialog title={words.howToPlay} onClose={onClose}>
      <ul class="rules">
        {sayRules(game, match.position(), language.value).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <Link to={`learn/${game}`} label={appWords[language.value].lesson} />
      <dl class="keys">
        {[...webView(game).controls(language.value), ...words.commonKeys].map(([input, effect]) => (
          <div key={input}>
            <dt>{input}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
