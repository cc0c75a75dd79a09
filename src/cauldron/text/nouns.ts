// Finds the thing that a noun phrase names.
import type { Atlas } from '../atlas';
import type { Character, ItemV2, Scenery } from '../world';
import { keyOf, stemsOf, type Words, wordsOf } from './words';

/** Something that a player can name. */
export interface Thing extends Scenery, Partial<Pick<Character, 'wants'>> {
  /** `common` things are in every room. A `mentioned` one has no entry in the world, but the room's text names it. */
  readonly kind: 'item' | 'scenery' | 'common' | 'mentioned';
  readonly id?: string;
  /** The text whose words may describe it. */
  readonly prose?: string;
}

// biome-ignore format: one thing a line.
export const commonThings: readonly Thing[] = [
  { kind: 'common', name: 'floor', words: ['ground'], description: 'It is holding you up, and you ask no more of it.' },
  { kind: 'common', name: 'yourself', words: ['me', 'myself', 'self'], description: 'You look like someone who has been sent on an errand.', replies: { take: 'You are self-possessed already.', talk: 'You have heard it all before.', hit: 'Things are not that bad.' } },
  { kind: 'common', name: 'ceiling', words: ['sky', 'roof'], description: 'There is nothing up there that you need.' },
  { kind: 'common', name: 'walls', description: 'You find nothing there that you need.' },
  { kind: 'common', name: 'room', words: ['place', 'surroundings', 'exits'], description: '' },
];

/** Every name of an item. */
export function namesOf(item: Pick<ItemV2, 'name' | 'words'> & { readonly id?: string }): string[] {
  return [...new Set([...(item.id ? [item.id] : []), ...(item.words ?? []), item.name])];
}

/** A thing as a sentence names it. */
export function the({ name }: Pick<Thing, 'name'>): string {
  return name === 'yourself' ? name : `the ${name}`;
}

/** The names in a world. */
export interface Nouns {
  readonly items: readonly Thing[];
  /** The item that has exactly this name. */
  itemNamed(words: Words): Thing | undefined;
  /** Those of `things` that a phrase fits best. `handling` says that the verb is one that moves items. */
  match(phrase: Words, things: readonly Thing[], handling?: boolean): Thing[];
  /** Whether any name or text in the world has this word. */
  knows(word: string): boolean;
}

export function createNouns({ world, characters }: Atlas): Nouns {
  const items = world.items.map((item): Thing => ({ ...item, kind: 'item', prose: item.inPlace ?? '' }));
  const byName = new Map<string, Thing>();
  for (const item of items) {
    for (const key of namesOf(item).map((name) => keyOf(wordsOf(name)))) if (!byName.has(key)) byName.set(key, item);
  }
  const itemNamed = (words: Words): Thing | undefined =>
    byName.get(keyOf(words).replace(/[.!?]$/, '')) ?? byName.get(keyOf(words));
  const itemStems = new Set(items.flatMap(namesOf).flatMap(stemsOf));
  let vocabulary: Set<string> | undefined;

  /** From 5 for the thing's own name down to 1 for a description of it, or 0. */
  function fit(phrase: Words, thing: Thing): number {
    const key = keyOf(phrase);
    const names = namesOf(thing);
    if (keyOf(wordsOf(thing.name)) === key) return 5;
    if (thing === itemNamed(phrase) || names.some((name) => keyOf(wordsOf(name)) === key)) return 4;
    // An item's exact name never stands for another item.
    if (!isPlain(phrase) || (thing.kind === 'item' && itemNamed(phrase))) return 0;
    const stems = stemsOf(key);
    const stemmed = names.map(stemsOf);
    if (stemmed.some((name) => name.join() === stems.join())) return 3;
    const own = new Set(stemmed.flat());
    if (stems.every((stem) => own.has(stem))) return 2;
    const head = stemsOf(key.replace(/ of .*/, '')).at(-1) ?? '';
    if (!own.has(head)) return 0;
    // Another item's name describes no item, or `drop match oil` would drop only the oil.
    const prose = stemsOf(`${thing.prose ?? ''} ${thing.description}`);
    const describes = (stem: string): boolean => prose.includes(stem) && !(thing.id && itemStems.has(stem));
    return stems.every((stem) => own.has(stem) || describes(stem)) ? 1 : 0;
  }

  return {
    items,
    itemNamed,
    match(phrase, things, handling) {
      const scores = things.map((thing) => {
        const score = fit(phrase, thing);
        if (thing.kind === 'common') return score > 2 ? 2.5 : 0;
        if (thing.kind !== 'item' || score === 0) return score;
        return score + (handling && score > 3 ? 2 : 0.1);
      });
      const best = Math.max(0, ...scores);
      return things.filter((_, i) => best > 0 && scores[i] === best);
    },
    knows(word) {
      if (!vocabulary) {
        const scenery = [...world.rooms, ...world.items].flatMap((owner) => owner.scenery ?? []);
        const texts = [
          ...[...commonThings, ...world.items, ...characters, ...scenery].flatMap((thing) => [
            ...namesOf(thing),
            thing.description,
          ]),
          ...world.rooms.flatMap((room) => [room.name, room.description, room.firstVisit, room.laterVisits]),
          ...world.items.flatMap((item) => [item.inPlace, item.gone]),
          world.opening,
        ];
        vocabulary = new Set(stemsOf(texts.join(' ')));
      }
      return isPlain([word]) && stemsOf(word).every((stem) => vocabulary?.has(stem));
    },
  };
}

/** Whether every word of a phrase, but for `of` and determiners, counts when it is stemmed. */
export function isPlain(phrase: Words): boolean {
  const words = keyOf(phrase).split(' ');
  const counts = (word: string): boolean => /^[\p{L}\p{M}\p{N}-]+$/u.test(word) && stemsOf(word).length > 0;
  return words.every((word, i) => counts(word) || (word === 'of' && i > 0 && i < words.length - 1));
}
