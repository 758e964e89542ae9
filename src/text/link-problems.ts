import { bilingual, type Phrases } from './language.ts';

export const linkProblems = bilingual<Phrases<never>>({}, {});
