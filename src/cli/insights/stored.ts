import { type GameChoice, historyInsights, type Insights, type InsightsWatch } from '../../app/insights.ts';
import { FileCache } from '../../platform/node/file-cache.ts';
import type { Launcher } from '../launcher.ts';

/** Insights into the data folder's games, for a screen. */
export async function storedInsights(
  launcher: Launcher,
  choice: GameChoice,
  watch: InsightsWatch,
): Promise<Insights> {
  const { store, jobs, warn } = launcher;
  const { games } = await launcher.readHistory(watch.signal ?? new AbortController().signal);
  return historyInsights(games, choice, { store, jobs, warn, cache: new FileCache(warn) }, watch);
}
