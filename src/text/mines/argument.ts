import type { Cell } from '../../core/grid.ts';
import type { Argument, Bound, Source } from '../../games/mines/hint/bounds.ts';
import { proofWords } from './proof-words.ts';
import type { Namer } from './step-writer.ts';

export type Sentence = (name: Namer) => string;

/** Says that these cells are mines, or are safe. Under a supposition they are drawn as plain groups, since it is false. */
export function conclusion(
  name: Namer,
  isMine: boolean,
  groups: (readonly Cell[])[],
  supposed = false,
): string {
  const say = proofWords[name.language];
  const cells = name.cells(supposed ? 'group' : isMine ? 'mine' : 'safe', ...groups);
  return isMine ? say.areMines(cells) : say.areSafe(cells);
}

function needs(name: Namer, source: Source): string {
  const say = proofWords[name.language];
  if (source.kind !== 'clue') return say.left(source.need);
  return say.needs(name.numbers([source.clue]), source.need, source.need < source.number);
}

/** What bounds of one kind say together. */
function claim(name: Namer, bounds: readonly Bound[], supposed: boolean): string {
  const groups = bounds.map(({ cells }) => cells);
  const mines = bounds.reduce((sum, bound) => sum + bound.mines, 0);
  const atMost = bounds[0].limit === 'at-most';
  if (mines === (atMost ? 0 : groups.flat().length)) return conclusion(name, !atMost, groups, supposed);
  return proofWords[name.language].hold(name.cells('group', ...groups), atMost, mines);
}

export function boundSentence(bound: Bound, supposed = false): Sentence {
  const { source, given, limit, cells, mines, spare } = bound;
  return (name) => {
    const say = proofWords[name.language];
    if (source.kind === 'supposition') return say.suppose(claim(name, [bound], supposed));
    const need = needs(name, source);
    if (given.length === 0 && spare === 0 && mines > 0 && mines < cells.length)
      return say.among(need, name.cells('group', cells));
    const isTooFew = limit === 'at-least' && mines > cells.length;
    const elsewhere = limit === 'at-most' ? 0 : spare + (isTooFew ? cells.length : 0);
    const room = elsewhere > 0 ? [say.others(elsewhere)] : [];
    const reason =
      given.length === 0
        ? [need, ...room].reduce(say.both)
        : [claim(name, given, supposed), ...room].reduce(say.both);
    if (mines < 0) return say.tooMany(need, reason);
    if (isTooFew) return say.tooFew(need, reason);
    return say.so(given.length === 0 ? reason : `${need}; ${reason}`, claim(name, [bound], supposed));
  };
}

/** A sentence for each bound. If they start from a supposition, it comes first and its refutation last. */
export function argumentSentences({ supposes, bounds }: Argument, target: Cell, isMine: boolean): Sentence[] {
  const isSupposition = ({ source }: Bound) => source.kind === 'supposition';
  const ordered = [...bounds.filter(isSupposition), ...bounds.filter((bound) => !isSupposition(bound))];
  const refuted: Sentence = (name) => proofWords[name.language].refuted(conclusion(name, isMine, [[target]]));
  return [...ordered.map((bound) => boundSentence(bound, supposes)), ...(supposes ? [refuted] : [])];
}
