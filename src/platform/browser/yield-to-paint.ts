/** Long enough for a 60 Hz screen to paint. A timer is used since a page that is being hidden gets no more frames. */
const PAINT_MS = 30;

/** Waits, so that work which nobody sees does not delay the frame that shows a move. */
export const yieldToPaint = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAINT_MS));
