// Matches the phrases of a sentence to things in the room, and asks about whatever is missing or unclear.

import { ask, type Obstacle, puzzled, unclear } from './complaints';
import { isPlain, type Thing, the } from './nouns';
import { exitsOf, findIn, findTold, type Place } from './place';
import { type Mentions, objectFor, targetFor } from './pronouns';
import { isGoing, type Sentence } from './sentence';
import { type Intent, refuse } from './steps';
import { isHandling, isOneOf } from './verbs';
import { articles, directionOf, isAll, isPronoun, keyOf, listOf, possessives, type Words } from './words';

type Found = readonly Thing[] | Obstacle;

/** Returns what a sentence asks for here, or what keeps it from being carried out. */
export function resolve(place: Place, sentence: Sentence, words: Words, mentions: Mentions): Intent | Obstacle {
  const { verb, typed, preposition, target: aim } = sentence;
  const { lexicon, atHand, lying, carried } = place;
  const isEverything = (phrase: Words): boolean => isAll(phrase) && !lexicon.isName(phrase);
  const refers = (phrase: Words): boolean => isPronoun(phrase) && !lexicon.isName(phrase);
  const everything = isOneOf(verb, 'take', 'remove') ? lying : verb === 'examine' ? atHand : carried;

  function findAll(phrases: readonly Words[], handling: boolean, recall: (pronoun: string) => readonly Thing[]): Found {
    const things = new Set<Thing>();
    for (const phrase of phrases) {
      const key = keyOf(phrase);
      const found = isEverything(phrase) ? everything : refers(phrase) ? recall(key) : find(phrase, handling);
      if ('step' in found) return found;
      if (refers(phrase) && (key === 'both' ? found.length !== 2 : found.length === 0))
        return { step: unclear(`I am not sure what "${key}" refers to.`) };
      for (const thing of found) things.add(thing);
    }
    return [...things];
  }

  function find(phrase: Words, handling: boolean): Found {
    let found = findIn(lexicon, place, atHand, phrase, handling);
    // The rules have their own refusal for an item that is elsewhere.
    const elsewhere = handling ? lexicon.itemNamed(phrase) : undefined;
    if (found.length === 0) found = findTold(place, mentions.recent, phrase);
    if (elsewhere && found.every(({ kind }) => kind === 'common')) found = [elsewhere];
    if (found.length === 0) found = lexicon.match(phrase, lexicon.items).slice(0, 1);
    if (found.length === 0) {
      const isOwned = phrase.length > 1 && possessives.has(phrase[0] ?? '');
      return isOwned ? find(phrase.slice(1), handling) : notFound(place, sentence, words, phrase);
    }
    const likely = found.filter((thing) => (verb === 'take' ? lying : carried).includes(thing));
    if (handling && likely.length > 0) found = likely;
    // With no actions it does not matter which scenery is meant, unless it leads somewhere, so the first will do.
    const matters = place.atlas.actions.size > 0 || found.some(({ id, leads }) => id || leads);
    if (!matters || new Set(found.map(({ name }) => name)).size === 1)
      return found.slice(0, 1).map((thing) => asCalled(thing, keyOf(phrase)));
    const at = words.findIndex((_, i) => phrase.every((word, j) => words[i + j] === word));
    const after = words.slice(articles.has(phrase[0] ?? '') ? at + 1 : at);
    return ask(`Which do you mean, ${listOf(found.map(the), 'or')}?`, words.slice(0, at), after);
  }

  const hasAll = sentence.objects.some(isEverything);
  const all = hasAll && sentence.objects.length === 1 && sentence.exceptions.length === 0;
  if (aim && isEverything(aim)) return puzzled(place, words);
  if (verb === 'examine' && all) return ask('What do you want to examine?', [typed]);

  // A pronoun never stands for the command's other noun.
  const other = aim && !refers(aim) ? findIn(lexicon, place, atHand, aim) : [];
  const asObject = (pronoun: string): readonly Thing[] => objectFor(place, pronoun, verb, other, mentions);
  const named = findAll(sentence.objects, isHandling(verb), asObject);
  if ('step' in named) return named;
  const spared = findAll(sentence.exceptions, true, asObject);
  if ('step' in spared) return spared;
  // An exception that names no item is probably a mistake for one, which would then not be spared.
  const stray = spared.find(({ id }) => !id);
  if (stray && verb !== 'take') return { step: refuse(`You are not carrying ${the(stray)}.`) };
  const objects = named.filter((thing) => !spared.includes(thing));
  // Only an item can be a tool.
  const recent = mentions.recent.filter(({ id }) => id || !/^(with|using)$/.test(preposition));
  const targets = findAll(aim ? [aim] : [], false, (pronoun) => targetFor(place, pronoun, objects, recent));
  if ('step' in targets) return targets;
  if (hasAll && objects.length === 0 && !(all && isHandling(verb)))
    return { step: refuse(`That leaves nothing to ${typed}.`) };
  return { ...sentence, words, objects, all, target: targets[0] };
}

