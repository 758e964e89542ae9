import { bilingual, type Phrases } from './language.ts';

export const storageProblems = bilingual<Phrases<never>>({}, {});
