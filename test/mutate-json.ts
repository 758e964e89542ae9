const ODD = [
  null,
  true,
  -1,
  0,
  1,
  2,
  0.5,
  1e9,
  1e308,
  '',
  'stop',
  'undo',
  '__proto__',
  'robot',
  'x'.repeat(500),
  [],
  {},
  [[]],
  { toString: 1 },
];

/** The value with one part of it, at any depth, replaced or left out. */
export function mutateJson(value, random) {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (keys.length === 0 || random.below(8) === 0) return random.pick([undefined, ...ODD]);
  const key = random.pick(keys);
  return Object.assign(structuredClone(value), { [key]: mutateJson(value[key], random) });
}
