// The grammar of one command. Every word of it ends up in one of the parts of a `Sentence`.
//
//   command = direction | verb clause { "and" clause } | person "," speech
//   clause  = [particle] [list] [preposition list] ["but" list] [direction | "about" topic]
//   list    = phrase { ("and" | ",") phrase }

import type { Direction } from '../world';
import type { Lexicon } from './lexicon';
import { isHandling, isOneOf, isSpeech, isUttering } from './verbs';
import { articles, courtesies, directionOf, keyOf, prepositions, setOf, type Words } from './words';

export interface Sentence {
  /** The verb's main word. */
  readonly verb: string;
  /** The verb as it was typed, such as `pick up`. */
  readonly typed: string;
  readonly direction?: Direction | undefined;
  /** The prepositions that come before any object, as in `sit on chair`. */
  readonly particle: string;
  readonly objects: readonly Words[];
  /** What follows `but` or `except`. */
  readonly exceptions: readonly Words[];
  readonly preposition: string;
  /** What follows the preposition. */
  readonly targets: readonly Words[];
  /** Words that need name nothing: what is said, or asked about. */
  readonly topic: Words;
  /** The topic tells somebody else what to do. */
  readonly isOrder?: boolean;
  /** The clause that shares this one's verb, as in `put wing in pot and leg on floor`. */
  readonly next?: Sentence;
}

/** The first words of a command, read as a verb. */
interface Head extends Pick<Sentence, 'verb' | 'typed'> {
  readonly rest: Words;
}

const MAX_VERB_WORDS = 3;
const MAX_DIRECTION_WORDS = 4;
const questionWords = setOf('who what where when why how which whether if');
const blank = { particle: '', objects: [], exceptions: [], preposition: '', targets: [], topic: [] };

/** The verbs that may end in a direction, as in `climb ladder down` and `push chair north`. */
const directed = setOf(
  'go climb crawl enter approach cross follow ride jump swim fly push throw turn point dig shoot pull use take',
);

/** Reads a whole command. It returns `undefined` if any word is left over. */
export function parseSentence(all: Words, lexicon: Lexicon): Sentence | undefined {
  const { isName, nameLength } = lexicon;
  const start = all.findIndex((word) => !articles.has(word) && !courtesies.has(word));
  const words = all.slice(Math.max(0, start), all.slice(-2).join('') === ',please' ? -2 : undefined);
  const way = directionOf(words);
  if (way) return { ...blank, verb: 'go', typed: 'go', direction: way };

  const comma = words.indexOf(',');
  if (comma > 0 && lexicon.isPerson(words.slice(0, comma))) return tell(words.slice(0, comma), words.slice(comma + 1));
  const heads = headsOf(words, lexicon);
  // The longest verb counts, unless it would take the first word of a name: an item may be called `up`.
  const head =
    heads.find(({ typed, rest }) => isName(rest) && /^(get|take)$/.test(typed)) ??
    heads.find(({ rest }) => (isName(rest) && !directionOf(rest)) || nameLength(rest, 0) > 1) ??
    heads.at(-1);
  if (!head) return undefined;
  for (const { verb, typed, rest } of heads) {
    const direction = directionOf(rest.filter((word) => !courtesies.has(word)));
    if (direction && isOneOf(verb, 'go', 'look', 'climb', 'crawl'))
      return { ...blank, verb: verb === 'look' ? verb : 'go', typed, direction };
  }
  const { verb, typed, rest } = head;
  // `drop all, witch` is for her to do. After a verb that changes nothing, as in `x king, queen`, the names are a list.
  const last = words.lastIndexOf(',');
  const isDeed = isHandling(verb) || (lexicon.actsOn(verb) && !isSpeech(verb) && verb !== 'examine');
  if (last > 0 && isDeed && lexicon.isPerson(words.slice(last + 1)))
    return tell(words.slice(last + 1), words.slice(0, last));
  if (isOneOf(verb, 'say', 'shout')) return { ...blank, verb, typed, ...speech(rest, lexicon) };
  if (isUttering(verb) && (!lexicon.actsOn(verb) || lexicon.passwordIn(rest)))
    return { ...blank, verb, typed, topic: rest };
  const { direction, others } = splitDirection(head, lexicon);
  const sentence = parseClause({ verb, typed, rest: others }, lexicon);
  return sentence && { ...sentence, direction };

  function tell(person: Words, topic: Words): Sentence {
    return { ...blank, verb: 'tell', typed: 'tell', objects: [person], ...speech(topic, lexicon) };
  }
}

