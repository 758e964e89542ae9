import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

type Generator = ReturnType<typeof xoroshiro128plusFromState>;

/**
 * A seeded random stream, the same in Node and browsers. Stored games replay from it, so the hash, the
 * generator and the way a draw is cut to size are frozen, and pinned by golden tests.
 */
export class Random {
  #generator: Generator;

  /** Labels give one seed many independent streams, such as one for each wave. */
  constructor(seed: string, ...labels: readonly (string | number)[]) {
    this.#generator = xoroshiro128plusFromState(hash([seed.normalize('NFC'), ...labels].join('\0')));
  }

  /** A whole number from 0 to `bound` − 1, each equally likely. */
  below(bound: number): number {
    return uniformInt(this.#generator, 0, bound - 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Returns a function that winds the stream back to this moment. */
  mark(): () => void {
    const state = this.#generator.getState();
    return () => {
      this.#generator = xoroshiro128plusFromState(state);
    };
  }
}

/** Spreads text over 128 bits: four lanes, each stirred with MurmurHash3's finaliser after every code unit. */
function hash(text: string): number[] {
  const lanes = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6];
  for (let i = 0; i <= text.length; i++) {
    let carry = i < text.length ? text.charCodeAt(i) : ~text.length;
    for (let lane = 0; lane < 4; lane++) {
      carry = fmix32((lanes[lane] ^ carry) + lanes[(lane + 3) % 4] + 0x9e3779b9);
      lanes[lane] = carry;
    }
  }
  return lanes;
}

function fmix32(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
