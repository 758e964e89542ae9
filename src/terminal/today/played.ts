import { AttemptLog } from '../../app/attempt-log.ts';
import type { Played } from '../../app/daily/describe.ts';
import type { GameHistory } from '../../app/history.ts';
import type { Host } from '../host.ts';

/** The history with the puzzle attempts. */
export async function readPlayed(host: Host, signal: AbortSignal): Promise<GameHistory & Played> {
  const attemptLog = new AttemptLog(host.store.attempts);
  const [history] = await Promise.all([host.readHistory(signal), attemptLog.load(host.warn)]);
  return { ...history, attempts: attemptLog.attempts.value };
}
