// Fits words to the form of a row of the grammar.

import type { Direction } from '../world';
import { wordClasses } from './grammar';
import type { Lexicon } from './lexicon';
import { remembered } from './remembered';
import { defaultAnswers, isOneOf } from './verbs';
import { courtesies, directionOf, isAll, isJoint, isPronoun, isStructural, limiters, type Words } from './words';

/** What a form's slots were filled with. */
export interface Slots {
  /** The prepositions that come before any object, as in `sit on chair`. */
  readonly particle: string;
  readonly objects: readonly Words[];
  /** What follows `all but`. */
  readonly exceptions: readonly Words[];
  readonly preposition: string;
  readonly target?: Words;
  readonly direction?: Direction;
  /** Words that need name nothing: what is said, or asked about. */
  readonly topic: Words;
}

/** One way to read a part of a form: where it ends, and what it adds to the slots. */
type Fit = readonly [end: number, added: Partial<Slots>];

const MAX_PART_WORDS = 4;
const MAX_PHRASE_WORDS = 12;
const EXCEPT = '(, )?(but( not)?|except( for)?|apart from|other than|excluding)';
const patternOf = remembered((part: string) => {
  const source = part.replaceAll('_', ' ').replace(/[A-Z]+/g, (name) => `(${wordClasses[name]})`);
  return RegExp(`^(${source})$`);
});
const partsOf = remembered((form: string) =>
  (form.match(/\S+/g) ?? []).map((part) => ({ name: part.replace(/\?$/, ''), isOptional: part.endsWith('?') })),
);

