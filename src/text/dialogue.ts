import type { AnyGame } from '../core/game';

// `game.parse` wraps the parser of the rules, and carries it under this key. The key is registered, so that this
// works between the ESM and CommonJS builds.
const innerKey = Symbol.for('wumpus-cauldron.parse');

const innermost = (parse: unknown): unknown => Object(parse)[innerKey] ?? parse;

/** Records that `wrapper` reads the same language as `inner`, and returns it. */
export function wrapping<Parse>(inner: unknown, wrapper: Parse): Parse {
  return Object.defineProperty(wrapper, innerKey, { value: innermost(inner) });
}

/** Returns a game's dialogue, unless the game's parser has been replaced since the dialogue was written. */
export function dialogueOf({ parse, rules: { dialogue } }: AnyGame): AnyGame['rules']['dialogue'] {
  return dialogue && innermost(dialogue.parse) === innermost(parse) ? dialogue : undefined;
}
