import { signal } from '@preact/signals';
import { PetakError, type Problem } from '../core/error.ts';
import { explain } from '../text/explain-play.ts';
import { appWords } from '../text/web/app.ts';
import { language } from './preferences.ts';
import { route } from './router.ts';

let count = 0;

/** What a screen reader says next. This is the page's only live region, so nothing is said twice. */
export const announcement = signal({ id: 0, text: '' });

export function announce(...sentences: readonly string[]): void {
  announcement.value = { id: ++count, text: sentences.join(' ') };
}

export const notice = signal<{ readonly lines: readonly string[]; readonly lasting: boolean } | undefined>(
  undefined,
);
const NOTICE_MS = 4000;
const MAX_LINES = 50;

/** Shows a message over the page. A lasting one stays until it is closed. */
export function notify(all: readonly string[], lasting = false): void {
  const more = all.length - MAX_LINES;
  const lines = more > 1 ? [...all.slice(0, MAX_LINES), appWords[language.peek()].andMore(more)] : all;
  const shown = { lines, lasting };
  notice.value = shown;
  announce(...lines);
  if (lasting) return;
  setTimeout(() => {
    if (notice.peek() === shown) notice.value = undefined;
  }, NOTICE_MS);
}

// A message belongs to its page. To show one on the next page, call `notify` after `go`.
route.subscribe(() => {
  announce();
  notice.value = undefined;
});

/** Why a game could not be saved. Unlike a notice, it stays from page to page until it is closed or untrue. */
export const saveWarning = signal<Problem | undefined>(undefined);

export interface Transfer {
  readonly kind: 'importing' | 'exporting';
  readonly games: number;
  readonly fraction: number;
  cancel(): void;
}

/** The import or export under way. */
export const transfer = signal<Transfer | undefined>(undefined);

export function errorMessage(error: unknown): string {
  if (error instanceof PetakError) return explain(error.problem, language.value);
  return appWords[language.value].failed(error instanceof Error ? error.message : String(error));
}

/** Shows what went wrong. Work that the player cancelled has not gone wrong. */
export function showError(error: unknown): void {
  if (!(error instanceof DOMException && error.name === 'AbortError')) notify([errorMessage(error)], true);
}
