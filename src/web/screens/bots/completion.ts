import type { CompletionSource } from '@codemirror/autocomplete';

/** A name, any fields and indexes after it, a dot, and the start of a field. */
const FIELD_PATH = /[\w$]+(?:\??\.[\w$]+|\[[^[\]]*\])*\??\.[\w$]*$/;

function field(value: unknown, name: string): unknown {
  if (Array.isArray(value)) return name.startsWith('[') ? value[0] : undefined;
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

/** What a variable is likely to hold: the position, a field taken from it, or one item of a list such as `roaches`. */
function guessVariable(position: object, name: string): unknown {
  if (/^(p|pos|position|posisi)$/.test(name)) return position;
  return field(position, name) ?? field(field(position, `${name}es`) ?? field(position, `${name}s`), '[0]');
}

/** Completes the fields of a game's positions, which it learns from one of them. */
export function positionCompletion(
  position: () => object,
  describe: (field: string) => string | undefined,
): CompletionSource {
  return (context) => {
    const [variable, ...path] =
      context.matchBefore(FIELD_PATH)?.text.match(/\[[^\]]*\]|[\w$]+|(?<=\.)$/g) ?? [];
    const typed = path.pop();
    if (variable === undefined || typed === undefined) return null;
    const value = path.reduce(field, guessVariable(position(), variable));
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return null;
    return {
      from: context.pos - typed.length,
      options: Object.keys(value).map((label) => ({ label, detail: describe(label), type: 'property' })),
      validFor: /^[\w$]*$/,
    };
  };
}
