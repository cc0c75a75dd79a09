// The answers to verbs that change nothing.

import { type Thing, the } from './nouns';
import { addressOf, exitsOf, fillIn, findIn, missing, type Place } from './place';
import { type Intent, remark, type Step } from './steps';
import { defaultAnswers, isOneOf, isSpeech } from './verbs';
import { stemsOf, type Words, wordsOf } from './words';

/** A thing's own reply to a verb, if it has one. */
export function replyOf(place: Place, { replies }: Pick<Thing, 'replies'>, verb: string): string | undefined {
  const reply = replies && Object.hasOwn(replies, verb) ? replies[verb] : undefined;
  return reply && fillIn(place, reply);
}

/** The answer in prose. */
export function answer(place: Place, intent: Intent): Step[] {
  const { verb, objects, topic } = intent;
  if (objects.length > 0) return objects.map((thing) => remark(answerAbout(place, intent, thing)));
  const own = replyOf(place, place.room, verb) ?? replyOf(place, place.atlas.world, verb);
  const listener =
    isSpeech(verb) && !own && (addressOf(place, topic).listener ?? place.scenery.find(({ person }) => person));
  if (listener) return [remark(answerAbout(place, intent, listener))];
  const fallback =
    defaultAnswers(verb).alone || (isSpeech(verb) ? 'There is nobody here to listen.' : 'Nothing comes of it.');
  return [remark(own ?? fallback + exitsFor(place, verb))];
}

function answerAbout(place: Place, intent: Intent, thing: Thing): string {
  const { verb, target, topic } = intent;
  const trader = thing.id ? place.scenery.find(({ wants }) => wants === thing.id) : undefined;
  const isOffered = isOneOf(verb, 'show', 'buy', 'use') && (!target?.person || target.wants === thing.id);
  if (trader && isOffered && place.carried.includes(thing))
    return `You have the attention of ${the(trader)}. You could give ${the(thing)}.`;
  // What is shown to somebody is answered by them, as a question about it would be.
  if (verb === 'show' && target && target !== thing) {
    return replyOf(place, target, verb) ?? answerAbout(place, { ...intent, topic: wordsOf(thing.name) }, target);
  }
  if (verb === 'feed' && target && intent.preposition === 'to')
    return answerAbout(place, { ...intent, target: undefined }, target);
  const asked = isSpeech(verb) || verb === 'show';
  return (
    unlocking(place, intent, thing) ??
    (asked ? topicsOf(place, thing, topic) : undefined) ??
    replyOf(place, thing, verb) ??
    (target && replyOf(place, target, verb)) ??
    (asked ? replyOf(place, thing, 'talk') : undefined) ??
    defaultAnswer(place, intent, thing)
  );
}

function defaultAnswer(place: Place, { verb, typed, target }: Intent, thing: Thing): string {
  const item = place.atlas.items.get(thing.id ?? '');
  if (item?.light && isOneOf(verb, 'light', 'start', 'use', 'extinguish', 'stop'))
    return 'It gives its light without your help.';
  const isLooking = verb === 'read' || typed.startsWith('look in');
  if (isLooking && !thing.person && thing.description && !place.view.dark) return fillIn(place, thing.description);
  if (isOneOf(verb, 'pull', 'lift', 'untie') && place.lying.includes(thing))
    return `You could simply take ${the(thing)}.`;
  if (thing.wants && isOneOf(verb, 'feed', 'pay', 'assist')) return `If you have something for ${the(thing)}, give it.`;
  if (verb === 'search' && place.lying.length > 0 && !item)
    return `You search ${the(thing)}. All that you could take is in plain sight.`;
  const named = verb === 'combine' && target ? `${the(thing)} with ${the(target)}` : the(thing);
  return defaultAnswers(verb).withObject.replace('_', () => named) + exitsFor(place, verb);
}

/** A player who seems to want to go somewhere is reminded of the ways. */
function exitsFor(place: Place, verb: string): string {
  return isOneOf(verb, 'enter', 'leave', 'climb', 'cross', 'follow', 'approach') ? ` ${exitsOf(place)}` : '';
}

/** The answers about each subject in a list such as `the eye and the leg`, if there is one about any of them. */
export function topicsOf(place: Place, thing: Thing, topic: Words): string | undefined {
  const whole = topic.join(' ');
  const isOne =
    place.lexicon.isName(topic) || Object.keys(thing.topics ?? {}).some((key) => wordsOf(key).join(' ') === whole);
  const subjects = isOne ? [whole] : whole.split(/ (?:, and|and|,) /);
  const answers = subjects.map((subject) => topicOf(place, thing, wordsOf(subject)));
  if (!answers.some(Boolean)) return undefined;
  return [...new Set(answers.map((answer) => answer ?? 'On the rest, you learn nothing.'))].join('\n');
}

/** The answer whose subject is in the topic, or is another name for what the topic names. */
function topicOf(place: Place, { topics = {}, accepts }: Thing, topic: Words): string | undefined {
  if (topic.length === 0) return undefined;
  const said = stemsOf(topic.join(' '));
  const named = (words: Words): Thing | undefined => findIn(place.lexicon, place, place.lexicon.items, words)[0];
  const meant = named(topic);
  const subjects = Object.keys(topics);
  const subject =
    subjects.find((key) => wordsOf(key).join() === topic.join()) ??
    subjects.find((key) => meant && named(wordsOf(key)) === meant) ??
    subjects.find((key) => stemsOf(key).length > 0 && stemsOf(key).every((stem) => said.includes(stem)));
  if (!subject) return undefined;
  return (accepts && whereabouts(place, named(wordsOf(subject)))) || fillIn(place, topics[subject] ?? '');
}

/** Whoever waits for an item does not say where to look for it once it has been found. */
function whereabouts(place: Place, item: Thing | undefined): string | undefined {
  if (!item?.id || !place.atlas.treasures.includes(item.id)) return undefined;
  if (place.carried.includes(item)) return `You are carrying ${the(item)}, and have only to hand that over.`;
  return missing(place).includes(item) ? undefined : `You have already delivered ${the(item)}.`;
}

/** A lock has no command of its own, so a player who has the key and tries to use it is told which way to walk. */
function unlocking({ room, view, carried }: Place, { verb, target }: Intent, thing: Thing): string | undefined {
  if (!isOneOf(verb, 'unlock', 'open', 'use')) return undefined;
  for (const direction of view.locked ?? []) {
    const lock = room.exits[direction];
    if (typeof lock !== 'object' || (verb === 'use' && !lock.needs)) continue;
    const key = carried.find(({ id }) => id === lock.needs);
    const told = stemsOf(`${lock.blocked ?? 'door gate lock'} ${lock.opens ?? ''}`);
    const isLock = !thing.id && stemsOf(thing.name).some((stem) => told.includes(stem));
    if (key && (key === thing || key === target || (isLock && !target))) {
      return `With ${the(key)} in hand, you have only to go ${direction}.`;
    }
    if (isLock && !thing.replies?.[verb]) return lock.blocked ?? `The way ${direction} is locked.`;
  }
  return undefined;
}
