import { allDirections } from '../atlas';
import type { Direction } from '../world';

export type Words = readonly string[];

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

export const articles: ReadonlySet<string> = setOf('the a an some');
const determiners = new Set([...articles, ...setOf('my this that these those')]);
export const possessives: ReadonlySet<string> = setOf('his her its their your');
/** Words that change nothing about a command. */
export const courtesies: ReadonlySet<string> = setOf(
  'please now carefully quickly quietly slowly gently closely here only just too also',
);
/** After a comma, these narrow what came before, and add nothing to it: `drop all, just the wing`. */
export const limiters: ReadonlySet<string> = setOf('only just');
export const prepositions: ReadonlySet<string> = setOf(
  'to in into inside on onto upon at with using from off out up down over under underneath beneath behind through ' +
    'across against around round about for toward towards near beside by along away back between among past',
);

/** The prepositions that say where a thing is taken from, as a regular expression. */
export const SOURCE = '(from|off|off of|out of|out from|from off|in|inside|on)';
export const isSource = (preposition: string): boolean => RegExp(`^${SOURCE}$`).test(preposition);
/** Those that say where it is put. */
export const INTO = '((back|up|down) )?(to|in|into|in to|inside|on|onto|on to|on top of|upon)';
export const isPlacing = (preposition: string): boolean => RegExp(`^${INTO}$`).test(preposition);

const joints = setOf(', . ; and then');
/** Whether a word joins two commands, or two things in a list. */
export const isJoint = (word: string): boolean => joints.has(word);

const structural = new Set([...prepositions, ...courtesies, ...joints, ...setOf('but except apart excluding')]);
/** Whether a word is no part of a noun phrase, unless it is inside a name. */
export const isStructural = (word: string): boolean => structural.has(word);

/** Whether a phrase stands for everything at hand. */
export function isAll(phrase: Words): boolean {
  return /^(all|everything|all of them|them all|(all )?(items|things|ingredients))$/.test(keyOf(phrase));
}

/** Whether a phrase stands for what was last spoken of. */
export function isPronoun(phrase: Words): boolean {
  return /^(it|them|him|her|this|that|these|those|both)$/.test(keyOf(phrase));
}

/** Words that are known, but name nothing and describe nothing. */
export const functionWords: ReadonlySet<string> = new Set([
  ...determiners,
  ...possessives,
  ...prepositions,
  ...setOf(
    ', of and or but except then not no nothing without if as so than is are was were be been has have had do does',
  ),
  ...setOf('i you he she it we our they him them who which what where when there all'),
]);

const directions = new Map<string, Direction>([
  ['inside', 'in'],
  ['outside', 'out'],
  ['upstairs', 'up'],
  ['downstairs', 'down'],
  ...'n s e w ne nw se sw u d in out'.split(' ').map((short, i) => [short, allDirections[i] as Direction] as const),
  ...allDirections.flatMap((direction) =>
    ['', ' ', '-'].map((gap) => [direction.replace(/(?<=th)(?=east|west)/, gap), direction] as const),
  ),
]);
const towards = setOf('to toward towards back');

/** The direction that these words name, as in `n`, `to the north` or `north-east`. */
export function directionOf(words: Words): Direction | undefined {
  return directions.get(keyOf(towards.has(words[0] ?? '') ? words.slice(1) : words));
}

/** Every direction that a sentence gives: by name, by its particle, or by its verb, as `descend` does. */
export function directionsIn(sentence: {
  direction?: Direction | undefined;
  typed: string;
  particle: string;
}): Direction[] {
  const { direction, typed, particle } = sentence;
  const words = `${typed.replace(/^(ascend|mount)$/, 'up').replace('descend', 'down')} ${particle}`;
  const implied = words.match(/\b(up|down|out)\b/g) ?? [];
  return [...(direction ? [direction] : []), ...(implied as Direction[])];
}

/** The tokens of a text: words, quotations and `,` `.` `;`, without letter case, apostrophes or a final full stop. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize()
    .toLowerCase()
    .replace(/['‘’ʼ`]|(?<=[^\s!?])[!?]+(?=\s|$)/g, '');
  const words = plain.match(/["“][^"“”]*["”]|\d+(?:[.,]\d+)+|[.;,]|[^\s.;,]+/g) ?? [];
  return words.at(-1) === '.' ? words.slice(0, -1) : words;
}

/** A name in the form that is compared: without determiners, unless one is its last word, as in `vitamin A`. */
export function keyOf(words: Words, ignored: ReadonlySet<string> = determiners): string {
  if (words.length < 2) return words[0] ?? '';
  return words.filter((word, i) => i === words.length - 1 || !ignored.has(word)).join(' ');
}

/** The words of a text that can name or describe a thing, with singular and plural made the same. */
export function stemsOf(text: string): string[] {
  const words = wordsOf(text).flatMap((word) => word.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  // The stem need not be a word: `boxes` and `box` both give `box`, and `bones` and `bone` both give `bone`.
  const stem = (word: string): string =>
    word
      .replace(/(ss|x|ch|sh)es$|([^s])s$/, '$1$2')
      .replace(/(..)ie$/, '$1y')
      .replace(/(ch)e$/, '$1');
  return words.filter((word) => !functionWords.has(word)).map((word) => (word.length > 3 ? stem(word) : word));
}

/** Whether a name is in the plural, as `clumps of hair` is, and `princess` and `Mrs. Jones` are not. */
export function isPlural(name: string): boolean {
  return /(^| )[\p{Ll}-]+[^siu]s$/u.test(name.replace(/ of .*/, ''));
}

/** Joins phrases as a sentence does: `a, b and c`. */
export function listOf(phrases: readonly string[], conjunction = 'and'): string {
  return phrases.length > 1
    ? `${phrases.slice(0, -1).join(', ')} ${conjunction} ${phrases.at(-1)}`
    : (phrases[0] ?? '');
}
