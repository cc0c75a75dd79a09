// A line of several commands. None is played until each has been read, so a wrong cut cannot be half obeyed.

import { incomplete, notUnderstood, unclear } from './complaints';
import type { Lexicon } from './lexicon';
import { isWhole, phrasesOf, readSentence, type Sentence } from './sentence';
import type { Step } from './steps';
import { isOneOf } from './verbs';
import { isAll, type Words, wordsOf } from './words';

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
  // These read as commands, but take back the one before: `north, wait, south` and `drop all, leave the leg`.
  const [first, ...rest] = wordsOf(after);
  if (first === 'wait') return rest.length === 0 && separator.trim() === ',';
  const isItem = (word: string): boolean => lexicon.match([word], lexicon.items).length > 0;
  return /^(leave|stick|hold)$/.test(first ?? '') && rest.some(isItem) && wordsOf(start).some((word) => isAll([word]));
}

/** The complaint about a part of a line, unless it is a command wherever the player may stand. */
export function flawIn(lexicon: Lexicon, sentence: Sentence | undefined, words: Words): Step[] {
  const isSpoken = (topic: Words): boolean =>
    !!lexicon.passwordIn(topic) || topic.every((word) => /^["“]/.test(word) || lexicon.knows(word));
  if (!sentence?.verb || !phrasesOf(sentence).every(lexicon.isNoun) || !isSpoken(sentence.topic))
    return [notUnderstood(lexicon, words, [...lexicon.items, ...lexicon.scenery])];
  if (!isWhole(sentence)) return [incomplete('It needs more words.')];
  const isSecondThought =
    sentence.objects.length === 0 && isOneOf(sentence.verb, 'yes', 'no', 'sorry', 'curse', 'stop');
  return isSecondThought ? [unclear('Say just what you want to do.')] : [];
}
