import { useEffect, useRef, useState } from 'preact/hooks';
import { withMineCount } from '../../../games/mines/formats/text-position.ts';
import { checkBoardSize, LEVELS } from '../../../games/mines/settings.ts';
import { editorWords } from '../../../text/web/editor.ts';
import { minesSetupWords } from '../../../text/web/mines-setup.ts';
import { openText } from '../../open-files.ts';
import { Check, NumberField } from '../../parts/choice.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language } from '../../preferences.ts';
import { draft, resized, setDraft } from './draft.ts';

export function SizeDialog({ onClose }: { onClose(): void }) {
  const words = minesSetupWords[language.value];
  const { position } = draft.value;
  const [width, setWidth] = useState(`${position.width}`);
  const [height, setHeight] = useState(`${position.height}`);
  const [mines, setMines] = useState(`${position.mines}`);
  const [clears, setClears] = useState(false);
  function submit(): void {
    const size = { width: Number(width), height: Number(height), mines: Number(mines) };
    checkBoardSize(size);
    setDraft({ game: 'mines', ...size, rows: resized(clears ? [] : position.rows, size) });
    onClose();
  }
  return (
    <Dialog title={editorWords[language.value].size} onClose={onClose}>
      <SetupForm label={editorWords[language.value].apply} submit={submit}>
        <div class="fields">
          <NumberField label={words.columns} value={width} onChange={setWidth} />
          <NumberField label={words.rows} value={height} onChange={setHeight} />
          <NumberField label={words.mines} value={mines} onChange={setMines} />
        </div>
        <Check label={editorWords[language.value].clear} checked={clears} onChange={setClears} />
      </SetupForm>
    </Dialog>
  );
}

/** Asks for the mine count of a position that came without one. */
export function MineCountDialog({ rows, onClose }: { rows: readonly string[]; onClose(): void }) {
  const words = editorWords[language.value];
  const [width, height] = [rows[0].length, rows.length];
  // The size suggests a count, if it is that of the last position or of a level.
  const likely = [draft.peek().position, ...Object.values(LEVELS)].find(
    (size) => size.width === width && size.height === height,
  );
  const [mines, setMines] = useState(`${likely?.mines ?? ''}`);
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const field = form.current?.querySelector('input');
    field?.focus();
    field?.select();
  }, []);
  function submit(): void {
    setDraft(withMineCount(rows, Number(mines)));
    onClose();
  }
  return (
    <Dialog title={words.howManyMines} onClose={onClose}>
      <SetupForm label={words.apply} submit={submit}>
        <p class="muted">{words.countNote(width, height)}</p>
        <div ref={form}>
          <NumberField label={minesSetupWords[language.value].mines} value={mines} onChange={setMines} />
        </div>
      </SetupForm>
    </Dialog>
  );
}

/** It opens on the position as text, so it also serves to copy one out. */
export function PasteDialog({ onClose }: { onClose(): void }) {
  const words = editorWords[language.value];
  const { width, height, mines, rows } = draft.peek().position;
  const [text, setText] = useState(`${width}x${height}x${mines}\n${rows.join('\n')}`);
  return (
    <Dialog title={words.paste} onClose={onClose}>
      <SetupForm label={words.apply} submit={() => openText(text).then(onClose)}>
        <label class="field">
          {words.pasteLabel}
          <textarea
            rows={10}
            wrap="off"
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        <p class="muted">{words.pasteNote}</p>
      </SetupForm>
    </Dialog>
  );
}