/** Each way to read the first words as a verb, shortest first. */
export function headsOf(words: Words, { verbs }: Lexicon): Head[] {
  return words.slice(0, MAX_VERB_WORDS).flatMap((_, i) => {
    const typed = words.slice(0, i + 1).join(' ');
    const verb = verbs.get(typed);
    return verb ? [{ verb, typed, rest: words.slice(i + 1) }] : [];
  });
}

/** Speech is an order if it is like `north` or `drop all`, rather than a greeting or a question. */
function speech(topic: Words, lexicon: Lexicon): Pick<Sentence, 'topic' | 'isOrder'> {
  const words = topic.filter((word) => word !== ',' && !courtesies.has(word));
  const verb = headsOf(words, lexicon).at(-1)?.verb;
  const isSmallTalk = questionWords.has(words[0] ?? '') || isOneOf(verb, 'talk', 'thank', 'sorry', 'yes', 'no');
  const moves = (word: string): boolean =>
    isOneOf(lexicon.verbs.get(word), 'go', 'take', 'drop', 'put', 'give') || /^(north|south|east|west)/.test(word);
  return { topic, isOrder: (!!verb && !isSmallTalk) || !!directionOf(words.slice(0, 1)) || words.some(moves) };
}

/** Takes the direction off the end of `walk the plank west`, or off the start of `go west along the plank`. */
function splitDirection({ verb, typed, rest }: Head, lexicon: Lexicon): { direction?: Direction; others: Words } {
  const whole = { others: rest };
  const endsInName = rest.some((_, at) => at + lexicon.nameLength(rest, at) === rest.length);
  if (!directed.has(verb) || endsInName) return whole;
  for (let length = Math.min(rest.length, MAX_DIRECTION_WORDS); length > 0; length--) {
    const [others, last] = [rest.slice(0, -length), rest.slice(-length)];
    const direction = directionOf(last);
    if (!direction || courtesies.has(last[0] ?? '')) continue;
    // Only a way can be taken in a direction: in `pick it up` and `pull it out`, the last word belongs to the verb.
    const isHandled = isOneOf(verb, 'pull', 'throw', 'turn', 'push') || (verb === 'take' && typed !== 'take');
    const isParticle = prepositions.has(last.at(-1) ?? '') && (isHandled || lexicon.verbs.has(`${typed} ${last[0]}`));
    return isParticle ? whole : { direction, others };
  }
  const [first = '', second = ''] = rest;
  const direction = prepositions.has(second) && !prepositions.has(first) ? directionOf([first]) : undefined;
  return direction ? { direction, others: rest.slice(1) } : whole;
}

