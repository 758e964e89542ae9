import * as v from 'valibot';
import { jsonFile } from '../json-file.ts';

const MOST_SEATS = 20;

/** Each seat with its token. Where the file is lost, the next run gets a new seat. */
const file = jsonFile(
  'race-seats.json',
  v.array(v.tuple([v.string(), v.pipe(v.string(), v.maxLength(40))])),
  [],
);

export function readSeatToken(seat: string): string | undefined {
  return new Map(file.read()).get(seat);
}

export function writeSeatToken(seat: string, token: string | undefined): void {
  const seats = file.read().filter(([other]) => other !== seat);
  if (token) seats.push([seat, token]);
  file.write(seats.slice(-MOST_SEATS));
}
