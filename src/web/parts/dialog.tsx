import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { appWords } from '../../text/web/app.ts';
import { language } from '../preferences.ts';
import { IconButton } from './buttons.tsx';

/** Open for as long as it is rendered. The browser traps the focus, and gives it back afterwards. */
export function Dialog({
  title,
  waiting,
  children,
  onClose,
}: {
  title: string;
  /** It fades in late, so that a quick load shows nothing. */
  waiting?: boolean;
  children?: ComponentChildren;
  onClose(): void;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={waiting ? 'waiting' : undefined}
      aria-labelledby={id}
      // Being taken off the page closes it too, and that is no request to close what has taken its place.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet">
        <div class="spread">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={appWords[language.value].close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