/** Returns a function that gives every way in which all of these words fit a form. */
export function fitting(lexicon: Lexicon, words: Words): (form: string) => Slots[] {
  /** Where the next word that counts is. A courtesy such as `please` may stand anywhere but inside a name. */
  function next(at: number): number {
    const isCourtesy = courtesies.has(words[at] ?? '') && lexicon.nameEnd(words, at) === at;
    return isCourtesy || (words[at] === ',' && words[at + 1] === 'please') ? next(at + 1) : at;
  }

  /** The runs of a few words that start here, the longest first. */
  const runs = remembered((at: number) => {
    const found: [end: number, text: string][] = [];
    for (const word of words.slice(at, at + MAX_PART_WORDS))
      found.unshift([at + found.length + 1, found[0] ? `${found[0][1]} ${word}` : word]);
    return found;
  });

  function literal(part: string, at: number): [end: number, text: string][] {
    const pattern = patternOf(part);
    return runs(at).filter(([, text]) => pattern.test(text));
  }

  /** Where a noun phrase that starts here may end, the longest first. An article begins a phrase. */
  const phraseEnds = remembered((start: number) => {
    const ends: number[] = [];
    for (let at = start; at < words.length && ends.length < MAX_PHRASE_WORDS; ) {
      const beginsAnother =
        at > start && /^(the|an?)$/.test(words[at] ?? '') && !/^(of|all)$/.test(words[at - 1] ?? '');
      const isWord = !isStructural(words[at] ?? '') && !beginsAnother;
      const nameEnd = lexicon.nameEnd(words, at);
      if (nameEnd === at && !isWord) break;
      at = Math.max(nameEnd, at + 1);
      ends.unshift(at);
    }
    return ends;
  });

  /** Whether the words from here on are a new command, and not one more thing in a list. */
  function beginsCommand(at: number): boolean {
    const phrase = words.slice(at, phraseEnds(at)[0] ?? at + 1);
    const [head] = lexicon.verbsAt(words, at);
    if (!head) return !!(directionOf(phrase) || lexicon.passwordIn(phrase)) && !lexicon.isName(phrase);
    // A verb that lacks its object may be a noun, as in `x cloak and hook`.
    const { withObject, alone } = defaultAnswers(head.verb);
    const isScenery = phrase.length === 1 && withObject && !alone && lexicon.match(phrase, lexicon.scenery).length > 0;
    return !isScenery && !lexicon.beginsItem(phrase);
  }

  /** Every list of phrases that starts here and is not followed by more of it, the longest first. */
  const lists = remembered((start: number) => {
    const found: [end: number, phrases: Words[]][] = [];
    const phrases: Words[] = [];
    for (let at = start; ; ) {
      const ends = phraseEnds(at);
      const end = ends[0] ?? at;
      const joined = literal('and|,|,_and', next(end))[0]?.[0] ?? words.length;
      const after = limiters.has(words[joined] ?? '') ? words.length : next(joined);
      // `drop all, witch` is said to her.
      const isAddressed = words[after - 1] === ',' && lexicon.isPerson(words.slice(after, phraseEnds(after)[0]));
      const goesOn = end > at && after < words.length && !beginsCommand(after) && !isAddressed;
      // A list may stop after its first phrase, as in `combine rope and hook`, or inside its last.
      if (!goesOn || at === start)
        found.unshift(...ends.map((last): [number, Words[]] => [last, [...phrases, words.slice(at, last)]]));
      if (!goesOn) return found;
      phrases.push(words.slice(at, end));
      at = after;
    }
  });

  /** `all` may be followed by exceptions, at once or after the second noun. */
  function withExceptions(fit: Fit, slots: Slots): Fit[] {
    const starts = literal(EXCEPT, next(fit[0]));
    if (starts.length === 0 || slots.exceptions.length > 0 || !(fit[1].objects ?? slots.objects).some(isAll))
      return [fit];
    const more = starts.flatMap(([at]) => lists(next(at)));
    return [...more.map(([end, exceptions]): Fit => [end, { ...fit[1], exceptions }]), fit];
  }

  /**
   * Free text runs to the end of the command. That is where a new one begins, unless the text is a password, or itself
   * tells somebody what to do. After an address, as in `witch, hello, drop all`, a comma does not end it either.
   */
  function text(at: number, kind: string): Fit[] {
    const topic = words.slice(at);
    if (topic.length === 0 || isJoint(words[at] ?? '')) return [];
    const firstJoint = topic.findIndex(isJoint);
    const verb = lexicon.verbsAt(words, at)[0]?.verb;
    const isDeed = words[at] === 'to' || directionOf(topic.slice(0, 1)) || (verb && !isSmallTalk(verb));
    const isOrder = kind !== 'TOPIC' && isDeed && !lexicon.passwordIn(topic.slice(0, firstJoint));
    for (let i = at; i < words.length && !isOrder; i = Math.max(i + 1, lexicon.nameEnd(words, i))) {
      const word = words[i] ?? '';
      if (!isJoint(word) || (word === ',' && kind === 'ADDRESS')) continue;
      const listsWays = directionOf(words.slice(i - 1, i)) && directionOf(words.slice(i + 1, i + 2));
      const isEnd = !/^(and|,)$/.test(word) || (beginsCommand(next(i + 1)) && !listsWays);
      if (isEnd) return lexicon.passwordIn(topic) ? [[words.length, { topic }]] : [];
    }
    return [[words.length, { topic }]];
  }

  function ways(at: number): Fit[] {
    return runs(at).flatMap(([end]): Fit[] => {
      const direction = directionOf(words.slice(at, end));
      return direction ? [[end, { direction }]] : [];
    });
  }

  function fits(part: string, at: number, slots: Slots): Fit[] {
    switch (part) {
      case 'THINGS':
        return lists(at).flatMap(([end, objects]) => withExceptions([end, { objects }], slots));
      case 'THING':
        return phraseEnds(at).flatMap((end) => withExceptions([end, { target: words.slice(at, end) }], slots));
      case 'PERSON': {
        const phrases = phraseEnds(at).map((end) => words.slice(at, end));
        const people = phrases.filter((phrase) => lexicon.isPerson(phrase) || isPronoun(phrase));
        return people.map((phrase) => [at + phrase.length, { objects: [phrase] }]);
      }
      case 'WAY':
        return ways(at);
      case 'WAYS': {
        // `look north then south` asks for two looks, and no move.
        const isList = words
          .slice(at)
          .every((word) => directionOf([word]) || /^(and|then|,|to|towards?|the)$/.test(word));
        return ways(at).map((fit) =>
          isList && fit[0] < words.length ? [words.length, { topic: words.slice(at) }] : fit,
        );
      }
      case 'QUESTION':
        return /^(["“]|(who|what|where|when|why|how|which|whether|if)s?$)/.test(words[at] ?? '')
          ? text(at, 'TOPIC')
          : [];
      case 'TOPIC':
      case 'SPEECH':
      case 'ADDRESS':
        return text(at, part);
      default: {
        const field = slots.objects.length > 0 ? 'preposition' : 'particle';
        return literal(part, at).map(([end, said]) => [end, { [field]: said }]);
      }
    }
  }

  return (form) => {
    const parts = partsOf(form);
    const filled: Slots[] = [];
    function fill(index: number, start: number, slots: Slots): void {
      const [part, at] = [parts[index], next(start)];
      if (!part && at === words.length) filled.push(slots);
      if (!part) return;
      for (const [end, more] of fits(part.name, at, slots)) fill(index + 1, end, { ...slots, ...more });
      if (part.isOptional) fill(index + 1, at, slots);
    }
    fill(0, 0, { particle: '', objects: [], exceptions: [], preposition: '', topic: [] });
    return filled;
  };
}

function isSmallTalk(verb: string): boolean {
  return isOneOf(verb, 'talk', 'thank', 'sorry', 'yes', 'no', 'inventory', 'examine', 'find');
}
