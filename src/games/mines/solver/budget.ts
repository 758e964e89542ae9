/**
 * The remaining work. A unit is about one pass of an inner loop. Unlike a time limit, it is the same on every
 * machine.
 */
export interface Budget {
  work: number;
}
