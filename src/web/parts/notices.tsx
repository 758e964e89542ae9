import './notices.css';
import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { yieldToPaint } from '../../platform/browser/yield-to-paint.ts';
import { explain } from '../../text/explain-play.ts';
import { waitingWords } from '../../text/waiting.ts';
import { appWords } from '../../text/web/app.ts';
import { announcement, notice, saveWarning, transfer } from '../messages.ts';
import { language } from '../preferences.ts';
import { starting } from '../start.ts';
import { Button, IconButton } from './buttons.tsx';
import { Lines } from './figures.tsx';

/** Closing it empties `source`. */
function Notice({ lines, source }: { lines: readonly string[]; source: Signal<unknown> }) {
  const close = () => {
    source.value = undefined;
  };
  return (
    <div class="notice">
      <div>
        <Lines lines={lines} />
      </div>
      <IconButton icon="close" label={appWords[language.value].close} onClick={close} />
    </div>
  );
}

function TransferProgress() {
  const words = appWords[language.value];
  if (!transfer.value) return null;
  const { kind, games, fraction, cancel } = transfer.value;
  return (
    <div class="notice waiting">
      <div>
        <p>{words[kind](games)}</p>
        <progress value={fraction} aria-label={words[kind](games)} />
      </div>
      <Button label={words.cancel} onClick={cancel} />
    </div>
  );
}

/** It follows the screen by a moment, so that its layout does not delay a move's frame. */
function LiveRegion() {
  const said = useSignal(announcement.peek());
  useLayoutEffect(
    () =>
      announcement.subscribe(async () => {
        await yieldToPaint();
        said.value = announcement.peek();
      }),
    [],
  );
  const { id, text } = said.value;
  return (
    <div class="unseen">
      <div aria-live="polite">
        <p key={id}>{text}</p>
      </div>
    </div>
  );
}

/** Everything that is said over the page, and the live region for screen readers. */
export function Notices() {
  const words = appWords[language.value];
  return (
    <aside class="notices" data-unsaved={saveWarning.value !== undefined} aria-label={words.messages}>
      <LiveRegion />
      {saveWarning.value && (
        <Notice lines={[explain(saveWarning.value, language.value)]} source={saveWarning} />
      )}
      <TransferProgress />
      {starting.running && (
        <div class="notice waiting">
          <div>{waitingWords[language.value].board}</div>
          <Button label={words.cancel} onClick={() => starting.cancel()} />
        </div>
      )}
      {notice.value && <Notice key={notice.value} lines={notice.value.lines} source={notice} />}
    </aside>
  );
}
