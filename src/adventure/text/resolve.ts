// Matches the phrases of a sentence to things in the room, and asks about whatever is missing or unclear.

import { passiveVerbs } from '../actions';
import { standsAlone } from './actions';
import { ask, notUnderstood, type Obstacle, unclear, unknownWordIn } from './complaints';
import { isAll, isPronoun, type Sentence } from './grammar';
import { isPlain, type Thing, the } from './nouns';
import { exitsOf, findIn, findTold, type Place } from './place';
import { type Mentions, objectFor, targetFor } from './pronouns';
import { type Intent, refuse } from './steps';
import { defaultAnswers, isHandling, isOneOf } from './verbs';
import { directionOf, isUnfinished, keyOf, listOf, possessives, type Words } from './words';

const MAX_PERSON_WORDS = 12;

/** Returns what a sentence asks for here, or what keeps it from being carried out. */
export function resolve(place: Place, parsed: Sentence, words: Words, mentions: Mentions): Intent | Obstacle {
  const sentence = withBothObjects(place, parsed);
  const { verb, typed, exceptions, targets } = sentence;
  const { lexicon, atHand, lying, carried } = place;
  const isEverything = (phrase: Words): boolean => isAll(phrase) && !lexicon.isName(phrase);
  const everything = isOneOf(verb, 'take', 'remove') ? lying : verb === 'examine' ? atHand : carried;

  /** For targets, `objects` are the sentence's objects: in `put leg in it`, the pronoun is not the leg. */
  function findAll(phrases: readonly Words[], handling: boolean, objects?: readonly Thing[]): Thing[] | Obstacle {
    const things = new Set<Thing>();
    for (const phrase of phrases) {
      const found = isEverything(phrase) ? everything : (recall(phrase, objects) ?? find(phrase, handling));
      if ('step' in found) return found;
      for (const thing of found) things.add(thing);
    }
    return [...things];
  }

  /** What a phrase stands for, if it is a pronoun. */
  function recall(phrase: Words, objects?: readonly Thing[]): readonly Thing[] | Obstacle | undefined {
    if (!isPronoun(phrase) || lexicon.isName(phrase)) return undefined;
    const pronoun = keyOf(phrase);
    // Only an item can be a tool.
    const recent = mentions.recent.filter(({ id }) => id || !/^(with|using)$/.test(sentence.preposition));
    const meant = objects
      ? targetFor(place, pronoun, objects, { ...mentions, recent })
      : objectFor(place, pronoun, verb, mentions);
    const isClear = pronoun === 'both' ? meant.length === 2 : meant.length > 0;
    return isClear ? meant : { step: unclear(`I am not sure what "${pronoun}" refers to.`) };
  }

  function find(phrase: Words, handling: boolean): Thing[] | Obstacle {
    let found = findIn(lexicon, place, atHand, phrase, handling);
    // The rules have their own refusal for an item that is elsewhere.
    const elsewhere = handling ? lexicon.itemNamed(phrase) : undefined;
    if (found.length === 0) found = findTold(place, mentions.recent, phrase);
    if (elsewhere && found.every(({ kind }) => kind === 'common')) found = [elsewhere];
    if (found.length === 0) found = lexicon.match(phrase, lexicon.items).slice(0, 1);
    if (found.length === 0) {
      if (phrase.length > 1 && possessives.has(phrase[0] ?? '')) return find(phrase.slice(1), handling);
      const isNoun =
        lexicon.isPerson(phrase) || (isPlain(phrase) && !directionOf(phrase) && !unknownWordIn(lexicon, phrase));
      // `something` is how `format` writes the noun `*`.
      const isUnseen = keyOf(phrase) === 'something' || (isNoun && place.view.dark && verb !== 'go');
      if (isUnseen) return [{ kind: 'unseen', name: keyOf(phrase), description: '' }];
      return isNoun ? { step: refuse(notHere(place, verb, phrase)) } : puzzled(place, words);
    }
    const likely = found.filter((thing) => (verb === 'take' ? lying : carried).includes(thing));
    if (handling && likely.length > 0) found = likely;
    // With no actions it does not matter which scenery is meant, unless it leads somewhere, so the first will do.
    const matters = place.atlas.actions.size > 0 || found.some(({ id, leads }) => id || leads);
    if (!matters || new Set(found.map(({ name }) => name)).size === 1)
      return found.slice(0, 1).map((thing) => asCalled(thing, keyOf(phrase)));
    const at = words.findIndex((_, i) => phrase.every((word, j) => words[i + j] === word));
    return ask(`Which do you mean, ${listOf(found.map(the), 'or')}?`, words.slice(0, at), words.slice(at));
  }

  const hasAll = sentence.objects.some(isEverything);
  if (targets.some(isEverything) || (exceptions.length > 0 && !hasAll)) return puzzled(place, words);
  if (verb === 'examine' && hasAll && exceptions.length === 0) return ask('What do you want to examine?', [typed]);
  const noObject = askForObject(place, sentence, words);
  if (noObject) return noObject;

  const named = findAll(sentence.objects, isHandling(verb));
  // In `drop all, leave the leg`, what follows `all` names nothing, and was probably meant as an exception.
  const isQualified = hasAll && sentence.objects.length > 1 && 'step' in named && 'remark' in named.step;
  if (isQualified) return { step: unclear(`To leave something out, say "${typed} all but" and its name.`) };
  if ('step' in named) return named;
  const spared = findAll(exceptions, true);
  if ('step' in spared) return spared;
  // An exception that names no item is probably a mistake for one, which would then not be spared.
  const stray = spared.find(({ id }) => !id);
  if (stray && verb !== 'take') return { step: refuse(`You are not carrying ${the(stray)}.`) };
  const objects = named.filter((thing) => !spared.includes(thing));
  const aimedAt = findAll(targets, false, objects);
  if ('step' in aimedAt) return aimedAt;
  if (aimedAt.length > 1) return puzzled(place, words);

  const all = hasAll && sentence.objects.length === 1 && exceptions.length === 0;
  if (hasAll && objects.length === 0 && !(all && isHandling(verb)))
    return { step: refuse(`That leaves nothing to ${typed}.`) };
  return reread({ ...sentence, objects, all, target: aimedAt[0] });
}

