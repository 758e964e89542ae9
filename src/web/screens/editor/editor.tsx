import './editor.css';
import { useSignal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Walkthrough } from '../../../app/walkthrough.ts';
import { PetakError } from '../../../core/error.ts';
import { contains, type Point } from '../../../core/grid.ts';
import { mines } from '../../../games/mines/game.ts';
import type { MinesPosition } from '../../../games/mines/position.ts';
import { explainMinesHint, minesHintLines } from '../../../text/mines/hint.ts';
import { appWords } from '../../../text/web/app.ts';
import { editorWords } from '../../../text/web/editor.ts';
import { playWords } from '../../../text/web/play.ts';
import { BoardView } from '../../board/board-view.tsx';
import type { StrokeInput } from '../../board/stroke.ts';
import { minesScene } from '../../games/mines/scene.ts';
import { useKeys } from '../../keys.ts';
import { announce, errorMessage, showError } from '../../messages.ts';
import { openText } from '../../open-files.ts';
import { Button, IconButton } from '../../parts/buttons.tsx';
import { Choice } from '../../parts/choice.tsx';
import { Lines } from '../../parts/figures.tsx';
import { FileButton } from '../../parts/files.tsx';
import { ProofSteps } from '../../parts/proof-steps.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { jobs } from '../../services.ts';
import { ChancesLegend } from '../play/cards.tsx';
import { Cards, TitleBar } from '../play/game-layout.tsx';
import { BoardCard } from './board-card.tsx';
import { MineCountDialog, PasteDialog, SizeDialog } from './dialogs.tsx';
import { draft, earlier, later, redo, rowsAwaitingCount, setDraft, undo, withMark } from './draft.ts';

const MARKS = [...'012345678?F'];

function clashingCells(error: unknown): Point[] {
  const cells =
    error instanceof PetakError && error.problem.code === 'clashing-clues' ? error.problem.cells : [];
  return cells.map(([x, y]) => ({ x, y }));
}

