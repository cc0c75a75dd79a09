import { GameError, show } from '../core/error';
import type { Parsed, Tagged } from '../core/game';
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
    if (words.length === 0) return { ok: false, reason: 'empty', message: 'Type a command, or "help" for the list.' };

    const meaning = book.get(words.join(' '))?.[1];
    if (typeof meaning === 'string') return { ok: false, reason: 'incomplete', message: meaning };
    if (meaning) return { ok: true, command: { ...meaning } };

    const stranger = words.find((word) => !vocabulary.has(word));
    const reason = stranger === undefined ? 'unknown-command' : 'unknown-word';
    const trouble =
      stranger === undefined ? "I can't make sense of that." : `I don't know the word ${show(stranger, 40)}.`;
    const [nearest, nearestMeaning] = book.get(suggest(words, book.keys()) ?? '') ?? [];
    if (!nearest) return { ok: false, reason, message: `${trouble} Type "help" for the commands.` };
    const message = `${trouble} Did you mean "${nearest}"?`;
    return typeof nearestMeaning === 'string'
      ? { ok: false, reason, message }
      : { ok: false, reason, message, suggestion: nearest };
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
