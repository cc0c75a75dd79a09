// What `it`, `them`, `him` and `her` stand for. In doubt they stand for nothing, and the player is told so.

import type { Thing } from './nouns';
import { findIn, type Place } from './place';
import type { Intent } from './steps';
import { isHandling, isSpeech } from './verbs';
import { isPlural, wordsOf } from './words';

/** What has been spoken of lately. */
export interface Mentions {
  /** The objects of the last command that had any. */
  readonly objects: readonly Thing[];
  /** They were named in the plural. */
  readonly plural: boolean;
  /** The items that `inventory` or `look` has listed since. */
  readonly listed: readonly Thing[];
  /** Targets and objects, the latest first. */
  readonly recent: readonly Thing[];
}

export const noMentions: Mentions = { objects: [], plural: false, listed: [], recent: [] };

const MAX_RECENT = 10;

/** The mentions after one more command. `plural` says whether its objects were named in the plural. */
export function mention(
  old: Mentions,
  place: Place,
  { verb, objects, target }: Pick<Intent, 'verb' | 'objects' | 'target'>,
  plural: boolean,
): Mentions {
  const recent = [...(target ? [target] : []), ...objects, ...old.recent].slice(0, MAX_RECENT);
  const listed = verb === 'inventory' ? place.carried : verb === 'look' ? place.lying : old.listed;
  if (objects.length === 0) return { ...old, listed, recent };
  return { objects, plural, listed: objects.some(({ id }) => id) ? [] : listed, recent };
}

/** Scenery is left behind with its room. */
export function withoutScenery(old: Mentions): Mentions {
  return { ...old, objects: old.objects.filter(({ id }) => id), recent: old.recent.filter(({ id }) => id) };
}

/** What a pronoun stands for as the object of a verb: the last objects, unless only something else makes sense. It is none of `others`. */
export function objectFor(
  place: Place,
  pronoun: string,
  verb: string,
  others: readonly Thing[],
  { listed, recent, plural, ...last }: Mentions,
): readonly Thing[] {
  if (pronoun === 'him' || pronoun === 'her') return personFor(place, pronoun, recent);
  const isMany = !isSingular(pronoun);
  const canBe = (thing: Thing): boolean => !isAmong(others, thing) && (isMany || !thing.person);
  const objects = last.objects.some(canBe) ? last.objects.filter(canBe) : recent.filter(canBe).slice(0, 1);
  if (objects.length === 0 && last.objects.length > 0 && !isMany) return [];
  const needsCarried = isHandling(verb) && verb !== 'take';
  // What the verb could apply to, if nothing had been spoken of.
  const obvious = (needsCarried ? place.carried : place.lying).filter(canBe);
  const fitting = stillHere(place, objects).filter((thing) => verb !== 'take' || !place.carried.includes(thing));
  const agrees = (things: readonly Thing[]): boolean => things.length === 1 || (things.length > 1 && isMany);

  if (isMany && isSpeech(verb) && place.scenery.some(({ person }) => person)) return personFor(place, 'them', recent);
  if (isMany && listed.length > 1 && (!isHandling(verb) || listed.every((item) => obvious.includes(item))))
    return listed;
  // After one thing in the singular, `them` is more likely to mean something else.
  if (isMany && fitting.length === 1 && objects.length === 1 && !plural && !isPlural(fitting[0]?.name ?? '')) {
    if (!isHandling(verb)) return [...targetFor(place, 'them', [], recent), ...fitting].slice(0, 1);
    if (obvious.length > 1) return [];
  }
  if (agrees(fitting)) return fitting;
  if (objects.length > 0 && needsCarried) return agrees(objects) ? objects : [];
  if (agrees(obvious)) return obvious;
  return objects.length === 1 ? objects.filter(({ id }) => id) : [];
}

/** What a pronoun stands for after a preposition: the latest thing that it fits, other than those in `taken`. */
export function targetFor(place: Place, pronoun: string, taken: readonly Thing[], recent: readonly Thing[]): Thing[] {
  if (pronoun === 'him' || pronoun === 'her') return personFor(place, pronoun, recent);
  const others = stillHere(place, recent).filter((thing) => !isAmong(taken, thing));
  if (isSingular(pronoun)) return others.filter(({ person }) => !person).slice(0, 1);
  const plural = others.find((thing) => pronounOf(thing) === 'them');
  return plural ? [plural] : personFor(place, 'them', recent);
}

const isSingular = (pronoun: string): boolean => /^(it|this|that)$/.test(pronoun);
const isAmong = (things: readonly Thing[], thing: Thing): boolean => things.some(({ name }) => name === thing.name);

/** The last person spoken of whom a pronoun fits, or else the only one here. */
function personFor(place: Place, pronoun: string, recent: readonly Thing[]): Thing[] {
  const people = place.scenery.filter(({ person }) => person);
  const fits = (one: Thing): boolean => one.person === true && (pronounOf(one) ?? pronoun) === pronoun;
  const sure = people.filter((one) => pronounOf(one) === pronoun);
  const choices = [stillHere(place, recent).filter(fits).slice(0, 1), sure, people.filter(fits)];
  // Anybody may be `them`, if there is nobody else.
  const chosen = choices.find((some) => some.length > 0) ?? (pronoun === 'them' ? people : []);
  return chosen.length === 1 ? chosen : [];
}

/** `them` for a name in the plural. For a person, the first pronoun or title that the world's own text uses. */
function pronounOf({ name, description, person }: Thing): string | undefined {
  if (isPlural(name)) return 'them';
  const pattern = /\b(?:(he|him|his|mr|sir)|(she|her|mrs|ms|miss)|(they|them|their))\b/i;
  const [, him, her, them] = (person && pattern.exec(`${name} ${description}`)) || [];
  return (him && 'him') ?? (her && 'her') ?? (them && 'them');
}

/** Those of the things that are at hand, as they are now. */
function stillHere(place: Place, things: readonly Thing[]): Thing[] {
  return things.flatMap((old) =>
    old.id
      ? place.atHand.filter(({ id }) => id === old.id)
      : findIn(place.lexicon, place, [], wordsOf(old.name)).slice(0, 1),
  );
}
