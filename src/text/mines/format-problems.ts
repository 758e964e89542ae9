import { bilingual, type Phrases } from '../language.ts';

export const formatProblems = bilingual<Phrases<never>>({}, {});