/** What a phrase comes to if it names nothing here. */
function notFound(place: Place, sentence: Sentence, words: Words, phrase: Words): Found {
  const { lexicon, view } = place;
  const name = keyOf(phrase);
  // `something` is how `format` writes the noun `*`.
  if (name === 'something') return [{ kind: 'unseen', name, description: '' }];
  const isKnown = lexicon.isPerson(phrase) || (isPlain(phrase) && !directionOf(phrase) && phrase.every(lexicon.knows));
  if (!isKnown) return puzzled(place, words);
  if (isGoing(sentence)) return { step: refuse(`To go there, say which way. ${exitsOf(place)}`) };
  if (view.dark) return [{ kind: 'unseen', name, description: '' }];
  if (lexicon.isPerson(phrase) && phrase.length > 1) return { step: refuse('You see no such person here.') };
  // Several words that name nothing may be no noun at all, as in `drop wing later`.
  const isNoun = !name.includes(' ') || lexicon.scenery.some((thing) => thing.name === name);
  return { step: refuse(`You see no ${isNoun ? name : 'such thing'} here.`) };
}

/** Scenery is answered by the word that the player took from the room's text, which may name only a part of it. */
function asCalled(thing: Thing, called: string): Thing {
  return thing.kind === 'scenery' && thing.words?.includes(called) && thing.prose?.includes(called)
    ? { ...thing, called }
    : thing;
}

/** The refusal of an intent that names a thing which is not in sight. The rules have their own for handling an item. */
export function outOfSight({ atHand, view }: Place, { verb, typed, objects, target }: Intent): Obstacle | undefined {
  const aimedAt = target ? [target] : [];
  if ([...objects, ...aimedAt].some(({ kind }) => kind === 'unseen'))
    return { step: view.dark ? refuse('It is too dark to see.') : unclear('You will have to say what.') };
  const needed = isHandling(verb) || verb === 'examine' || typed === 'leave' ? aimedAt : [...objects, ...aimedAt];
  const absent = verb !== 'buy' && needed.find((thing) => thing.id && !atHand.includes(thing));
  return absent ? { step: refuse(`You do not see ${the(absent)} here.`) } : undefined;
}

/** The question for a sentence that lacks its object. In `give to witches`, the witches are not it. */
export function askForObject({ verb, typed, particle, objects, direction }: Sentence, words: Words): Obstacle {
  if (verb === 'go') return ask('Which way? Try "go north".', ['go']);
  const head = typed.split(' ');
  if (objects.length > 0 || direction)
    return ask(`What do you want to ${typed}?`, head, words.slice(words.indexOf(head[0] ?? '') + head.length));
  return ask(`What do you want to ${verb === 'examine' ? verb : `${typed} ${particle}`.trim()}?`, words);
}

/** The question for a sentence that ends in a preposition, or whose verb needs one. */
export function askForTarget({ verb, typed, objects, all, preposition, words }: Intent): Obstacle {
  const what = `What do you want to ${typed} ${all ? 'everything' : listOf(objects.map(the))}`;
  if (!/^(back|away|up|)$/.test(preposition)) return ask(`${what} ${preposition}?`, words);
  const word = verb === 'give' ? 'to' : verb === 'combine' ? 'with' : typed === 'hang' ? 'on' : 'in';
  return ask(`${what} ${word}?`, [...words.filter((other) => other !== preposition), word]);
}
