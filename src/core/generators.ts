// The two ways in which a seed gives rolls. Stored logs are verified against them, so neither may ever change.
import { sha256 } from '@noble/hashes/sha2.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { checkSides, type Rng } from './dice';

/**
 * Rolls that tell nothing of each other. The key is the SHA-256 of the seed in UTF-16LE. A turn's bytes are the SHA-256 of
 * the key, the turn and a counter from 0, each number in eight bytes, big-endian. A roll is the low 53 bits of the next
 * eight bytes, modulo the sides. It is taken again if it falls in the last, incomplete run of sides.
 */
export function sha256Rng(seed: string): Rng {
  const text = new DataView(new ArrayBuffer(seed.length * 2));
  for (let i = 0; i < seed.length; i++) text.setUint16(i * 2, seed.charCodeAt(i), true);
  const input = new Uint8Array(48);
  input.set(sha256(new Uint8Array(text.buffer)));

  return (turn) => {
    let block: Uint8Array;
    let used = 0;
    function next(): number {
      if (used % 4 === 0) block = sha256(write(write(input, 32, turn), 40, used / 4));
      return read(block, (used++ % 4) * 8);
    }
    return (sides) => {
      const limit = 2 ** 53 - (2 ** 53 % checkSides(sides));
      let bits = next();
      while (bits >= limit) bits = next();
      return bits % sides;
    };
  };
}

/** Writes a safe integer as eight bytes. */
function write(bytes: Uint8Array, at: number, value: number): Uint8Array {
  for (let i = 7, rest = value; i >= 0; i--, rest = Math.floor(rest / 256)) bytes[at + i] = rest % 256;
  return bytes;
}

/** Reads the low 53 bits of eight bytes. */
function read(bytes: Uint8Array, at: number): number {
  let value = (bytes[at + 1] as number) % 32;
  for (let i = 2; i < 8; i++) value = value * 256 + (bytes[at + i] as number);
  return value;
}

type Words = readonly [number, number, number, number];

/** Faster rolls, by xoroshiro128+. Enough of one turn's rolls give away the rest of that turn. */
export function xoroshiroRng(seed: string): Rng {
  // The hash starts from the length, and the first fractional bits of the square roots of 2, 3 and 5.
  let hash: Words = [seed.length, 0x6a09e667, 0xbb67ae85, 0x3c6ef372];
  for (let i = 0; i < seed.length; i++) hash = absorb(hash, seed.charCodeAt(i));
  const early = absorb(hash, 0);
  return (turn) => {
    const generator = xoroshiro128plusFromState(absorb(turn < 2 ** 32 ? early : absorb(hash, turn / 2 ** 32), turn));
    return (sides) => uniformInt(generator, 0, checkSides(sides) - 1);
  };
}

/** Mixes 32 bits into all 128 of a hash, by four of ChaCha's quarter rounds and a feed-forward. */
function absorb(hash: Words, input: number): Words {
  let { 0: a, 1: b, 2: c, 3: d } = hash;
  a ^= input;
  for (let round = 0; round < 4; round++) {
    a = (a + b) | 0;
    d = rotate(d ^ a, 16);
    c = (c + d) | 0;
    b = rotate(b ^ c, 12);
    a = (a + b) | 0;
    d = rotate(d ^ a, 8);
    c = (c + d) | 0;
    b = rotate(b ^ c, 7);
  }
  return [(a + hash[0]) | 0, (b + hash[1]) | 0, (c + hash[2]) | 0, (d + hash[3]) | 0];
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
