import { bilingual } from './language.ts';

/** What every front end says of a game in play, whichever game it is. */
export const matchNotes = bilingual(
  { undone: 'Took back the last action.', setsNoBest: 'An assisted game sets no best.' },
  { undone: 'Aksi terakhir diurungkan.', setsNoBest: 'Permainan dengan bantuan tidak masuk rekor.' },
);
