import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { appWords } from '../../text/web/app.ts';
import { showError } from '../messages.ts';
import { language } from '../preferences.ts';
import { route } from '../router.ts';
import { Dialog } from './dialog.tsx';
import { useLoaded } from './use-loaded.ts';

/** A component whose code is fetched when it is first shown. `Placeholder` stands in until then. A failure is said. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Placeholder?: FunctionComponent<NoInfer<Props>>,
): FunctionComponent<Props> {
  let loaded: ComponentType<Props> | undefined;
  return (props) => {
    const { error } = useLoaded(async () => {
      loaded ??= await load();
    }, []);
    useEffect(() => {
      if (error) showError(error);
    }, [error]);
    const Shown = loaded ?? (error ? undefined : Placeholder);
    return Shown ? <Shown {...props} /> : null;
  };
}

/** Stands in for a dialog, so that Escape closes it and no key reaches the game behind. */
export function LoadingDialog({ onClose }: { onClose(): void }) {
  return <Dialog waiting title={appWords[language.value].loading} onClose={onClose} />;
}

/** Stands in for a board. It keeps the keys that are pressed meanwhile, and hands them over once the board is there. */
export function KeyBuffer() {
  useLayoutEffect(() => {
    const page = route.peek();
    const early: KeyboardEvent[] = [];
    function keep(event: KeyboardEvent): void {
      if (event.target instanceof Element && event.target.closest('a, button, dialog')) return;
      event.stopPropagation();
      if (!event.repeat) early.push(event);
    }
    async function handOver(): Promise<void> {
      for (const event of early) {
        // Each key waits for the screen to be drawn after the one before.
        await new Promise<void>(queueMicrotask);
        if (route.peek() === page) document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', event));
      }
    }
    addEventListener('keydown', keep, true);
    return () => {
      removeEventListener('keydown', keep, true);
      void handOver();
    };
  }, []);
  return null;
}
