/** Whether a host name or an address can only mean this computer. */
export function isLoopback(host: string): boolean {
  return /^((::ffff:)?127(\.\d+){3}|\[?::1\]?|(.+\.)?localhost)$/.test(host);
}
