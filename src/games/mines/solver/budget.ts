/** Work that may still be done. One unit is about one step of an inner loop, a few nanoseconds. */
export interface Budget {
  work: number;
}
