import { BIT_COUNT, lowestBit, UNKNOWN } from '../solver/knowledge.ts';
import { Podium } from './podium.ts';
import { appealOf, assess, Prospect } from './prospect.ts';
import { TIE } from './safest.ts';
import type { Scene } from './scene.ts';

/** The risk that stands for "no such cell". */
export const NONE = 0.6;
/** Past this many safe cells, play will surely go on, and the details hardly matter. */
const PLENTY = 6;

const prospect = new Prospect();

/** What a position offers at a glance. One outlook is filled again and again, thousands of times a guess. */
export class Outlook {
  readonly safeCells = new Podium();
  /** Safe cells that can teach something, and those that cannot. */
  safe = 0;
  deadSafe = 0;
  /** The chance that no safe cell leads to another. */
  stall = 1;

  readonly guesses = new Podium();
  /** The three least risks among frontier cells that can teach something. */
  risk1 = NONE;
  risk2 = NONE;
  risk3 = NONE;
  /** 1 if a true 50/50 can teach something. Its price is paid anyway, so it is as good as a safe cell. */
  forced = 0;
  corners = 0;
  nookPromise = 0;

  /** Cells and mines that are still in doubt, leaving out true 50/50s. */
  frontier = 0;
  interior = 0;
  mines = 0;
  /** The summed variance of the frontier's cells. */
  doubt = 0;
  /** Cells with even chances. */
  even = 0;

  fill(scene: Scene): void {
    const { interior, division } = scene.census;
    this.safe = division.interior === 0 ? interior : 0;
    this.mines = scene.knowledge.minesLeft - (division.interior === 1 ? interior : 0);
    this.interior = division.interior % 1 === 0 ? 0 : interior;
    this.deadSafe =
      this.forced =
      this.corners =
      this.nookPromise =
      this.frontier =
      this.doubt =
      this.even =
        0;
    this.risk1 = this.risk2 = this.risk3 = NONE;
    this.stall = 1;
    this.safeCells.clear(0, 0);
    this.guesses.clear(1 - NONE, NONE);

    if (this.interior > 0) this.#addNooks(scene);
    let safest = -1;
    for (const { paths } of scene.census.tallies) {
      for (const { spots } of paths.boxes) {
        const risk = scene.risk(spots[0]);
        if (risk === 1) this.mines -= spots.length;
        else if (risk === 0) this.#addSafe(scene, spots);
        else safest = this.#addDoubtful(scene, spots, risk) ?? safest;
      }
    }
    if (safest >= 0 && this.safe <= 1 && this.interior > 0) this.#addBeside(scene, safest);
  }

  #addNooks(scene: Scene): void {
    const { state, unknownAround, cluesAround } = scene.knowledge;
    let seen = 0;
    for (const spot of scene.nooks) {
      if (state[spot] !== UNKNOWN || cluesAround[spot]) continue;
      if (BIT_COUNT[unknownAround[spot]] <= 3) this.corners++;
      if (seen++ < 2 && this.#offer(scene, spot))
        this.nookPromise = Math.max(this.nookPromise, prospect.promise);
    }
  }

  #addSafe(scene: Scene, spots: readonly number[]): void {
    for (const spot of spots) {
      if (this.safe < PLENTY) {
        assess(scene, spot, prospect);
        if (prospect.dead) {
          this.deadSafe++;
          continue;
        }
        this.stall *= 1 - prospect.promise;
        this.safeCells.offer(prospect.promise + 1e-3, prospect);
      }
      this.safe++;
    }
  }

  /** Returns a cell of the box if it is the safest so far. */
  #addDoubtful(scene: Scene, spots: readonly number[], risk: number): number | undefined {
    if (Math.abs(risk - 0.5) < TIE) {
      if (spots.length === 2 && areTwins(scene, spots[0], spots[1])) {
        assess(scene, spots[0], prospect);
        if (!prospect.dead) this.forced = 1;
        this.mines--;
        return undefined;
      }
      this.even += spots.length;
    }
    this.frontier += spots.length;
    this.doubt += spots.length * risk * (1 - risk);
    let safest: number | undefined;
    for (let i = 0; i < spots.length && (risk < this.risk3 || 1 - risk > this.guesses.second); i++) {
      if (!this.#offer(scene, spots[i])) continue;
      if (risk < this.risk1) safest = spots[i];
      this.risk3 = Math.min(this.risk3, Math.max(this.risk2, risk));
      this.risk2 = Math.min(this.risk2, Math.max(this.risk1, risk));
      this.risk1 = Math.min(this.risk1, risk);
    }
    return safest;
  }

  /** An interior cell beside the safest cell is likely to show a low number. */
  #addBeside(scene: Scene, safest: number): void {
    const { steps, unknownAround, cluesAround } = scene.knowledge;
    for (let mask = unknownAround[safest]; mask; mask &= mask - 1) {
      const spot = safest + steps[lowestBit(mask)];
      if (!cluesAround[spot] && 1 - scene.risk(spot) > this.guesses.second && !scene.nooks.includes(spot))
        this.#offer(scene, spot);
    }
  }

  /** Enters a guess, unless it could teach nothing. */
  #offer(scene: Scene, spot: number): boolean {
    assess(scene, spot, prospect);
    if (prospect.dead && !prospect.linked) return false;
    this.guesses.offer(appealOf(prospect), prospect);
    return true;
  }
}

/** Whether every cell that sees just one of the two is a mine. */
function areTwins(scene: Scene, a: number, b: number): boolean {
  const { steps, unknownAround } = scene.knowledge;
  for (let turn = 0; turn < 2; turn++) {
    const spot = turn ? a : b;
    const twin = a + b - spot;
    for (let mask = unknownAround[spot]; mask; mask &= mask - 1) {
      const other = spot + steps[lowestBit(mask)];
      if (other !== twin && scene.risk(other) < 1 && !steps.includes(other - twin)) return false;
    }
  }
  return true;
}
