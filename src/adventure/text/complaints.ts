// What is said about a line that is not understood.
import { createParser, type Parsed, type Question } from '../../define/index';
import { allDirections } from '../atlas';
import type { Lexicon } from './lexicon';
import { namesOf, type Thing } from './nouns';
import type { Place } from './place';
import { phrasesOf, readSentence, type Sentence } from './sentence';
import type { Step } from './steps';
import { isAll, isJoint, type Words, wordsOf } from './words';

type Failure = Extract<Parsed<never>, { ok: false }>;

const MAX_MENDED_WORDS = 10;

export const incomplete = (message: string): Failure => ({ ok: false, reason: 'incomplete', message });
export const unclear = (message: string): Failure => ({ ok: false, reason: 'unknown-command', message });

/** The words that go before and after the answer to a question. */
export type Gap = { readonly before: Words; readonly after: Words };

/** Why a sentence cannot be carried out as it stands. */
export interface Obstacle {
  readonly step: Step;
  readonly gap?: Gap;
  readonly question?: Question;
}

export function ask(text: string, before: Words, after: Words = []): Obstacle {
  const question = { text, start: after.length > 0 ? '' : lineOf(before) };
  return { step: incomplete(text), gap: { before, after }, question };
}

const lineOf = (words: Words): string => words.join(' ').replace(/ (?=[,.;])/g, '');

/** The complaint about words that make no command here. */
export function puzzled({ lexicon, atHand, scenery }: Place, words: Words): Obstacle {
  return { step: notUnderstood(lexicon, words, [...atHand, ...scenery, ...lexicon.items]) };
}

/** Names the first unknown word. If mending typos gives a sentence about `things` that `works`, it suggests that. */
export function notUnderstood(
  lexicon: Lexicon,
  words: Words,
  things: readonly Thing[],
  works: (sentence: Sentence) => boolean = () => true,
): Failure {
  if (words.length === 0) return stockComplaint('');
  const item = lexicon.match(words, things).find(({ id }) => id);
  if (item) return incomplete(`Say what to do with it, as in "take ${item.id}".`);
  const unknown = words.find((word) => !lexicon.knows(word));
  if (!unknown) return unclear('I can\'t make sense of that. Type "help" for the commands.');

  const mended = words.length > MAX_MENDED_WORDS ? words : mendTypos(lexicon, words, things);
  const sentence = mended.every(lexicon.knows) ? readSentence(lexicon, mended) : undefined;
  const fits = (phrase: Words): boolean => isAll(phrase) || lexicon.match(phrase, things).length > 0;
  const isChain = !sentence && mended.some(isJoint) && mended.every(lexicon.knows);
  const isMended = isChain || (sentence?.verb && works(sentence) && phrasesOf(sentence).every(fits));
  return isMended ? stockComplaint(lineOf(words), [lineOf(mended)]) : stockComplaint(unknown);
}

/**
 * The library's own complaint about some text, which a game's `messages` can translate. It suggests the nearest of the
 * `known` lines, as in `I don't know the word "wnig". Did you mean "drop wing"?`
 */
function stockComplaint(text: string, known: readonly string[] = []): Failure {
  const parsed = createParser([[known, { type: 'known' }]])(text);
  return parsed.ok ? unclear("I can't make sense of that.") : parsed;
}

/** Replaces each unknown word by the nearest that could stand there. Directions come first, and so win a tie. */
function mendTypos(lexicon: Lexicon, words: Words, things: readonly Thing[]): Words {
  const openers = ['take', 'drop', ...lexicon.verbWords];
  const nouns = ['all', 'except', ...things.flatMap(namesOf).flatMap(wordsOf)];
  const nearest = (word: string, i: number): string =>
    stockComplaint(word, [...allDirections, ...(i > 0 ? nouns : []), ...(isJoint(words[i - 1] ?? ',') ? openers : [])])
      .suggestion ?? word;
  return words.map((word, i) => (lexicon.knows(word) ? word : nearest(word, i)));
}
