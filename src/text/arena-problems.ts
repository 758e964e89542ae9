import { bilingual, type Phrases } from './language.ts';

export const arenaProblems = bilingual<Phrases<never>>({}, {});
