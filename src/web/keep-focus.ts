import { usesKeyboard } from './gestures.ts';

/**
 * When the control that has the keyboard's focus vanishes, and its screen puts the focus nowhere else, it goes to the
 * game's board, or to the nearest control before the one that is gone, or to the page.
 */
export function keepFocus(): void {
  let focused: HTMLElement | undefined;
  let earlier: HTMLElement[] = [];
  addEventListener('focusin', ({ target }) => {
    focused = target instanceof HTMLElement ? target : undefined;
    const controls = [...document.querySelectorAll<HTMLElement>('main :is(a, button, summary, select)')];
    const index = focused ? controls.indexOf(focused) : -1;
    earlier = controls.slice(0, Math.max(0, index)).reverse();
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = undefined;
    if (!usesKeyboard()) return;
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    for (const next of [find('.game-layout [role=grid]'), ...earlier, find('main')]) {
      if (document.activeElement !== document.body) return;
      next?.focus({ preventScroll: !earlier.includes(next) });
    }
  }).observe(document.body, { childList: true, subtree: true });
}
