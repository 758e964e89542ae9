import { BIT_COUNT, lowestBit } from '../solver/knowledge.ts';
import type { RegionCounts } from '../solver/path-counts.ts';

/** Lists every layout of some regions and interior cells with exactly `mines` mines, as its mines' padded indices. */
export function listLayouts(
  regionCounts: readonly RegionCounts[],
  interior: readonly number[],
  mines: number,
): number[][] {
  const layouts: number[][] = [];
  const laid: number[] = [];
  // What the regions from each one on, and the interior, can hold.
  const fewestFrom = new Array<number>(regionCounts.length + 1).fill(0);
  const mostFrom = new Array<number>(regionCounts.length + 1).fill(interior.length);
  for (let i = regionCounts.length - 1; i >= 0; i--) {
    fewestFrom[i] = fewestFrom[i + 1] + regionCounts[i].fewest;
    mostFrom[i] = mostFrom[i + 1] + regionCounts[i].fewest + regionCounts[i].ways.length - 1;
  }

  const fillInterior = (from: number): void => {
    if (laid.length === mines) layouts.push(laid.slice());
    for (let i = from; laid.length < mines && interior.length - i >= mines - laid.length; i++) {
      laid.push(interior[i]);
      fillInterior(i + 1);
      laid.pop();
    }
  };

  const enter = (region: number): void => {
    if (region === regionCounts.length) fillInterior(0);
    else walk(region, 0, regionCounts[region].start);
  };

  const walk = (region: number, layer: number, node: number): void => {
    const { boxes, edges, layers, fewest, most } = regionCounts[region].paths;
    const left = mines - laid.length;
    if (
      most[node] < 0 ||
      left < fewest[node] + fewestFrom[region + 1] ||
      left > most[node] + mostFrom[region + 1]
    )
      return;
    if (layer === boxes.length) {
      enter(region + 1);
      return;
    }
    const { indices } = boxes[layer];
    for (let edge = layers[layer]; edge < layers[layer + 1]; edge += 3) {
      if (edges[edge] !== node) continue;
      for (let subset = 0; subset < 1 << indices.length; subset++) {
        if (BIT_COUNT[subset] !== edges[edge + 2]) continue;
        for (let mask = subset; mask; mask &= mask - 1) laid.push(indices[lowestBit(mask)]);
        walk(region, layer + 1, edges[edge + 1]);
        for (let mask = subset; mask; mask &= mask - 1) laid.pop();
      }
    }
  };

  enter(0);
  return layouts;
}
