import type { Rng } from './dice';
import { GameError, show } from './error';
import { sha256Rng, xoroshiroRng } from './generators';

/** A seed that begins with this rolls by SHA-256. Any text may follow it. */
export const SECURE_PREFIX = 'dice256-';

/**
 * Makes an `Rng` from a seed. The same seed gives the same rolls in every release.
 *
 * A seed that begins with `dice256-`, as those of `randomSeed` do, rolls by SHA-256, so no roll can be worked out from
 * others. Any other seed rolls by a faster generator, which suits tests and shared puzzles but keeps no secret.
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
  const rng = text.startsWith(SECURE_PREFIX) ? sha256Rng(text) : xoroshiroRng(text);
  return (turn) => {
    if (!Number.isSafeInteger(turn) || turn < 0) {
      throw new GameError('invalid-rng', `a turn is a whole number, 0 or more, not ${show(turn)}`);
    }
    return rng(turn);
  };
}

/**
 * Makes a seed that cannot be guessed, from 80 bits of Web Crypto. Nor can its rolls be predicted from each other.
 * @returns A string such as `dice256-k3vq-8wzt-m0ha-5xrd`. Its random part has no `i`, `l`, `o` or `u`.
 */
export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const letters = Array.from(bytes, (byte) => '0123456789abcdefghjkmnpqrstvwxyz'[byte % 32]);
  return SECURE_PREFIX + letters.join('').replace(/.{4}(?=.)/g, '$&-');
}

/** Checks a seed, and returns it as a log stores it. */
export function seedText(seed: string | number): string {
  if (typeof seed === 'string' ? seed !== '' : Number.isSafeInteger(seed)) return String(seed);
  throw new GameError('invalid-seed', `a seed is a non-empty string or a safe integer, not ${show(seed)}`);
}
