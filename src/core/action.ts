import { excerpt } from './error.ts';
import type { Point } from './grid.ts';

/** An action taken apart. Its one spelling is `verb` or `verb X Y`. */
export interface Action {
  readonly verb: string;
  readonly at?: Point;
}

export interface Verb {
  readonly name: string;
  /** Other words or phrases that a person may type for it, in lower case. */
  readonly aliases: readonly string[];
  readonly takesCell?: boolean;
}

export interface Grammar {
  readonly verbs: readonly Verb[];
  /** The verbs that a bare `X Y` could mean. With more than one it is refused as ambiguous. */
  readonly bareCell?: readonly string[];
}

export type ActionRefusal =
  | { code: 'unknown-action'; text: string; verbs: string[] }
  | { code: 'needs-cell'; verb: string }
  | { code: 'takes-no-cell'; verb: string }
  | { code: 'ambiguous-cell'; choices: string[] };

/** No action is this long, so longer text is refused unread. */
const MAX_LENGTH = 200;

/** The words of a typed line. Letter case, spaces, commas and brackets make no difference. */
export function splitWords(text: string): string[] {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\s*([a-z]+)(?=\d)/, '$1 ')
    .split(/[\s,;()[\]{}]+/)
    .filter((word) => word !== '');
}

export function isNumeric(word: string): boolean {
  return /^[-+]?\d/.test(word);
}

/** The verb that the longest run of leading words names, and the words after that run. */
function findVerb(
  words: readonly string[],
  verbs: readonly Verb[],
): { verb: Verb; rest: string[] } | undefined {
  const firstNumber = words.findIndex(isNumeric);
  for (let length = firstNumber < 0 ? words.length : firstNumber; length > 0; length--) {
    const phrase = words.slice(0, length).join(' ');
    const verb = verbs.find(({ name, aliases }) => name === phrase || aliases.includes(phrase));
    if (verb) return { verb, rest: words.slice(length) };
  }
  return undefined;
}

const SPELLED = /^([a-z]+)(?: (\d{1,15}) (\d{1,15}))?$/;

/** An action in its one spelling. A history holds millions, and they need none of the care that typed ones get. */
function parseSpelled(text: string, verbs: readonly Verb[]): Action | undefined {
  const parts = SPELLED.exec(text);
  const verb = parts && verbs.find(({ name }) => name === parts[1]);
  if (!verb || Boolean(verb.takesCell) !== Boolean(parts[2])) return undefined;
  return verb.takesCell
    ? { verb: verb.name, at: { x: Number(parts[2]), y: Number(parts[3]) } }
    : { verb: verb.name };
}

export function parseAction(text: string, grammar: Grammar): Action | ActionRefusal {
  return parseSpelled(text, grammar.verbs) ?? parseTyped(text, grammar);
}

function parseTyped(text: string, { verbs, bareCell = [] }: Grammar): Action | ActionRefusal {
  const words = text.trim().length > MAX_LENGTH ? [] : splitWords(text);
  const found = findVerb(words, verbs);
  if (found) {
    const { verb, rest } = found;
    if (!verb.takesCell) {
      return rest.length === 0 ? { verb: verb.name } : { code: 'takes-no-cell', verb: verb.name };
    }
    const at = parsePoint(rest);
    return at ? { verb: verb.name, at } : { code: 'needs-cell', verb: verb.name };
  }
  if (bareCell.length > 0 && isNumeric(words[0] ?? '')) {
    const at = parsePoint(words);
    if (!at) return { code: 'needs-cell', verb: bareCell[0] };
    if (bareCell.length === 1) return { verb: bareCell[0], at };
    return { code: 'ambiguous-cell', choices: bareCell.map((name) => formatAction({ verb: name, at })) };
  }
  return {
    code: 'unknown-action',
    text: excerpt(text.trim()),
    verbs: verbs.map(({ name, takesCell }) => (takesCell ? `${name} X Y` : name)),
  };
}

function parsePoint(words: readonly string[]): Point | undefined {
  if (words.length !== 2 || !words.every((word) => /^[-+]?\d{1,15}$/.test(word))) return undefined;
  // Adding 0 turns "-0" into 0.
  return { x: Number(words[0]) + 0, y: Number(words[1]) + 0 };
}

export function formatAction({ verb, at }: Action): string {
  return at ? `${verb} ${at.x} ${at.y}` : verb;
}

/** The cell that a spelled action names, if it names one. */
export function actionCell(action: string): Point | undefined {
  return parsePoint(splitWords(action).slice(1));
}

/** What one input stands for: an action, several in order, or a series that gives the next until there is none. */
export type Actions<P> = string | readonly string[] | { next(position: P): string | undefined };

/** Plays the actions until one is refused. Returns whether none was. */
export function playActions<P>(
  actions: Actions<P>,
  position: () => P,
  play: (action: string) => boolean,
): boolean {
  if (typeof actions === 'string') return play(actions);
  if (!('next' in actions)) return actions.every((action) => play(action));
  for (let next = actions.next(position()); next; next = actions.next(position()))
    if (!play(next)) return false;
  return true;
}
