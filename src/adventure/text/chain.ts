// A line of several commands. None is played until each has been read, so a wrong cut cannot be half obeyed.

import { incomplete, notUnderstood, unclear } from './complaints';
import type { Lexicon } from './lexicon';
import { isWhole, phrasesOf, readSentence, type Sentence } from './sentence';
import type { Step } from './steps';
import { isOneOf } from './verbs';
import { isAll, isPlacing, limiters, type Words, wordsOf } from './words';

/** The middle of a long list makes no difference, and reading it at each separator would take quadratic time. */
function withoutMiddle(command: string): string {
  return command.replace(/^(.{40}.*?)(?:,| and ).*(,| and )/is, '$1$2');
}

/** Whether what follows a separator is speech. Speech that would take in a command takes in a request too. */
export function isQuoted(lexicon: Lexicon, before: string, separator: string): boolean {
  return readSentence(lexicon, wordsOf(`${withoutMiddle(before)}${separator}look`))?.topic.at(-1) === 'look';
}

/** Whether what follows a separator belongs to the command before it. */
export function isOneCommand(lexicon: Lexicon, before: string, separator: string, after: string): boolean {
  const start = withoutMiddle(before);
  const words = wordsOf(start + separator + after);
  if (lexicon.passwordIn(words) || readSentence(lexicon, words)) return true;
  return takesBack(lexicon, wordsOf(start), separator.trim(), wordsOf(after));
}

/**
 * Whether two pieces that read as commands are a change of mind: `north, wait, south`, `drop all, just drop the leg` or
 * `drop all, leave the leg`. They are kept together, and so fit no row.
 */
function takesBack(lexicon: Lexicon, before: Words, separator: string, after: Words): boolean {
  if (separator === ',' && [before, after].some((piece) => piece.join() === 'wait')) return true;
  const [first = '', ...rest] = after;
  if (limiters.has(first)) return !/and|then/i.test(separator);
  const isItem = (word: string): boolean => lexicon.match([word], lexicon.items).length > 0;
  return /^(leave|stick|hold)$/.test(first) && rest.some(isItem) && before.some((word) => isAll([word]));
}

/** The verb as it was typed, if a sentence puts or gives a thing somewhere. */
export function placingIn(sentence: Sentence | undefined): string | undefined {
  const places = sentence?.target && isOneOf(sentence.verb, 'put', 'drop', 'give') && isPlacing(sentence.preposition);
  return places ? sentence.typed : undefined;
}

/** Restores a verb that was not repeated, as in `put wing in pot and leg on floor`. It needs both a thing and a place. */
export function withVerb(lexicon: Lexicon, verb: string | undefined, words: Words): Words {
  if (!verb) return words;
  const whole = [...verb.split(' '), ...words];
  const sentence = readSentence(lexicon, whole);
  return sentence && placingIn(sentence) === verb && phrasesOf(sentence).every(lexicon.isNoun) ? whole : words;
}

/** The complaint about a part of a line, unless it is a command wherever the player may stand. */
export function flawIn(lexicon: Lexicon, sentence: Sentence | undefined, words: Words): Step[] {
  const isSpoken = (topic: Words): boolean =>
    !!lexicon.passwordIn(topic) || topic.every((word) => /^["“]/.test(word) || lexicon.knows(word));
  if (!sentence?.verb || !phrasesOf(sentence).every(lexicon.isNoun) || !isSpoken(sentence.topic))
    return [notUnderstood(lexicon, words, [...lexicon.items, ...lexicon.scenery])];
  if (!isWhole(sentence)) return [incomplete('It needs more words.')];
  return isSecondThought(sentence) ? [unclear('Say just what you want to do.')] : [];
}

/** `sorry` and `never mind`. So are `sorry the leg` and `make that the leg`, unless the world has an action for the verb. */
function isSecondThought({ verb, typed, particle, objects, meanings }: Sentence): boolean {
  if (objects.length === 0) return isOneOf(verb, 'yes', 'no', 'sorry', 'curse', 'stop');
  return /^(sorry|damn|stop|wait|make|try)$/.test(typed) && !particle && !meanings.includes('act');
}
