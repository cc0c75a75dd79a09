import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { checkSides, type Rng } from './dice';
import { GameError, show } from './error';

// Stored logs are verified against these rolls, so nothing here may change what a seed gives.

type Words = readonly [number, number, number, number];

/**
 * Makes an `Rng` from a seed. The same seed gives the same rolls in every release.
 * @param seed - A non-empty string or a safe integer. `42` and `'42'` are the same seed.
 * @returns A function from a turn to that turn's dice. It has no state to keep or save.
 * @throws `GameError` with the code `invalid-seed`.
 * @example
 * ```ts
 * import { seeded } from 'wumpus-cauldron';
 *
 * const rng = seeded(42);
 * console.log(rng(1)(6) === rng(1)(6)); // => true
 * ```
 */
export function seeded(seed: string | number): Rng {
  const text = seedText(seed);
  // The hash starts from the length, and the first fractional bits of the square roots of 2, 3 and 5.
  let hash: Words = [text.length, 0x6a09e667, 0xbb67ae85, 0x3c6ef372];
  for (let i = 0; i < text.length; i++) hash = absorb(hash, text.charCodeAt(i));
  return (turn) => {
    if (!Number.isSafeInteger(turn) || turn < 0) {
      throw new GameError('invalid-rng', `a turn is a whole number, 0 or more, not ${show(turn)}`);
    }
    const generator = xoroshiro128plusFromState(absorb(absorb(hash, turn / 2 ** 32), turn));
    return (sides) => uniformInt(generator, 0, checkSides(sides) - 1);
  };
}

/**
 * Makes a seed that cannot be guessed, from 80 bits of Web Crypto.
 * @returns A string such as `k3vq-8wzt-m0ha-5xrd`. It has no `i`, `l`, `o` or `u`, so it is easy to read out.
 */
export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const letters = Array.from(bytes, (byte) => '0123456789abcdefghjkmnpqrstvwxyz'[byte % 32]);
  return letters.join('').replace(/.{4}(?=.)/g, '$&-');
}

/** Checks a seed, and returns it as a log stores it. */
export function seedText(seed: string | number): string {
  if (typeof seed === 'string' ? seed !== '' : Number.isSafeInteger(seed)) return String(seed);
  throw new GameError('invalid-seed', `a seed is a non-empty string or a safe integer, not ${show(seed)}`);
}

/** Mixes 32 bits into all 128 of a hash, by four of ChaCha's quarter rounds and a feed-forward. */
function absorb(hash: Words, input: number): Words {
  let [a, b, c, d] = hash;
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
