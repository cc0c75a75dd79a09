import { GameError, show } from '../core/error';
import type { Parsed, Tagged } from '../core/game';
import { createFailure } from './failure';
import { suggest } from './suggest';

/**
 * A line that a player may type, or several that mean the same. Its meaning is a command, or a question such as
 * `Take what?` if the line needs more words.
 */
export type Phrase<Command> = readonly [text: string | readonly string[], meaning: Command | string];

/**
 * Makes a forgiving `parse` from a list of phrases. It ignores letter case, spacing, articles, apostrophes and a final
 * full stop. It answers a typo with a suggestion, and never acts on one.
 *
 * @param phrases - Each line that may be typed, with its meaning. Of two that read alike, the first counts.
 * @returns A function for the `parse` of a game's rules. It throws `'invalid-command'` if it is not given a string.
 * @example
 * ```ts
 * import { createParser } from 'wumpus-cauldron';
 *
 * const parse = createParser([
 *   [['ring bell', 'pull rope'], { type: 'ring' }],
 *   ['ring', 'Ring what?'],
 * ]);
 * console.log(JSON.stringify(parse('Ring the bell.'))); // => {"ok":true,"command":{"type":"ring"}}
 * const typo = parse('rign bell');
 * if (!typo.ok) console.log(typo.message); // => I don't know the word "rign". Did you mean "ring bell"?
 * ```
 */
export function createParser<const Command extends Tagged>(
  phrases: Iterable<Phrase<Command>>,
): (text: string) => Parsed<Command> {
  const book = new Map<string, readonly [text: string, meaning: Command | string]>();
  for (const [texts, meaning] of phrases) {
    for (const text of [texts].flat()) {
      const key = wordsOf(text).join(' ');
      if (!book.has(key)) book.set(key, [text, meaning]);
    }
  }
  const vocabulary = new Set([...book.keys()].flatMap((key) => key.split(' ')));

  return (text) => {
    if (typeof text !== 'string') throw new GameError('invalid-command', `parse needs a string, not ${show(text)}`);
    const words = wordsOf(text);
    if (words.length === 0) return createFailure('empty', (say) => say.emptyLine);

    const meaning = book.get(words.join(' '))?.[1];
    if (typeof meaning === 'string') return { ok: false, reason: 'incomplete', message: meaning };
    if (meaning) return { ok: true, command: { ...meaning } };

    const unknown = words.find((word) => !vocabulary.has(word));
    const [nearest, nearestMeaning] = book.get(suggest(words, book.keys()) ?? '') ?? [];
    return createFailure(
      unknown === undefined ? 'unknown-command' : 'unknown-word',
      (say) => {
        const problem = unknown === undefined ? say.notUnderstood : say.unknownWord(show(unknown, 40));
        return `${problem} ${nearest ? say.didYouMean(nearest) : say.seeHelp}`;
      },
      typeof nearestMeaning === 'string' ? undefined : nearest,
    );
  };
}

function wordsOf(text: string): string[] {
  const words = text
    .normalize()
    .toLowerCase()
    .replace(/['‘’ʼ`]/g, '')
    .trimEnd()
    .replace(/[.!]$/, '')
    .split(/\s+/)
    .filter((word) => word !== '');
  // The last word is never an article, so a game may use the key `a`.
  return words.filter((word, i) => i === words.length - 1 || !/^(the|an?|some)$/.test(word));
}
