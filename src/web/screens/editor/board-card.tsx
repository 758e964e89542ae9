import { formatMbf } from '../../../games/mines/formats/mbf.ts';
import { formatTextBoard } from '../../../games/mines/formats/text-board.ts';
import { type Board, boardSettings } from '../../../games/mines/settings.ts';
import { boardFigures } from '../../../text/mines/review.ts';
import { editorWords } from '../../../text/web/editor.ts';
import { notify, showError } from '../../messages.ts';
import { Button } from '../../parts/buttons.tsx';
import { Figures } from '../../parts/figures.tsx';
import { download } from '../../parts/files.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { jobs } from '../../services.ts';
import { openNewGame } from '../../start.ts';

/** A board from a file or a link: its figures, and the ways to play and save it. */
export function BoardCard({ board }: { board: Board }) {
  const words = editorWords[language.value];
  const { value: statistics } = useLoaded(
    (cancelled) => jobs.run('boardStatistics', [board], cancelled),
    [board],
  );
  function saveMbf(): void {
    try {
      download('board.mbf', [formatMbf(board)]);
      if (board.start) notify([words.startLost]);
    } catch (error) {
      showError(error);
    }
  }
  return (
    <section class="card" aria-labelledby="whole-board">
      <h2 id="whole-board">{words.wholeBoard}</h2>
      {/* The first figure is the size, which the title bar has. */}
      {statistics && <Figures list={boardFigures(statistics, language.value).slice(1)} />}
      <div class="actions">
        <Button
          kind="primary"
          icon="play"
          label={words.playBoard}
          onClick={() => openNewGame('mines', { settings: boardSettings(board) })}
        />
        <Button
          icon="save"
          label={words.asText}
          onClick={() => download('board.txt', [formatTextBoard(board)])}
        />
        <Button icon="save" label="MBF" onClick={saveMbf} />
      </div>
    </section>
  );
}
