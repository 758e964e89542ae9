import './save-game.css';
import { useSignal } from '@preact/signals';
import type { ReplayFormat } from '../../games/mines/formats/export/export-replay.ts';
import { formatRecord, type GameRecord } from '../../records/record.ts';
import { omissionWords, saveWords } from '../../text/mines/export.ts';
import { errorMessage } from '../messages.ts';
import { language } from '../preferences.ts';
import { jobs } from '../services.ts';
import { Button, IconButton } from './buttons.tsx';
import { Dialog } from './dialog.tsx';
import { download } from './files.tsx';
import { useLoaded } from './use-loaded.ts';

const saveRecord = (record: GameRecord) => download(`${record.header.id}.jsonl`, [formatRecord(record)]);

/** Saves a game as its record. Minesweeper has other programs' formats too, so there it asks which. */
export function SaveGameButton({ record, label }: { record: GameRecord; label: string }) {
  const isOpen = useSignal(false);
  const show = (open: boolean) => () => {
    isOpen.value = open;
  };
  return (
    <>
      <IconButton
        icon="save"
        label={label}
        onClick={record.header.game === 'mines' ? show(true) : () => saveRecord(record)}
      />
      {isOpen.value && <SaveDialog record={record} onClose={show(false)} />}
    </>
  );
}

/** The replays are made at once, so that what they leave out is said before one is chosen. */
function SaveDialog({ record, onClose }: { record: GameRecord; onClose(): void }) {
  const words = saveWords[language.value];
  const useReplay = (format: ReplayFormat) => ({
    format,
    ...useLoaded(
      (cancelled) => jobs.run('exportReplay', [record, format, Date.parse(record.header.date)], cancelled),
      [record],
    ),
  });
  const replays = [useReplay('rawvf'), useReplay('evf')];
  const omissions = replays[0].value?.omissions ?? [];
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class="stack">
        <div class="save-choice">
          <Button icon="save" kind="primary" label={words.record} onClick={() => saveRecord(record)} />
          <p class="muted">{words.recordNote}</p>
        </div>
        {replays.map(({ format, value, error }) => (
          <div class="save-choice" key={format}>
            <Button
              icon="save"
              label={format.toUpperCase()}
              off={!value}
              onClick={() => value && download(`${record.header.id}.${format}`, [value.bytes])}
            />
            <p class="muted">{error ? errorMessage(error) : words[format]}</p>
          </div>
        ))}
        <div class="stack tight" role="status">
          {omissions.map((omission) => (
            <p class="muted" key={omission}>
              {omissionWords[language.value][omission]}
            </p>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
