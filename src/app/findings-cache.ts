import { type Findings, loadInsights } from '../games/jobs.ts';

/** Plain data by key. It may forget anything at any time, and a write that fails is only a warning. */
export interface Cache {
  /** Undefined for a key that it lacks. */
  read(keys: readonly string[]): Promise<unknown[]>;
  write(key: string, value: unknown): void;
}

/** The findings that a cache holds under each key. They count only if they are whole, and of this version. */
export async function readFindings(
  cache: Cache,
  keys: readonly string[],
): Promise<(Findings[] | undefined)[]> {
  const { checkFindings, FINDINGS_VERSION } = await loadInsights();
  const values = await cache.read(keys.map((key) => `${FINDINGS_VERSION} ${key}`));
  return values.map((value) => {
    const checked = Array.isArray(value) ? value.map(checkFindings) : undefined;
    return checked?.every((findings) => findings !== undefined) ? checked : undefined;
  });
}

export async function writeFindings(cache: Cache, key: string, findings: readonly Findings[]): Promise<void> {
  cache.write(`${(await loadInsights()).FINDINGS_VERSION} ${key}`, findings);
}
