import { bilingual, type Phrases } from './language.ts';

export const coachProblems = bilingual<Phrases<never>>({}, {});
