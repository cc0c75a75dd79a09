// Reads words as one command. It needs only the world's vocabulary, and knows nothing of where the player stands.

import { type Meaning, questions, type Row, verbless } from './grammar';
import type { Lexicon } from './lexicon';
import { fitting, type Slots } from './slots';
import { verbs } from './verbs';
import { courtesies, prepositions, type Words } from './words';

export interface Sentence extends Slots {
  /** The verb's main word. */
  readonly verb: string;
  /** The verb as it was typed, such as `pick up`. */
  readonly typed: string;
  /** Those of the rows that it fits, in the grammar's order. */
  readonly meanings: readonly Meaning[];
}

/** One way to read the verb, with the words that are left. */
interface Head extends Pick<Sentence, 'verb' | 'typed'> {
  readonly rest: Words;
  readonly rows?: readonly Row[];
}

/** A longer line is not read. The longest list of items that a world can have is shorter. */
export const MAX_WORDS = 1000;

/** Reads a command, or the start of one. It returns `undefined` if the words fit no row. */
export function readSentence(lexicon: Lexicon, words: Words): Sentence | undefined {
  if (words.length === 0 || words.length > MAX_WORDS) return undefined;
  let unfinished: Sentence | undefined;
  for (const head of headsOf(lexicon, words)) {
    const sentence = readAfter(lexicon, head);
    if (sentence && isWhole(sentence)) return sentence;
    unfinished ??= sentence;
  }
  return unfinished;
}

/** Whether a sentence may be a command as it stands. Otherwise it needs more words. */
export function isWhole({ meanings }: Sentence): boolean {
  return meanings.some((meaning) => !questions.some((question) => question === meaning));
}

/** The noun phrases of a sentence. */
export function phrasesOf({ objects, exceptions, target }: Slots): Words[] {
  return [...objects, ...exceptions, ...(target ? [target] : [])];
}

function readAfter(lexicon: Lexicon, { verb, typed, rest, rows = lexicon.rowsOf(verb) }: Head): Sentence | undefined {
  const slotsOf = fitting(lexicon, rest);
  const readings: { slots: Slots; meanings: Meaning[]; key: string }[] = [];
  for (const [form, ...meanings] of rows) {
    for (const slots of slotsOf(form))
      readings.push({ slots, meanings, key: JSON.stringify([phrasesOf(slots), slots.direction, slots.topic]) });
  }
  // Where words can be parted in several ways, as in `give witches eye`, the first way that names real things counts.
  const isSure = readings.every(({ key }) => key === readings[0]?.key);
  const best = readings.find(({ slots }) => isSure || phrasesOf(slots).every(lexicon.isNoun)) ?? readings[0];
  if (!best) return undefined;
  const meanings = new Set(readings.flatMap(({ key, meanings }) => (key === best.key ? meanings : [])));
  const { target, preposition } = best.slots;
  // To put one thing with another only sets them side by side. A synonym such as `stuff` or `escape` may take a tool.
  if (/^(put|place|drop|leave) (with|at)$/.test(`${typed} ${preposition}`)) meanings.delete('act');
  return { ...best.slots, preposition: preposition || (target ? 'to' : ''), verb, typed, meanings: [...meanings] };
}

/** The ways to read the verb, the likeliest first. */
function* headsOf(lexicon: Lexicon, line: Words): Generator<Head> {
  const words = withoutPreamble(lexicon, line);
  const heads = lexicon.verbsAt(words, 0).map(({ verb, typed, end }) => ({ verb, typed, rest: words.slice(end) }));
  // An item may be called `up`, or `inventory`.
  yield* heads.filter(({ verb, rest }) => verb === 'take' && lexicon.isName(rest));
  for (const head of heads) yield* separated(lexicon, head);
  for (const head of heads) {
    yield head;
    if (withObject(head) !== head.verb) yield { ...head, verb: withObject(head) };
  }
  for (const [verb, ...row] of verbless) yield { verb, typed: verb, rest: words, rows: [row] };
}

/** A command may begin with `please`, and its verb may follow `I`, `I want to` or `let's`. */
function withoutPreamble(lexicon: Lexicon, words: Words): Words {
  const [subject] = /^(i( want to| will)?|lets) /.exec(words.slice(0, 4).join(' ')) ?? [];
  const verbAt = subject ? subject.split(' ').length - 1 : 0;
  const isSubject = subject && lexicon.verbsAt(words, verbAt).length > 0;
  const start = isSubject ? verbAt : Number(words.length > 1 && courtesies.has(words[0] ?? ''));
  return start > 0 ? withoutPreamble(lexicon, words.slice(start)) : words;
}

/** A verb's last word may follow its object: `pick it up`, `pry the chest open with it`. */
function* separated(lexicon: Lexicon, { typed, rest }: Head): Generator<Head> {
  for (const [i, word] of rest.entries()) {
    if (i === 0 || /^(get|go)$/.test(typed) || !/^(up|down|open|on|off|out|over|together|say)$/.test(word)) continue;
    const after = rest.slice(i + 1).find((other) => !courtesies.has(other) && other !== ',');
    const mayEnd = !after || (/^(up|open|over)$/.test(word) && prepositions.has(after));
    const [phrasal] = mayEnd ? lexicon.verbsAt([...typed.split(' '), word], 0) : [];
    if (phrasal?.typed === `${typed} ${word}`) yield { ...phrasal, rest: rest.filter((_, j) => j !== i) };
  }
}

/** `look` and `go` take no object. With one, they are other verbs: `look wing`, `go in hut`, `move chair`. */
function withObject({ verb, typed, rest: [next = ''] }: Head): string {
  if (verb === 'look') return /^(under|underneath|beneath|behind)$/.test(next) ? 'search' : 'examine';
  if (verb !== 'go' && verb !== 'back') return verb;
  if (/^(in|into|inside)$/.test(next)) return 'enter';
  if (/^(away|from)$/.test(next)) return 'leave';
  if (/^(up|down)$/.test(next)) return 'climb';
  return typed === 'move' && !prepositions.has(next) ? 'push' : 'approach';
}

/** Whether the player typed a word for going, whatever its object has made of it. */
export function isGoing({ typed }: Pick<Sentence, 'typed'>): boolean {
  return /^(go|back)$/.test(verbs.get(typed) ?? '') && typed !== 'move';
}
