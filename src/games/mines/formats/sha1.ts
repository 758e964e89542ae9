const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));

/**
 * SHA-1 (FIPS 180-4) of `head` followed by any tail, with the work on `head` done once. The browser's own SHA-1
 * is asynchronous, and missing on pages served over plain HTTP.
 */
export function sha1After(head: Uint8Array): (tail: Uint8Array) => Uint8Array {
  const whole = head.length - (head.length % 64);
  const begun = Int32Array.of(0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0);
  absorb(begun, head.subarray(0, whole));
  return (tail) => {
    const length = head.length - whole + tail.length;
    const padded = new Uint8Array(Math.ceil((length + 9) / 64) * 64);
    padded.set(head.subarray(whole));
    padded.set(tail, head.length - whole);
    padded[length] = 0x80;
    new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt((whole + length) * 8));
    const state = begun.slice();
    absorb(state, padded);
    return new Uint8Array(20).map((_, at) => state[at >> 2] >>> (24 - 8 * (at & 3)));
  };
}

function absorb(state: Int32Array, blocks: Uint8Array): void {
  const view = new DataView(blocks.buffer, blocks.byteOffset, blocks.length);
  const words = new Int32Array(80);
  for (let block = 0; block < blocks.length; block += 64) {
    for (let i = 0; i < 16; i++) words[i] = view.getInt32(block + 4 * i);
    compress(state, words);
  }
}

function compress(state: Int32Array, words: Int32Array): void {
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  let e = state[4];
  for (let i = 0; i < 80; i++) {
    if (i >= 16) words[i] = rotate(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
    let mixed: number;
    if (i < 20) mixed = ((b & c) | (~b & d)) + 0x5a827999;
    else if (i < 40) mixed = (b ^ c ^ d) + 0x6ed9eba1;
    else if (i < 60) mixed = ((b & c) | (b & d) | (c & d)) + (0x8f1bbcdc | 0);
    else mixed = (b ^ c ^ d) + (0xca62c1d6 | 0);
    const next = (rotate(a, 5) + mixed + e + words[i]) | 0;
    e = d;
    d = c;
    c = rotate(b, 30);
    b = a;
    a = next;
  }
  state[0] += a;
  state[1] += b;
  state[2] += c;
  state[3] += d;
  state[4] += e;
}
