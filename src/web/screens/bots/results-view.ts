/** In CSS pixels, as in the styles. */
const LOW_SCREEN = 520;

/** Scrolls no more than it takes to show a run's results. Where they do not all fit, their start comes first. */
export function bringResultsIntoView(card: HTMLElement): void {
  const show = (selector: string) => card.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  if (card.getBoundingClientRect().top > innerHeight / 2) card.scrollIntoView({ block: 'start' });
  show('.turns, .losses');
  show('.watching .board, .figures');
  // A phone on its side has room for the board or for the buttons.
  show(innerHeight < LOW_SCREEN ? ':scope > .bot-error, .watched-result' : '.actions');
}