/** What keeps the ordinary rules from an intent: a missing target, or a thing that is not in sight. */
export function obstacleTo({ atHand, view }: Place, intent: Intent, words: Words): Obstacle | undefined {
  const { verb, typed, objects, target } = intent;
  const aimedAt = target ? [target] : [];
  if ([...objects, ...aimedAt].some(({ kind }) => kind === 'unseen'))
    return { step: view.dark ? refuse('It is too dark to see.') : unclear('You will have to say what.') };
  const hasOwnRefusal = isHandling(verb) || isOneOf(verb, 'examine', 'remove') || typed === 'leave';
  const needed = hasOwnRefusal ? aimedAt : [...objects, ...aimedAt];
  const absent = verb !== 'buy' && needed.find((thing) => thing.id && !atHand.includes(thing));
  return absent ? { step: refuse(`You do not see ${the(absent)} here.`) } : askForTarget(intent, words);
}

/** The complaint about words that make no command here. */
export function puzzled({ lexicon, atHand, scenery }: Place, words: Words): Obstacle {
  return { step: notUnderstood(lexicon, words, [...atHand, ...scenery, ...lexicon.items]) };
}

function notHere(place: Place, verb: string, phrase: Words): string {
  if (verb === 'go') return `To go there, say which way. ${exitsOf(place)}`;
  if (place.lexicon.isPerson(phrase) && phrase.length > 1) return 'You see no such person here.';
  // Several words that name nothing may be no noun at all, as in `drop wing later`.
  const isNoun = !keyOf(phrase).includes(' ') || place.lexicon.scenery.some(({ name }) => name === keyOf(phrase));
  return `You see no ${isNoun ? keyOf(phrase) : 'such thing'} here.`;
}

/** Scenery is answered by the word that the player took from the room's text, which may name only a part of it. */
function asCalled(thing: Thing, called: string): Thing {
  return thing.kind === 'scenery' && thing.words?.includes(called) && thing.prose?.includes(called)
    ? { ...thing, called }
    : thing;
}

