import { bilingual, type Phrases } from './language.ts';

export const commandProblems = bilingual<Phrases<never>>({}, {});
