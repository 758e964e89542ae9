export { minefield } from './game.ts';
export { type Forecast, type Preview, preview } from './preview.ts';
export type { MinefieldMove, MinefieldReview } from './review.ts';
export type { MinefieldEvent, MinefieldReveal, MinefieldSettings } from './round.ts';
export { type MinefieldPosition, turnActions } from './rules.ts';