/** A Minesweeper position from anywhere, with its chances and the explained move. */
export function EditorScreen() {
  const words = editorWords[language.value];
  const { position, board } = draft.value;
  const brush = useSignal('1');
  const cursor = useSignal({ x: 0, y: 0 });
  const dialog = useSignal<'size' | 'paste' | undefined>(undefined);
  const show = (which?: typeof dialog.value) => () => {
    dialog.value = which;
  };
  // An empty board has nothing to analyse, so its place goes to saying what to do.
  const isBlank = !board && position.rows.every((row) => /^\?*$/.test(row));
  const { value, error, loading } = useLoaded(
    async (cancelled) => {
      if (isBlank) return undefined;
      const chances = await jobs.coach(mines, 'solve', position, cancelled);
      return { chances, hint: await jobs.coach(mines, 'hint', position, cancelled) };
    },
    [position, isBlank],
  );
  const lines = value ? minesHintLines(position, value.hint, language.value, mines.hintLevels) : [];
  const walkthrough = useMemo(() => {
    const explanation = value && explainMinesHint(position, value.hint, mines.hintLevels);
    return explanation && new Walkthrough(explanation);
  }, [value]);
  useEffect(() => {
    if (!loading) announce(...(error ? [errorMessage(error)] : lines));
  }, [value, error]);

  const lastPainted = useRef<MinesPosition | undefined>(undefined);
  function keep(painted: MinesPosition): void {
    setDraft(painted, draft.peek().board);
    lastPainted.current = draft.peek().position;
  }
  /** Painting a cell with what it already is covers it again. */
  const paint = (cell: Point, mark: string) => {
    const now = draft.peek().position;
    if (contains(now, cell.x, cell.y))
      keep(withMark(now, [cell], now.rows[cell.y][cell.x] === mark ? '?' : mark));
    return true;
  };
  /** The position under a drag. It is solved, and is one step to undo, only when the drag ends. */
  const dragged = useSignal<MinesPosition | undefined>(undefined);
  const fingerPaints = useSignal(false);
  const stroke: StrokeInput = {
    overridesPanning: fingerPaints.value,
    cross(cells) {
      const from = dragged.peek() ?? draft.peek().position;
      dragged.value = withMark(
        from,
        cells.filter(({ x, y }) => contains(from, x, y)),
        brush.peek(),
      );
    },
    end(isKept) {
      if (isKept && dragged.value) keep(dragged.value);
      dragged.value = undefined;
    },
  };
  const holdingView = (change: () => void) => () => {
    change();
    lastPainted.current = draft.peek().position;
  };
  useKeys({
    ...Object.fromEntries(MARKS.map((mark) => [mark.toLowerCase(), () => paint(cursor.peek(), mark)])),
    backspace: () => paint(cursor.peek(), '?'),
    u: holdingView(undo),
  });
  const isAsking = () => dialog.peek() !== undefined || rowsAwaitingCount.peek() !== undefined;
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isAsking()) return;
      event.preventDefault();
      holdingView(key === 'y' || event.shiftKey ? redo : undo)();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  useEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent) =>
      isAsking() || openText(clipboardData?.getData('text') ?? '').catch(showError);
    addEventListener('paste', paste);
    return () => removeEventListener('paste', paste);
  }, []);

  const state = {
    position,
    outcome: 'unfinished',
    chances: value?.chances,
    hint: value && { hint: value.hint, level: mines.hintLevels },
    explained: walkthrough?.step.value,
    marks: { look: clashingCells(error) },
  } as const;
  const scene = minesScene(
    dragged.value ? { position: dragged.value, outcome: 'unfinished' } : state,
    language.value,
  );
  // The view goes to the answer for an opened position, but holds still while cells are being painted.
  const highlights = position === lastPainted.current ? [] : scene.highlights;
  const names: Record<string, string> = { '?': words.cover, F: words.flag };
  return (
    <div class="game-layout editor">
      <TitleBar
        title={appWords[language.value].places.analyse}
        detail={`${position.width}×${position.height}/${position.mines}`}
      >
        <IconButton
          icon="undo"
          label={words.undo}
          off={earlier.value.length === 0}
          onClick={holdingView(undo)}
        />
        <span class="redo">
          <IconButton
            icon="undo"
            label={words.redo}
            off={later.value.length === 0}
            onClick={holdingView(redo)}
          />
        </span>
      </TitleBar>
      <BoardView
        scene={{ ...scene, highlights }}
        cursor={cursor}
        input={{ choose: (cell) => paint(cell, brush.peek()), mark: (cell) => paint(cell, 'F'), stroke }}
        help={words.boardHelp}
      />
      <div class="controls stack tight">
        <Choice
          legend={words.brush}
          value={brush.value}
          options={MARKS.map((mark) => [mark, names[mark] ?? mark])}
          onChange={(mark) => {
            brush.value = mark;
          }}
        />
        <div class="actions">
          <span class="finger-paints">
            <Button
              label={words.fingerPaints}
              pressed={fingerPaints.value}
              onClick={() => {
                fingerPaints.value = !fingerPaints.value;
              }}
            />
          </span>
          <Button label={words.size} onClick={show('size')} />
          <Button label={words.paste} onClick={show('paste')} />
          <FileButton label={words.open} />
        </div>
      </div>
      <Cards>
        {board && <BoardCard board={board} />}
        {error !== undefined && <p class="warning">{errorMessage(error)}</p>}
        {isBlank && (
          <section class="card hint" aria-labelledby="how">
            <h2 id="how">{words.blank}</h2>
            <p>{words.how}</p>
          </section>
        )}
        {error === undefined && !isBlank && (
          <section class="card hint" aria-labelledby="best-move">
            <h2 id="best-move">{loading ? playWords[language.value].thinking : words.bestMove}</h2>
            {walkthrough ? <ProofSteps walkthrough={walkthrough} /> : <Lines lines={lines} />}
          </section>
        )}
        {error === undefined && !isBlank && <ChancesLegend />}
      </Cards>
      {rowsAwaitingCount.value && !dialog.value && (
        <MineCountDialog
          rows={rowsAwaitingCount.value}
          onClose={() => {
            rowsAwaitingCount.value = undefined;
          }}
        />
      )}
      {dialog.value === 'size' && <SizeDialog onClose={show()} />}
      {dialog.value === 'paste' && <PasteDialog onClose={show()} />}
    </div>
  );
}
