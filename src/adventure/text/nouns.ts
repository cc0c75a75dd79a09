// Finds the thing that a noun phrase names.
import type { Atlas } from '../atlas';
import { the as withArticle } from '../names';
import type { Character, Scenery, WorldItem } from '../world';
import { remembered } from './remembered';
import { articles, directionOf, keyOf, stemsOf, type Words, wordsOf } from './words';

/** Something that a player can name. */
export interface Thing extends Scenery, Partial<Pick<Character, 'wants'>> {
  /**
   * `common` things are in every room. The last three have no entry in the world: the room's text names a `mentioned`
   * thing, an answer has named a `told` one, and the player names an `unseen` one in the dark.
   */
  readonly kind: 'item' | 'scenery' | 'common' | 'mentioned' | 'told' | 'unseen';
  readonly id?: string;
  readonly article?: string | undefined;
  /** The text whose words may describe it. */
  readonly prose?: string;
  /** The word that the player used, where that is not its name: the `mask` of a phantom. */
  readonly called?: string;
}

// biome-ignore format: one thing a line.
export const commonThings: readonly Thing[] = [
  { kind: 'common', name: 'floor', words: ['ground'], description: 'It is holding you up, and you ask no more of it.' },
  { kind: 'common', name: 'yourself', article: '', words: ['me', 'myself', 'self'], description: 'You look like someone with a good deal still to do.', replies: { take: 'You are self-possessed already.', talk: 'You have heard it all before.', hit: 'Things are not that bad.' } },
  { kind: 'common', name: 'ceiling', words: ['sky', 'roof'], description: 'There is nothing up there that you need.' },
  { kind: 'common', name: 'walls', description: 'You find nothing there that you need.' },
  { kind: 'common', name: 'room', words: ['place', 'surroundings', 'exits'], description: '' },
];

/** Every name of an item. */
export function namesOf(item: Pick<WorldItem, 'name' | 'words'> & { readonly id?: string }): string[] {
  return [...new Set([...(item.id ? [item.id] : []), ...(item.words ?? []), item.name])];
}

/** A thing as a sentence names it. */
export function the(thing: Pick<Thing, 'name' | 'id' | 'article' | 'called'>): string {
  return withArticle(thing.called ? { name: thing.called } : thing);
}

/** A name or a text, in the forms that are compared. */
interface Form {
  readonly key: string;
  readonly keyWithoutStops: string;
  readonly stems: Words;
}

/** The names in a world. */
export interface Nouns {
  readonly items: readonly Thing[];
  /** The characters and the scenery of every room. */
  readonly scenery: readonly Thing[];
  /** Whether some item has exactly this name. */
  isName(words: Words): boolean;
  /** The item that has exactly this name. */
  itemNamed(words: Words): Thing | undefined;
  /** Those of `things` that a phrase fits best. `handling` says that the verb is one that moves items. */
  match(phrase: Words, things: readonly Thing[], handling?: boolean): Thing[];
}

export function createNouns({ world, rooms, characters }: Atlas): Nouns {
  const items = world.items.map((item): Thing => ({ ...item, kind: 'item', prose: item.inPlace ?? '' }));
  const proseOf = (id: unknown): string => {
    const { name, description, firstVisit, laterVisits, passages = [], native = [] } = rooms.get(Number(id)) ?? {};
    const variants = native.flatMap(({ inPlace, gone }) => [inPlace, gone]);
    return [name, description, firstVisit, laterVisits, ...passages.map(({ text }) => text), ...variants].join(' ');
  };
  const standing = (list: readonly Scenery[] = [], room: unknown): Thing[] => {
    const prose = proseOf(room);
    return list.map((one) => ({ ...one, kind: 'scenery', prose }));
  };
  const scenery = [
    ...characters.flatMap((character) => standing([{ ...character, person: true }], character.room)),
    ...world.rooms.flatMap((room) => standing(room.scenery, room.id)),
    ...world.items.flatMap((item) => standing(item.scenery, item.room)),
  ];
  const byName = new Map<string, Thing>();
  for (const item of items) {
    for (const key of namesOf(item).map((name) => keyOf(wordsOf(name), articles)))
      if (!byName.has(key)) byName.set(key, item);
  }
  const itemStems = new Set(items.flatMap(namesOf).flatMap(stemsOf));

  // Only the world's own names and texts are kept, so this does not grow with what is typed.
  const formOf = remembered((text: string): Form => {
    const key = keyOf(wordsOf(text));
    return { key, keyWithoutStops: key.replaceAll(' .', ''), stems: stemsOf(text) };
  });

  function itemNamed(words: Words): Thing | undefined {
    return byName.get(keyOf(words, articles)) ?? byName.get(keyOf(words));
  }

  /** Returns how well things fit a phrase: from 5 for a thing's own name down to 1 for a description of it, or 0. */
  function fitting(phrase: Words): (thing: Thing) => number {
    const key = keyOf(phrase);
    const exact = itemNamed(phrase);
    const stems = isPlain(phrase) ? stemsOf(key) : [];
    const head = stemsOf(key.replace(/ of .*/, '')).at(-1) ?? '';
    return (thing) => {
      const names = namesOf(thing).map(formOf);
      // An item's exact name never stands for another item.
      if (thing.id && exact && thing !== exact) return 0;
      const isExactly = (name: Form): boolean => name.key === key || name.keyWithoutStops === key;
      if (isExactly(formOf(thing.name))) return 5;
      if (thing === exact || names.some(isExactly)) return 4;
      if (stems.length === 0) return 0;
      const isOwn = (stem: string): boolean => names.some((name) => name.stems.includes(stem));
      if (!isOwn(head)) return 0;
      if (stems.every(isOwn)) return names.some((name) => name.stems.join() === stems.join()) ? 3 : 2;
      // Another item's name describes no item, or `drop match oil` would drop only the oil.
      const prose = [thing.prose ?? '', thing.description].flatMap((text) => formOf(text).stems);
      const describes = (stem: string): boolean =>
        // The `north door` is the one that leads north, whatever else the room's text says.
        thing.leads && directionOf([stem])
          ? directionOf([stem]) === thing.leads
          : prose.includes(stem) && !(thing.id && itemStems.has(stem));
      return stems.every((stem) => isOwn(stem) || describes(stem)) ? 1 : 0;
    };
  }

  return {
    items,
    scenery,
    isName: (words) => itemNamed(words) !== undefined,
    itemNamed,
    match(phrase, things, handling) {
      const scoreOf = fitting(phrase);
      const scores = things.map((thing) => {
        const score = scoreOf(thing);
        // A common thing needs its whole name, and gives way to the world's own. An item wins a tie with scenery.
        if (thing.kind === 'common') return score > 2 ? 2.5 : 0;
        if (thing.kind !== 'item' || score === 0) return score;
        return score + (handling && score > 3 ? 2 : 0.1);
      });
      const best = Math.max(0, ...scores);
      return things.filter((_, i) => best > 0 && scores[i] === best);
    },
  };
}

/** Whether every word of a phrase, but for `of` and determiners, counts when it is stemmed. */
export function isPlain(phrase: Words): boolean {
  const words = keyOf(phrase).split(' ');
  const counts = (word: string): boolean => /^[\p{L}\p{M}\p{N}-]+$/u.test(word) && stemsOf(word).length > 0;
  return words.every((word, i) => counts(word) || (word === 'of' && i > 0 && i < words.length - 1));
}
