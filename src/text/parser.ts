import { GameError, show } from '../core/error';
import type { Parsed, Tagged } from '../core/game';
import { createFailure } from './failure';
import { suggest } from './suggest';

/** A line that a player may type, or several, with its command, or with a question such as `Take what?` if it needs more words. */
export type Phrase<Command> = readonly [text: string | readonly string[], meaning: Command | string];

/**
 * A forgiving `parse` from a list of phrases. It ignores letter case, spacing, articles, apostrophes and a final
 * full stop, and it answers a typo with a suggestion. Of two phrases that read alike, the first counts.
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
