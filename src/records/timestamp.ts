import * as v from 'valibot';

/** A real moment, in ISO 8601. */
export const timestampSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((date) => !Number.isNaN(Date.parse(date))),
);