/** The question to ask if the verb needs an object, and has none. In `give to witches`, the witches are not it. */
function askForObject(place: Place, sentence: Sentence, words: Words): Obstacle | undefined {
  const { verb, typed, direction, particle, objects, topic } = sentence;
  const { withObject, alone } = defaultAnswers(verb);
  const isMissing = isHandling(verb)
    ? objects.length === 0 || !/^(up|down|off|out|back|)$/.test(particle)
    : objects.length === 0 && direction && withObject && !alone && verb !== 'cross';
  if (isMissing) {
    const head = typed.split(' ');
    return ask(`What do you want to ${typed}?`, head, words.slice(words.indexOf(head[0] ?? '') + head.length));
  }
  if (objects.length + topic.length > 0 || direction || alone || standsAlone(place, verb)) return undefined;
  if (verb === 'go') return ask('Which way? Try "go north".', ['go']);
  if (verb === 'look' ? /^(a?round|)$/.test(particle) : passiveVerbs.includes(verb)) return undefined;
  return ask(`What do you want to ${verb === 'examine' ? verb : `${typed} ${particle}`.trim()}?`, words);
}

/** The question to ask if a sentence ends in a preposition, or its verb needs one. */
function askForTarget(
  { verb, typed, objects, all, preposition, target, topic }: Intent,
  words: Words,
): Obstacle | undefined {
  if (target || topic.length > 0 || (objects.length === 0 && !all)) return undefined;
  const what = `What do you want to ${typed} ${all ? 'everything' : listOf(objects.map(the))}`;
  const isAdverb = /^(back|away|up|)$/.test(preposition);
  if (!isAdverb && (isHandling(verb) || verb === 'examine' || isUnfinished(preposition)))
    return ask(`${what} ${preposition}?`, words);
  const isUnplaced = isOneOf(verb, 'put', 'combine')
    ? objects.length > 0
    : isOneOf(verb, 'drop', 'give') && preposition;
  const word = verb === 'give' ? 'to' : verb === 'combine' ? 'with' : typed === 'hang' ? 'on' : 'in';
  return isUnplaced ? ask(`${what} ${word}?`, [...words.filter((other) => other !== preposition), word]) : undefined;
}

/** Reads `give witches eye` as `give eye to witches`, and `combine rope and hook` as `combine rope with hook`. */
function withBothObjects({ lexicon }: Place, sentence: Sentence): Sentence {
  const { verb, typed, objects, preposition } = sentence;
  const [first = [], ...others] = objects;
  if ((isOneOf(verb, 'combine', 'tie') || typed === 'mix') && others.length === 1 && !preposition)
    return { ...sentence, objects: [first], preposition: 'with', targets: others };
  const namesItem = (phrase: Words): boolean => lexicon.match(phrase, lexicon.items).length > 0;
  if (!isOneOf(verb, 'give', 'show', 'feed') || preposition || namesItem(first) || lexicon.isPerson(first))
    return sentence;
  const at = first.slice(0, MAX_PERSON_WORDS).findIndex((_, i) => {
    const [person, item] = [first.slice(0, i), first.slice(i)];
    const isPerson = isPlain(person) || isPronoun(person) || lexicon.isPerson(person);
    return i > 0 && isPerson && (isAll(item) || isPronoun(item) || namesItem(item));
  });
  if (at < 0) return sentence;
  return { ...sentence, objects: [first.slice(at), ...others], preposition: 'to', targets: [first.slice(0, at)] };
}

/** Some verbs mean another once they have an object: `look at wing`, `move chair`, `go in hut`. */
function reread(intent: Intent): Intent {
  const { verb, typed, particle, objects, target } = intent;
  const as = (other: string): Intent => ({ ...intent, verb: other });
  if (objects.length === 0) return intent;
  if (isOneOf(verb, 'look', 'examine'))
    return as(/^(under|underneath|beneath|behind)$/.test(particle) ? 'search' : 'examine');
  if ((typed === 'slide' || verb === 'back') && particle) return as('approach');
  if (typed === 'mix' && target?.id && objects.every(({ id }) => id)) return as('combine');
  if (verb !== 'go') return intent;
  if (/^(away|from)/.test(particle)) return as('leave');
  return as(typed === 'move' && !particle ? 'push' : /^(in|inside)/.test(particle) ? 'enter' : 'approach');
}
