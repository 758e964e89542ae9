import '../../parts/page-head.css';
import './history.css';
import { useComputed } from '@preact/signals';
import { explain } from '../../../text/explain.ts';
import { historyWords } from '../../../text/history.ts';
import { appWords } from '../../../text/web/app.ts';
import { historyWebWords } from '../../../text/web/history.ts';
import { Illustration } from '../../art/icons.tsx';
import { attemptLog } from '../../attempts.ts';
import { exportHistory } from '../../export-history.ts';
import { showError, transfer } from '../../messages.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { FileButton } from '../../parts/files.tsx';
import { useTitle, Waiting } from '../../parts/page.tsx';
import { StorageNote } from '../../parts/storage-note.tsx';
import { useHistory } from '../../parts/use-history.ts';
import { language } from '../../preferences.ts';
import { store } from '../../services.ts';
import { GameList, useDeleting } from './game-list.tsx';
import { Statistics } from './statistics.tsx';

export function HistoryScreen() {
  const words = historyWebWords[language.value];
  const { title, empty } = historyWords[language.value];
  const history = useHistory();
  const isImporting = useComputed(() => transfer.value?.kind === 'importing').value;
  const deleting = useDeleting(history?.games ?? []);
  useTitle(title);
  if (!history || (isImporting && history.games.length === 0)) return <Waiting />;
  const { games, unreadable } = history;
  // A failed save comes first. Advice on backups can wait until after the games.
  const isUnsaved = store.saveProblem.value !== undefined;
  const note = <StorageNote games={games.length} />;
  return (
    <div class="page">
      <div class="page-head">
        <h1>{title}</h1>
        <div class="actions">
          <FileButton label={words.import} />
          <FileButton label={words.importFolder} folder />
          <Button
            icon="save"
            label={words.export}
            off={games.length + attemptLog.attempts.value.length === 0}
            onClick={() => exportHistory().catch(showError)}
          />
        </div>
      </div>
      {isUnsaved && note}
      {unreadable.map((problem) => (
        <p class="warning">{explain(problem, language.value)}</p>
      ))}
      {deleting.all.length === 0 ? (
        <div class="message">
          <Illustration name="robot" />
          <p>
            {empty} {words.bring}
          </p>
          <Link to="" kind="primary" label={appWords[language.value].play} />
        </div>
      ) : (
        <>
          <Statistics games={games} listed={deleting.all} />
          <GameList {...deleting} />
        </>
      )}
      {!isUnsaved && note}
    </div>
  );
}
