// What is said about a line that is not understood.
import { createParser, type Parsed } from '../../define/index';
import { allDirections } from '../atlas';
import { isAll, isPronoun, parseSentence } from './grammar';
import { type Nouns, namesOf, type Thing } from './nouns';
import { verbs } from './verbs';
import { directionOf, functionWords, type Words, wordsOf } from './words';

export type Failure = Extract<Parsed<never>, { ok: false }>;

/** A longer line is not read. The longest list of items that a world can have is shorter. */
export const MAX_WORDS = 1000;

export const incomplete = (message: string): Failure => ({ ok: false, reason: 'incomplete', message });
export const unclear = (message: string): Failure => ({ ok: false, reason: 'unknown-command', message });

const verbWords = new Set([...verbs.keys()].flatMap((verb) => verb.split(' ')));

/** The first word that means nothing in this world. */
export function unknownWordIn(nouns: Nouns, words: Words): string | undefined {
  return words.find((word) => !isKnown(nouns, word));
}

function isKnown(nouns: Nouns, word: string): boolean {
  const isGrammar = functionWords.has(word) || verbWords.has(word) || isAll([word]) || isPronoun([word]);
  return isGrammar || directionOf([word]) !== undefined || nouns.knows(word);
}

/** Names the first unknown word. If mending typos gives a sentence about `things`, it suggests that. */
export function notUnderstood(nouns: Nouns, words: Words, things: readonly Thing[]): Failure {
  const named = nouns.match(words, things).find(({ id }) => id);
  if (named) return incomplete(`Say what to do with it, as in "take ${named.id}".`);

  const mend = (word: string, vocabulary: readonly string[]): string => {
    const parsed = createParser(vocabulary.map((known) => [known, { type: known }]))(word);
    return parsed.ok ? word : (parsed.suggestion ?? word);
  };
  const firstWords = [...allDirections, 'take', ...verbWords];
  const laterWords = [...allDirections, 'all', ...things.flatMap(namesOf).flatMap(wordsOf)];
  const known = words.filter((word) => isKnown(nouns, word));
  const mended =
    words.length > 10
      ? words
      : words.map((word, i) => (known.includes(word) ? word : mend(word, i ? laterWords : firstWords)));
  const sentence = unknownWordIn(nouns, mended) ? undefined : parseSentence(mended, (name) => !!nouns.itemNamed(name));
  const fits = (phrase: Words): boolean => isAll(phrase) || nouns.match(phrase, things).length > 0;
  const isMended = known.length < words.length && sentence && [...sentence.objects, ...sentence.targets].every(fits);

  // A parser that knows only these words, and this one line, gives the library's own complaint.
  const vocabulary = [...known, ...known, '?', '?'].join(' ');
  const complain = createParser([[vocabulary, ''], ...(isMended ? [[mended.join(' '), { type: '' }] as const] : [])]);
  const complaint = complain(words.join(' '));
  return complaint.ok ? unclear("I can't make sense of that.") : complaint;
}
