/** A browser keeps its games by origin, so the port stays the same from run to run. */
export const USUAL_PORT = 7382;

/** Whether a host name or an address can only mean this computer. */
export function isLoopback(host: string): boolean {
  return /^((::ffff:)?127(\.\d+){3}|\[?::1\]?|(.+\.)?localhost)$/.test(host);
}
