// Gives a sentence to the world's actions. One is played only if it would answer; otherwise the ordinary answer stands.

import { actionFor } from '../actions';
import { type Atlas, spoken } from '../atlas';
import type { AdventureCommand } from '../types';
import type { WorldAction } from '../world';
import { ask, type Obstacle, unclear } from './complaints';
import { type Thing, the } from './nouns';
import { addressOf, findIn, type Place } from './place';
import { topicsOf } from './remarks';
import { type Intent, play, refuse, type Step } from './steps';
import { isOneOf, isSpeech } from './verbs';
import { directionsIn, type Words } from './words';

type Act = Extract<AdventureCommand, { type: 'act' }>;

export function actOf(verb: string, on?: string, second?: string): Act {
  return { type: 'act', verb, ...(on && { on }), ...(second && { with: second }) };
}

/** What a sentence means with its nouns the other way round. If an action is written for the order typed, it is nothing. */
export function turned({ triggers }: Atlas, verb: string, on?: string, second?: string): Act[] {
  const isWritten = triggers.some((one) => one.verb === verb && one.on === on && one.with === second);
  const swapped = !isWritten || isOneOf(verb, 'combine', 'tie', 'stir') ? [actOf(verb, second, on)] : [];
  if (verb !== 'use') return swapped;
  // `use crowbar on chest` is `open chest with crowbar`, if all the actions for the two nouns have that verb.
  const both = triggers.filter((one) => one.with && [on, second].includes(one.on) && [on, second].includes(one.with));
  const shared = both.find(({ verb }) =>
    both.every(({ action }) => both.some((other) => other.action === action && other.verb === verb)),
  );
  if (!shared || shared.verb === '*') return swapped;
  // If each order has an effect, as in pouring one jug into another, the typed order counts.
  const meant = both.find((one) => one.on === on && one.action.do) ?? shared;
  return [...swapped, actOf(shared.verb, meant.on, meant.with)];
}

/** A thing as an action names it. `*` is anything that no action can name, such as the floor. */
function nounOf(thing: Thing | undefined): string | undefined {
  return thing && (thing.id ?? (thing.kind === 'scenery' ? thing.name : '*'));
}

function answerTo(place: Place, command: AdventureCommand): WorldAction | undefined {
  return place.atlas.triggers.length > 0 ? actionFor(place.atlas, place.state(), command) : undefined;
}

/** Plays the first of these commands that an action which names its noun would answer. */
function playNamed(place: Place, intent: Intent, commands: readonly AdventureCommand[]): Step | undefined {
  const command = commands.find((one) => {
    const action = answerTo(place, one);
    return action && action.on !== '*' && keepsDirection(intent, action);
  });
  return command && play(command);
}

/** The rules look for an action themselves when an item is taken, dropped or examined. */
function isOrdinary({ verb, objects: [thing], all, target }: Intent): boolean {
  return !target && (all || !!thing?.id) && isOneOf(verb, 'take', 'drop', 'examine');
}

function onlyPerson({ scenery }: Place): Thing | undefined {
  const [person, another] = scenery.filter(({ person }) => person);
  return another ? undefined : person;
}

export function act(place: Place, intent: Intent): Step | undefined {
  if (isOrdinary(intent)) return undefined;
  const { verb, objects, target } = intent;
  const [on, second] = [nounOf(objects[0]), nounOf(target)];
  const commands: AdventureCommand[] = [actOf(verb, on, second)];
  // With one person here, `hello` is said to them, and `give pie` is the same as `give pie to doorman`.
  const person = isSpeech(verb) || verb === 'give' ? onlyPerson(place)?.name : undefined;
  if (person && !second) commands.push(on ? actOf(verb, on, person) : actOf(verb, person));
  if (verb === 'give' && objects[0]?.id && second === person) commands.push({ type: 'give', item: objects[0].id });
  return playNamed(place, intent, commands);
}

export function actTurned(place: Place, intent: Intent): Step | undefined {
  return playNamed(place, intent, turned(place.atlas, intent.verb, nounOf(intent.objects[0]), nounOf(intent.target)));
}

export function actAsPut(place: Place, intent: Intent): Step | undefined {
  return act(place, { ...intent, verb: 'put' });
}

