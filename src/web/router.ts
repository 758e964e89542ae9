import { signal } from '@preact/signals';

const read = () => location.hash.replace(/^#\/?/, '').split('/');

/** The parts of the address's fragment: `#/play/ID` is `['play', 'ID']`. Fragments work on any host, under any path. */
export const route = signal(read());

addEventListener('hashchange', () => {
  route.value = read();
});

/** `replace` leaves no step for Back to return to. */
export function go(path: string, replace = false): void {
  history[replace || location.hash === `#/${path}` ? 'replaceState' : 'pushState'](null, '', `#/${path}`);
  route.value = read();
}
