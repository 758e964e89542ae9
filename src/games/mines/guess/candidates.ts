import type { FiftyFifties } from './fifty-fifty.ts';
import { appealOf, assess, Prospect } from './prospect.ts';
import { TIE } from './safest.ts';
import type { Scene } from './scene.ts';

export interface Scored {
  readonly spot: number;
  readonly score: number;
}

const prospect = new Prospect();

/** Up to `count` guesses that look best at first sight, best first. Cells that can teach nothing are left for last. */
export function candidatesOf(
  scene: Scene,
  spots: readonly number[],
  fiftyFifties: FiftyFifties,
  count: number,
): number[] {
  const best: Scored[] = [];
  for (const spot of spots) {
    const relief = fiftyFifties.relief(spot);
    const bar = best.length < count ? 0 : best[count - 1].score + TIE;
    if ((1 - scene.risk(spot)) * relief <= bar) continue;
    assess(scene, spot, prospect);
    const score = appealOf(prospect) * relief;
    if (score <= bar || (prospect.dead && !prospect.linked)) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && best[place - 1].score + TIE < score; place--) best[place] = best[place - 1];
    best[place] = { spot, score };
  }
  return best.map(({ spot }) => spot);
}

/** The safe cell that promises to teach the most, if any can teach something. */
export function bestSafeCell(scene: Scene, spots: readonly number[]): number | undefined {
  let best: number | undefined;
  let most = -1;
  for (const spot of spots) {
    if (scene.risk(spot) > 0) continue;
    assess(scene, spot, prospect);
    if (prospect.dead || prospect.promise <= most) continue;
    best = spot;
    most = prospect.promise;
  }
  return best;
}
