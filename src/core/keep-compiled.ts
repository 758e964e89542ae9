const kept = new Map<object, unknown>();

/**
 * Holds what `make` returns for good, once for each `key`. V8 discards the code that it compiled for a class when the
 * last instance is collected, and compiling it again costs more than a whole review. One small instance prevents that.
 */
export function keepCompiled(key: object, make: () => unknown): void {
  if (!kept.has(key)) kept.set(key, make());
}
