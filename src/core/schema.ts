import * as v from 'valibot';
import { excerpt, fail } from './error.ts';

export type SchemaProblem =
  | { code: 'missing-field'; field: string }
  | { code: 'bad-field'; field: string; expected: string; found: string }
  | { code: 'not-an-object' };

export const wholeNumber = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Checks data from outside against a schema, and names the first field that is wrong. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null || Array.isArray(data)) fail({ code: 'not-an-object' });
  if (issue.input === undefined) fail({ code: 'missing-field', field });
  const expected = issue.expected ?? issue.type;
  return fail({ code: 'bad-field', field, expected, found: excerpt(issue.received) });
}
