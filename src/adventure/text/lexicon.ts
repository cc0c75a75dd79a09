// The words of one world, as the grammar needs them.

import { type Atlas, spoken } from '../atlas';
import { type Row, rowsOf } from './grammar';
import { commonThings, createNouns, isPlain, type Nouns, namesOf } from './nouns';
import { remembered } from './remembered';
import { phrasings, verbs } from './verbs';
import {
  articles,
  courtesies,
  directionOf,
  functionWords,
  isAll,
  isJoint,
  isPronoun,
  isStructural,
  keyOf,
  possessives,
  stemsOf,
  type Words,
  wordsOf,
} from './words';

export interface Lexicon extends Nouns {
  /** Every word of every way to type a verb. */
  readonly verbWords: ReadonlySet<string>;
  /** The verbs that start here, the longest first. One of the world's own hides the others. */
  verbsAt(words: Words, at: number): { verb: string; typed: string; end: number }[];
  rowsOf(verb: string): readonly Row[];
  /** Where a name that starts here and holds a word of grammar ends, as `salt and pepper` does. Otherwise it is `at`. */
  nameEnd(words: Words, at: number): number;
  /** Whether a phrase is exactly a name of some person. */
  isPerson(phrase: Words): boolean;
  /** Whether a phrase that starts with a verb names an item, as `roast leg` does where the prose says `roast lizard's leg`. */
  beginsItem(phrase: Words): boolean;
  /** Whether a phrase could name something, somewhere in the world. */
  isNoun(phrase: Words): boolean;
  /** Whether the grammar or any text of the world has this word. */
  knows(word: string): boolean;
  /** The password that these words are, if they are one. It may follow an article, or `the password is`. */
  passwordIn(words: Words): string | undefined;
}

const MAX_VERB_WORDS = 4;

export function createLexicon(atlas: Atlas): Lexicon {
  const nouns = createNouns(atlas);
  const things = [...nouns.items, ...nouns.scenery, ...commonThings];
  const common = new Map([...verbs, ...phrasings]);
  const own = new Map(atlas.verbs.flatMap((verb) => spellingsOf(verb).map((typed) => [typed, verb] as const)));
  const verbWords = new Set([...own.keys(), ...common.keys()].flatMap((typed) => typed.split(' ')));
  const passwords = new Set(atlas.triggers.flatMap(({ word = [] }) => word));
  // A title's full stop may be left out.
  const formsOf = (name: string): Words[] => [wordsOf(name), wordsOf(name).filter((word) => word !== '.')];
  const names = things.flatMap(namesOf).flatMap(formsOf);
  const people = things.flatMap((thing) => (thing.person ? namesOf(thing).flatMap(formsOf) : []));
  const personKeys = new Set(people.map((name) => keyOf(name)));
  // A preposition in the name of mere scenery is not kept whole, or a `key in lock` would be in the way of putting it there.
  const kept = things.filter(({ id, person, name }) => id || person || atlas.nouns.has(name));
  const seamed = [
    ...kept
      .flatMap(namesOf)
      .flatMap(formsOf)
      .filter((name) => name.some(isStructural)),
    ...names.filter((name) => name.some((word, i) => isJoint(word) || (i > 0 && articles.has(word)))),
  ].map((name) => keyOf(name, articles).split(' '));

  let known: { text: string; words: Set<string> } | undefined;
  function vocabulary(): NonNullable<typeof known> {
    if (known) return known;
    const stems = textsIn([atlas.world, commonThings]).map(stemsOf);
    const words = new Set([...stems.flat(), ...names.flat(), ...verbWords, ...functionWords, ...courtesies]);
    known = { text: ` ${stems.map((text) => text.join(' ')).join(' | ')} `, words };
    return known;
  }

  function isNoun(phrase: Words): boolean {
    if (isAll(phrase) || isPronoun(phrase) || keyOf(phrase) === 'something' || nouns.isName(phrase)) return true;
    if (phrase.length > 1 && possessives.has(phrase[0] ?? '')) return isNoun(phrase.slice(1));
    const isMentioned = isPlain(phrase) && vocabulary().text.includes(` ${stemsOf(keyOf(phrase)).join(' ')} `);
    return isMentioned || nouns.match(phrase, things).length > 0;
  }

  return {
    ...nouns,
    verbWords,
    isNoun,
    verbsAt(words, at) {
      const found: ReturnType<Lexicon['verbsAt']> = [];
      for (let end = at + 1; end <= at + MAX_VERB_WORDS && verbWords.has(words[end - 1] ?? ''); end++) {
        const typed = words.slice(at, end).join(' ');
        const verb = own.get(typed) ?? common.get(typed);
        if (verb) found.unshift({ verb, typed, end });
      }
      const owned = found.filter(({ typed }) => own.has(typed));
      return owned.length > 0 ? owned : found;
    },
    rowsOf: remembered((verb) => rowsOf(atlas, verb)),
    nameEnd: (words, at) => seamed.reduce((most, name) => Math.max(most, endOf(name, words, at)), at),
    isPerson: (phrase) => personKeys.has(keyOf(phrase)),
    beginsItem(phrase) {
      const [first = ''] = phrase;
      return nouns.match(phrase, nouns.items).some((item) => {
        const isOwn = (word = ''): boolean => nouns.match([word], [item]).length > 0;
        const describes = wordsOf(item.prose ?? '').some((word, i, prose) => word === first && isOwn(prose[i + 1]));
        return nouns.isName(phrase) || isOwn(first) || describes;
      });
    },
    knows(word) {
      const { words } = vocabulary();
      const isGrammar = isStructural(word) || isAll([word]) || isPronoun([word]) || directionOf([word]);
      return !!isGrammar || words.has(word) || (isPlain([word]) && stemsOf(word).every((stem) => words.has(stem)));
    },
    passwordIn(words) {
      if (passwords.size === 0) return undefined;
      const text = spoken(words.join(' '));
      return [text, text.replace(/^((the|an?|some) )?(password (is )?)?/, '')].find((form) => passwords.has(form));
    },
  };
}

/** A world's own verb, and those with a synonym of its first word: `jump over` is also `leap over`. */
function spellingsOf(verb: string): string[] {
  const [first = '', ...rest] = wordsOf(verb);
  const synonyms = [...verbs].filter(([typed, main]) => main === verbs.get(first) && !typed.includes(' '));
  const others = synonyms.map(([typed]) => [typed, ...rest].join(' ')).filter((typed) => !verbs.has(typed));
  return [[first, ...rest].join(' '), ...others];
}

/** Where a name ends that is typed from `start`, with any articles between its words. It is `start` if it is not there. */
function endOf(name: Words, words: Words, start: number): number {
  let at = start;
  for (const word of name) {
    while (at > start && words[at] !== word && articles.has(words[at] ?? '')) at++;
    if (words[at++] !== word) return start;
  }
  return at;
}

/** Every text that a player may be told, and every subject that they may ask about. No password is among them. */
function textsIn(part: unknown, field = ''): string[] {
  if (/^(says|id|verb|if|do|format|\$schema)$/.test(field)) return [];
  if (typeof part === 'string') return [part];
  const entries = typeof part === 'object' ? Object.entries(part ?? {}) : [];
  return entries.flatMap(([key, value]) => (field === 'topics' ? [key, String(value)] : textsIn(value, key)));
}
