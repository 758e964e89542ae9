import { Random } from '../../src/core/random.ts';
import { extractFeatures, FEATURES } from '../../src/games/mines/guess/features.ts';
import { chooseFirstClick } from '../../src/games/mines/guess/first-click.ts';
import { visitOutcomes } from '../../src/games/mines/guess/layout-counts.ts';
import { SearchNode } from '../../src/games/mines/guess/search-node.ts';
import { clearedBy, countAround, type FirstClick, layMines } from '../../src/games/mines/layout.ts';
import { type BoardSize, LEVELS, type Level } from '../../src/games/mines/settings.ts';
import { CLUE, Knowledge, MINE, SAFE } from '../../src/games/mines/solver/knowledge.ts';

/** A game played directly on the solver's arrays, skipping the rules' text and events for speed. */
export class SelfPlay {
  readonly knowledge: Knowledge;
  readonly #layout: Uint8Array;
  readonly #numbers: Uint8Array;
  #opened = 0;

  /** `level` is a level's name or WxHxB. */
  constructor(level: string, rule: FirstClick, seed: string) {
    const [width, height, mines] = level.split('x').map(Number);
    const size: BoardSize = LEVELS[level as Level] ?? { width, height, mines };
    const first = chooseFirstClick({ ...size, game: 'mines', firstClick: rule, rows: [] });
    this.#layout = layMines(
      size.width * size.height,
      size.mines,
      clearedBy(size, rule, first),
      new Random(seed),
    );
    this.#numbers = countAround(size, this.#layout);
    this.knowledge = new Knowledge({ ...size, game: 'mines', rows: [] });
    this.open(this.knowledge.paddedIndex(first));
  }

  /** Returns false for a mine. */
  open(index: number): boolean {
    const cell = this.knowledge.unpaddedIndex(index);
    if (this.#layout[cell]) return false;
    if (this.knowledge.state[index] !== CLUE) this.knowledge.reveal(index, this.#numbers[cell]);
    return true;
  }

  /** Opens what single clues prove safe, then what that proves, and so on for some rounds. */
  openSimple(rounds: number): void {
    const { proved, state } = this.knowledge;
    for (let round = 0; round < rounds; round++) {
      this.knowledge.propagate();
      if (this.#opened === proved.length) return;
      for (; this.#opened < proved.length; this.#opened++)
        if (state[proved[this.#opened]] === SAFE) this.open(proved[this.#opened]);
    }
  }

  node(): SearchNode {
    const node = SearchNode.root(this.knowledge, { work: 1e9 });
    if (!node) throw new Error('The position is too hard to tune on');
    return node;
  }

  /** Marks the node's proved mines and opens its safe cells. Returns how many there were of each. */
  markProved(node: SearchNode): { safe: number; mines: number } {
    const { knowledge } = this;
    const indices =
      node.layoutCounts.distribution.interiorChance % 1 === 0 ? knowledge.unknownIndices() : node.frontier();
    const safe = indices.filter((index) => node.risk(index) === 0);
    const mines = indices.filter((index) => node.risk(index) === 1);
    for (const index of mines) knowledge.markProved(index, MINE);
    for (const index of safe) this.open(index);
    return { safe: safe.length, mines: mines.length };
  }

  /** Plays on to the next guess. Undefined if the game is won first. */
  nextGuess(): SearchNode | undefined {
    for (;;) {
      this.openSimple(Infinity);
      if (this.knowledge.unknown === 0) return undefined;
      const node = this.node();
      const { safe, mines } = this.markProved(node);
      if (safe + mines === 0) return node;
    }
  }

  /** The positions that a guess can lead to, and which of them is the true one. */
  outcomes(node: SearchNode, index: number): { chance: number; features: Float64Array; happens: boolean }[] {
    const { knowledge } = this;
    const cell = knowledge.unpaddedIndex(index);
    const truth = this.#layout[cell] ? -1 : this.#numbers[cell] + knowledge.need[index];
    const found: ReturnType<SelfPlay['outcomes']> = [];
    visitOutcomes(knowledge, node.layoutCounts, index, node.budget, ({ mines, chance, layoutCounts }) => {
      const features = new Float64Array(FEATURES);
      extractFeatures(node.child(layoutCounts), features);
      found.push({ chance, features, happens: mines === truth });
      return true;
    });
    return found;
  }
}

export interface SavedGame {
  readonly level: string;
  readonly rule: FirstClick;
  readonly seed: string;
  /** The padded indices that were guessed, up to the end or to a solved endgame. */
  readonly guesses: number[];
  /** 0, 1, or the endgame's exact chance. */
  readonly result: number;
  /**
   * How much better the guesses turned out than expected. A control variate: its mean is 0, so subtracting it only
   * reduces variance.
   */
  readonly luck: number;
}

export function parseSavedGames(text: string): SavedGame[] {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
