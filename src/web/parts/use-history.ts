import { useEffect, useState } from 'preact/hooks';
import { type GameHistory, readHistory } from '../../app/history.ts';
import { showError } from '../messages.ts';
import { imports, store } from '../services.ts';

/** Another tab reports every move and every imported game, so the history is read again at most this often. */
const REFRESH_MS = 500;

/** The history, kept up to date with imports and with other tabs. Undefined until it is first read. */
export function useHistory(): GameHistory | undefined {
  const [history, setHistory] = useState<GameHistory>();
  useEffect(() => {
    const stop = new AbortController();
    let isStale = true;
    let isReading = false;
    async function refresh(): Promise<void> {
      if (isReading) return;
      isReading = true;
      do {
        isStale = false;
        await readHistory(store).then((read) => stop.signal.aborted || setHistory(read), showError);
        await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
      } while (isStale && !document.hidden && !stop.signal.aborted);
      isReading = false;
    }
    function refreshIfSeen(): void {
      isStale = true;
      if (!document.hidden) void refresh();
    }
    stop.signal.addEventListener('abort', store.watch(refreshIfSeen));
    // A page that was frozen in the background has missed what other tabs reported.
    document.addEventListener('visibilitychange', refreshIfSeen, stop);
    void refresh();
    return () => stop.abort();
  }, [imports.value]);
  return history;
}