function parseClause({ verb, typed, rest: words }: Head, lexicon: Lexicon): Sentence | undefined {
  const objects: string[][] = [];
  const exceptions: string[][] = [];
  const targets: string[][] = [];
  const particle: string[] = [];
  const preposition: string[] = [];
  const takesTopic = isOneOf(verb, 'ask', 'tell', 'talk', 'set');
  let ending: Partial<Sentence> = {};
  let list = objects;
  // The phrase being read, whether a conjunction has promised another, and where the second target starts.
  let phrase: string[] | undefined;
  let promised = false;
  let secondTarget = 0;

  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    const length = lexicon.nameLength(words, at);
    const inPreposition =
      !phrase && !promised && (list === targets || particle.length > 0) && (word !== 'top' || words[at + 1] === 'of');
    // A question, a quotation, or whatever follows the name in `tell the clerk good night`.
    const isTold = verb === 'tell' && phrase && lexicon.isPerson(phrase) && !isStructural(word, false);
    if (takesTopic && !promised && (isTold || (length === 0 && (questionWords.has(word) || /^["“]/.test(word))))) {
      ending = questionWords.has(word) ? { topic: words.slice(at) } : speech(words.slice(at), lexicon);
      break;
    }
    const endsVerb = phrase && /^(open|together|say)$/.test(word) && lexicon.verbs.has(`${typed} ${word}`);
    if (length > (phrase ? 1 : 0) || !(endsVerb || isStructural(word, inPreposition))) {
      phrase ??= [];
      if (phrase.length === 0) list.push(phrase);
      phrase.push(...words.slice(at, at + (length || 1)));
      at += (length || 1) - 1;
      promised = false;
    } else if (word === 'and' || word === ',') {
      // `hello, witches` has a comma before its object.
      if (at === 0 && word === ',' && verb === 'talk') continue;
      if (list.length === 0) return undefined;
      if (takesTopic && word === ',' && !lexicon.nameLength(words, at + 1)) {
        ending = speech(words.slice(at + 1), lexicon);
        break;
      }
      if (list === targets && targets.length === 1) secondTarget = at + 1;
      [phrase, promised] = [undefined, true];
    } else if (word === 'but' || word === 'except') {
      if (list === exceptions || exceptions.length > 0) return undefined;
      if (words[at + 1] === 'for' || words[at + 1] === 'not') at++;
      [list, phrase, promised] = [exceptions, undefined, true];
    } else if (!courtesies.has(word)) {
      if (promised) return undefined;
      if (targets.length > 0) {
        // The targets after the first were really the objects of another clause.
        const isAnother = list === targets && targets.splice(1).length > 0;
        const next = isAnother && parseClause({ verb, typed, rest: words.slice(secondTarget) }, lexicon);
        if (!next || next.targets.length === 0) return undefined;
        ending = { next };
        break;
      }
      if (at + 1 < words.length && (word === 'about' || (takesTopic && objects.length > 0))) {
        ending = { topic: words.slice(at + 1), isOrder: word === 'to' };
        break;
      }
      (objects.length > 0 ? preposition : particle).push(word);
      if (objects.length > 0) [list, phrase] = [targets, undefined];
    }
  }
  if (promised) return undefined;

  // A particle may follow the object: `pick it up`, `put it down on the floor`.
  const isParticle = targets.length === 0 || (preposition.length > 1 && /^(up|down|open)$/.test(preposition[0] ?? ''));
  const phrasal = isParticle ? lexicon.verbs.get(`${typed} ${preposition[0]}`) : undefined;
  return {
    verb: phrasal ?? verb,
    typed: phrasal ? `${typed} ${preposition.shift()}` : typed,
    particle: particle.join(' '),
    objects,
    exceptions,
    preposition: preposition.join(' '),
    targets,
    topic: [],
    ...ending,
  };
}

/** Whether a word is no part of a phrase. `top` and `of` usually are, but not in `on top of` and `out of`. */
function isStructural(word: string, inPreposition: boolean): boolean {
  if (word === 'of' || word === 'top') return inPreposition;
  return prepositions.has(word) || courtesies.has(word) || /^(and|,|but|except)$/.test(word);
}

/** Whether a phrase stands for everything at hand. */
export function isAll(phrase: Words): boolean {
  return /^(all|everything|all of them|them all|(all )?(items|things|ingredients))$/.test(keyOf(phrase));
}

/** Whether a phrase stands for what was last spoken of. */
export function isPronoun(phrase: Words): boolean {
  return /^(it|them|him|her|this|that|these|those|both)$/.test(keyOf(phrase));
}
