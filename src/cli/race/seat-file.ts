import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { dataFolder, ifPossible, replaceFile } from '../../platform/node/disk.ts';

const MOST_SEATS = 20;

const path = () => join(dataFolder(), 'race-seats.json');

/** A seat is a convenience: where the file cannot be read or written, the next run gets a new one. */
function readSeats(): [seat: string, token: string][] {
  try {
    return v.parse(
      v.array(v.tuple([v.string(), v.pipe(v.string(), v.maxLength(40))])),
      JSON.parse(readFileSync(path(), 'utf8')),
    );
  } catch {
    return [];
  }
}

export function readSeatToken(seat: string): string | undefined {
  return new Map(readSeats()).get(seat);
}

export function writeSeatToken(seat: string, token: string | undefined): void {
  const seats = readSeats().filter(([other]) => other !== seat);
  if (token) seats.push([seat, token]);
  ifPossible(() => {
    mkdirSync(dataFolder(), { recursive: true });
    replaceFile(path(), `${JSON.stringify(seats.slice(-MOST_SEATS))}\n`);
  });
}
