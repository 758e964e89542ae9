import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Whether a key's repeat has waited in a queue. Acting on it would keep things moving after the key is let go. */
export function isStale(event: KeyboardEvent): boolean {
  return event.repeat && performance.now() - event.timeStamp > 100;
}

/** A held Enter would press a button, or send a form, again and again, and then whatever takes the focus next. */
export function guardHeldEnter(): void {
  addEventListener('keydown', (event) => {
    const isOnControl = event.target instanceof Element && event.target.closest('a, button, summary, input');
    if (event.repeat && event.key === 'Enter' && isOnControl) event.preventDefault();
  });
}

/**
 * Binds keys, by their lower-case names, anywhere on the page but in a field or a dialog. A held key acts
 * once, unless `repeats`, so it can neither drain the robot nor leave an end screen. If `owner` is in a
 * dialog, the keys act in that dialog only.
 */
export function useKeys(
  bindings: Readonly<Record<string, (event: KeyboardEvent) => void>>,
  repeats = false,
  owner?: RefObject<Element | null>,
): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { target, key = '' } = event;
      if (
        event.defaultPrevented ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        !(target instanceof Element)
      )
        return;
      if (target.closest('input:not([type=radio]), textarea, select, [contenteditable]')) return;
      if (target.closest('dialog') !== (owner?.current?.closest('dialog') ?? null)) return;
      if (target.closest('input') && key.startsWith('Arrow')) return;
      if ((key === 'Enter' || key === ' ') && target.closest('a, button, summary, input')) return;
      const act = latest.current[key.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      if (repeats ? !isStale(event) : !event.repeat) act(event);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
