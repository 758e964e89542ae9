import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { dataFolder, ifPossible, replaceFile } from '../platform/node/disk.ts';

/** A small file in the data folder that nothing depends on. It reads as `empty` if it is missing or damaged. */
export function jsonFile<T>(name: string, schema: v.GenericSchema<unknown, T>, empty: T) {
  const path = () => join(dataFolder(), name);
  return {
    read(): T {
      try {
        return v.parse(schema, JSON.parse(readFileSync(path(), 'utf8')));
      } catch {
        return empty;
      }
    },
    write(value: T): void {
      ifPossible(() => {
        mkdirSync(dataFolder(), { recursive: true });
        replaceFile(path(), `${JSON.stringify(value)}\n`);
      });
    },
  };
}
