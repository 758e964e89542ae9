import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { dataFolder, ifPossible, replaceFile } from '../platform/node/disk.ts';
import type { Preferences } from '../terminal/host.ts';

const schema = v.object({
  choice: v.optional(v.string()),
  noGuess: v.optional(v.boolean()),
  importedAreMine: v.optional(v.boolean()),
  ascii: v.optional(v.boolean()),
  custom: v.optional(v.record(v.string(), v.record(v.string(), v.number()))),
});

const path = () => join(dataFolder(), 'preferences.json');

/** Preferences are a convenience: where they cannot be read or written, the defaults serve. */
export const preferences = {
  read(): Preferences {
    try {
      return v.parse(schema, JSON.parse(readFileSync(path(), 'utf8')));
    } catch {
      return {};
    }
  },

  write(chosen: Preferences): void {
    ifPossible(() => {
      mkdirSync(dataFolder(), { recursive: true });
      replaceFile(path(), `${JSON.stringify(chosen)}\n`);
    });
  },
};
