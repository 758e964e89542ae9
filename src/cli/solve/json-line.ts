const SLICE = 10_000;

/** An object as a line of JSON. Long lists are written in slices: a million chances as one string get copied many times. */
export function jsonLine(fields: object): string | Uint8Array {
  const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > SLICE;
  if (!Object.values(fields).some(isLong)) return `${JSON.stringify(fields)}\n`;
  const parts: Uint8Array[] = [];
  const add = (text: string) => parts.push(Buffer.from(text));
  for (const [key, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    add(`${parts.length === 0 ? '{' : ','}${JSON.stringify(key)}:`);
    if (!isLong(value)) {
      add(JSON.stringify(value));
      continue;
    }
    for (let at = 0; at < value.length; at += SLICE)
      add((at === 0 ? '[' : ',') + JSON.stringify(value.slice(at, at + SLICE)).slice(1, -1));
    add(']');
  }
  add('}\n');
  // Shared memory reaches the main thread without a copy.
  const line = new Uint8Array(new SharedArrayBuffer(parts.reduce((sum, { length }) => sum + length, 0)));
  let at = 0;
  for (const part of parts) {
    line.set(part, at);
    at += part.length;
  }
  return line;
}
