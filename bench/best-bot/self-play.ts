import { Random } from '../../src/core/random.ts';
import { visitOutcomes } from '../../src/games/mines/guess/census.ts';
import { describe, FEATURES } from '../../src/games/mines/guess/features.ts';
import { firstClickOf } from '../../src/games/mines/guess/first-click.ts';
import { Scene } from '../../src/games/mines/guess/scene.ts';
import { clearedBy, countAround, type FirstClick, layMines } from '../../src/games/mines/layout.ts';
import { type BoardSize, LEVELS, type Level } from '../../src/games/mines/settings.ts';
import { CLUE, Knowledge, MINE, SAFE } from '../../src/games/mines/solver/knowledge.ts';

/** A game played straight on the solver's own board, without the rules' text and events. */
export class SelfPlay {
  readonly knowledge: Knowledge;
  readonly #layout: Uint8Array;
  readonly #numbers: Uint8Array;
  #opened = 0;

  /** `level` is a level's name or WxHxB. */
  constructor(level: string, rule: FirstClick, seed: string) {
    const [width, height, mines] = level.split('x').map(Number);
    const board: BoardSize = LEVELS[level as Level] ?? { width, height, mines };
    const first = firstClickOf({ ...board, game: 'mines', firstClick: rule, rows: [] });
    this.#layout = layMines(
      board.width * board.height,
      board.mines,
      clearedBy(board, rule, first),
      new Random(seed),
    );
    this.#numbers = countAround(board, this.#layout);
    this.knowledge = new Knowledge({ ...board, game: 'mines', rows: [] });
    this.open(this.knowledge.spotOf(first));
  }

  /** Returns false for a mine. */
  open(spot: number): boolean {
    const cell = this.knowledge.cellOf(spot);
    if (this.#layout[cell]) return false;
    if (this.knowledge.state[spot] !== CLUE) this.knowledge.reveal(spot, this.#numbers[cell]);
    return true;
  }

  /** Opens what single clues prove safe, then what that proves, and so on for some rounds. */
  openEasy(rounds: number): void {
    const { settled, state } = this.knowledge;
    for (let round = 0; round < rounds; round++) {
      this.knowledge.propagate();
      if (this.#opened === settled.length) return;
      for (; this.#opened < settled.length; this.#opened++)
        if (state[settled[this.#opened]] === SAFE) this.open(settled[this.#opened]);
    }
  }

  scene(): Scene {
    const scene = Scene.of(this.knowledge, { work: 1e9 });
    if (!scene) throw new Error('The position is too hard to tune on');
    return scene;
  }

  /** Marks the scene's certain mines and opens its safe cells. Returns how many there were of each. */
  settle(scene: Scene): { safe: number; mines: number } {
    const { knowledge } = this;
    const spots = scene.census.division.interior % 1 === 0 ? knowledge.unknownSpots() : scene.frontier();
    const safe = spots.filter((spot) => scene.risk(spot) === 0);
    const mines = spots.filter((spot) => scene.risk(spot) === 1);
    for (const spot of mines) knowledge.settle(spot, MINE);
    for (const spot of safe) this.open(spot);
    return { safe: safe.length, mines: mines.length };
  }

  /** Plays on to the next guess. Undefined if the game is won first. */
  nextGuess(): Scene | undefined {
    for (;;) {
      this.openEasy(Infinity);
      if (this.knowledge.unknown === 0) return undefined;
      const scene = this.scene();
      const { safe, mines } = this.settle(scene);
      if (safe + mines === 0) return scene;
    }
  }

  /** The positions that a guess can lead to, and which of them is the true one. */
  outcomes(scene: Scene, spot: number): { chance: number; features: Float64Array; happens: boolean }[] {
    const { knowledge } = this;
    const cell = knowledge.cellOf(spot);
    const truth = this.#layout[cell] ? -1 : this.#numbers[cell] + knowledge.need[spot];
    const found: ReturnType<SelfPlay['outcomes']> = [];
    visitOutcomes(knowledge, scene.census, spot, scene.budget, ({ mines, chance, census }) => {
      const features = new Float64Array(FEATURES);
      describe(scene.supposing(census), features);
      found.push({ chance, features, happens: mines === truth });
      return true;
    });
    return found;
  }
}

export interface Played {
  readonly level: string;
  readonly rule: FirstClick;
  readonly seed: string;
  /** The spots that were guessed, up to the end or to an endgame that was solved. */
  readonly guesses: number[];
  /** 0, 1, or the endgame's exact chance. */
  readonly result: number;
  /** How much better the guesses turned out than expected. Its mean is 0, so taking it off only removes noise. */
  readonly luck: number;
}

export function parsePlayed(text: string): Played[] {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