/** In `read the message in the sawdust`, the second noun only says where the first is. */
export function actAt(place: Place, intent: Intent): Step | undefined {
  return act(place, { ...intent, target: undefined });
}

/** An action for any noun comes after those that name one, and after the ways to leave the room. */
export function actAnyhow(place: Place, intent: Intent): Step | undefined {
  const { verb, objects, particle, target } = intent;
  // What one digs or fishes for need not be in sight.
  const isSought = particle === 'for' && objects[0]?.id && !place.atHand.includes(objects[0]);
  const command = actOf(verb, isSought ? '*' : nounOf(objects[0]), nounOf(target));
  return !isOrdinary(intent) && answerTo(place, command)?.on === '*' ? play(command) : undefined;
}

/** Somebody's own answer about a subject comes before an action that is about none. */
export function actAbout(place: Place, intent: Intent): Step | undefined {
  const { verb, objects, topic } = intent;
  const [person = onlyPerson(place)] = objects;
  if (!person || place.atlas.triggers.length === 0) return undefined;
  const about = findIn(place.lexicon, place, place.atHand, topic).map((one) =>
    actOf(verb, nounOf(person), nounOf(one)),
  );
  const commands = topicsOf(place, person, topic) ? about : [...about, actOf(verb, nounOf(person))];
  const command = commands.find((one) => answerTo(place, one));
  return command && play(command);
}

/** The step for words that are a password, if it works here. */
export function password(place: Place, words: Words): Step | undefined {
  const word = place.lexicon.passwordIn(words);
  return word && answerTo(place, { type: 'say', word })?.says ? play({ type: 'say', word }) : undefined;
}

/** A password, or else any words that an action for `say` would answer. */
export function speak(place: Place, { verb, topic, objects }: Intent): Step | undefined {
  const { speech, listener } = addressOf(place, topic);
  const step = password(place, topic) ?? password(place, speech);
  if (step || verb !== 'say' || listener?.person || objects.length > 0) return step;
  const command = { type: 'say', word: spoken(speech.join(' ')) } as const;
  return command.word && answerTo(place, command) ? play(command) : undefined;
}

/** Whether an action goes the way that the player said, so that `climb up the rope` does not set off `descend rope`. */
function keepsDirection(intent: Intent, action: WorldAction): boolean {
  const leads = intent.objects[0]?.leads;
  const travels = intent.verb === 'climb' || (leads && isOneOf(intent.verb, 'approach', 'enter', 'jump', 'crawl'));
  // An action goes the way that its scenery leads. Failing that, the verb `descend` goes down, and any other goes up.
  const ways = leads ? [leads] : [action.verb].flat().map((verb) => (verb === 'descend' ? 'down' : 'up'));
  const said = directionsIn({ ...intent, particle: `${intent.particle} ${intent.preposition}` });
  return !travels || said.every((way) => ways.includes(way));
}

/** What to say of a sentence that nearly sets off an action, where the ordinary answer would mislead. */
export function nearMiss(place: Place, intent: Intent): Obstacle | undefined {
  const { verb, typed, objects, target, particle, preposition, direction, topic, words } = intent;
  const [thing, other] = objects;
  if (!thing || other || thing.replies?.[verb] || (topic.length > 0 && isSpeech(verb))) return undefined;
  const noun = nounOf(thing);
  const triggers = place.atlas.triggers.filter((one) => one.verb === verb);
  const needsTool = triggers.some((one) => one.on === noun && one.with);
  if (needsTool && target && preposition === 'with') return { step: refuse(`You get no further with ${the(target)}.`) };
  if (answerTo(place, actOf(verb, noun))?.on === noun) {
    const suggestion = `${verb} ${thing.name.toLowerCase()}`;
    return { step: { ...unclear(`I can use only part of that. Did you mean "${suggestion}"?`), suggestion } };
  }
  if (preposition || direction) return undefined;
  const what = `What do you want to ${typed}`;
  if (particle === 'with' && triggers.some((one) => one.with === noun))
    return ask(`${what} with ${the(thing)}?`, typed.split(' '), words.slice(words.indexOf('with')));
  const word = isOneOf(verb, 'tie', 'show') ? 'to' : verb === 'use' ? 'on' : 'with';
  return needsTool && !particle ? ask(`${what} ${the(thing)} ${word}?`, [...words, word]) : undefined;
}
