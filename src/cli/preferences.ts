import * as v from 'valibot';
import type { Preferences } from '../terminal/host.ts';
import { jsonFile } from './json-file.ts';

const schema = v.object({
  choice: v.optional(v.string()),
  noGuess: v.optional(v.boolean()),
  importedAreMine: v.optional(v.boolean()),
  ascii: v.optional(v.boolean()),
  custom: v.optional(v.record(v.string(), v.record(v.string(), v.number()))),
});

export const preferences = jsonFile<Preferences>('preferences.json', schema, {});
