// Reads one command with no state. What depends on the room, or on earlier lines, is in text/dialogue.ts.

import { GameError, type Parsed } from '../define/index';
import { passiveVerbs } from './actions';
import { type Atlas, spoken } from './atlas';
import { incomplete, MAX_WORDS, notUnderstood, unclear, unknownWordIn } from './text/complaints';
import { isPronoun, parseSentence, type Sentence } from './text/grammar';
import { createLexicon, type Lexicon } from './text/lexicon';
import { isPlain, type Thing } from './text/nouns';
import { findIn, receives, surroundingsOf } from './text/place';
import { type Act, readingsOf } from './text/readings';
import { isAside, isHandling, isOneOf, replyVerbs } from './text/verbs';
import { directionsIn, isPlacing, isSource, keyOf, type Words, wordsOf } from './text/words';
import type { AdventureCommand } from './types';

const ONLY_SCENERY = 'That is only scenery. What you can use is listed after "You can see".';

export function createParse(atlas: Atlas): (text: string) => Parsed<AdventureCommand> {
  const lexicon = createLexicon(atlas);
  const { isName } = lexicon;
  const ok = (command: AdventureCommand): Parsed<AdventureCommand> => ({ ok: true, command });

  function itemOf(phrase: Words): Thing | undefined {
    if (isName(phrase)) return lexicon.itemNamed(phrase);
    const [item, rival] = lexicon.match(phrase, lexicon.items);
    // Part of a name is not enough, as it may be scenery where the player stands.
    return rival || keyOf(phrase).split(' ').length < 2 ? undefined : item;
  }

  /**
   * The type of the command. A second noun is looked for in the one room where it would make sense: the item's own in
   * `take eye from poster`, its trader's in `give pie to doorman`, and the goal in `put eye in cauldron`.
   */
  function typeOf({ verb, preposition, targets }: Sentence, item: Thing | undefined): string | undefined {
    const [phrase] = targets;
    if (!phrase && (preposition || verb === 'put')) return undefined;
    if (!phrase) return verb === 'give' && !atlas.itemVerbs.includes(verb) ? 'drop' : verb;
    const thingsIn = (room = 0) => {
      const around = atlas.rooms.has(room) ? surroundingsOf(atlas, room, []) : undefined;
      return around ? findIn(lexicon, around, [], phrase).map((thing) => ({ thing, around })) : [];
    };
    if (verb === 'take') {
      const own = atlas.items.get(item?.id ?? '');
      const holds = ({ kind, name }: Thing): boolean =>
        own?.scenery?.some((other) => other.name === name) ?? kind !== 'common';
      return isSource(preposition) && thingsIn(Number(own?.room)).some(({ thing }) => holds(thing)) ? verb : undefined;
    }
    if (verb === 'examine' || !isPlacing(preposition)) return undefined;
    const trader = atlas.characters.find(({ wants }) => wants === item?.id);
    if (item && thingsIn(trader?.room).some(({ thing }) => thing.wants === item.id)) return 'give';
    return thingsIn(atlas.world.goal).some(({ thing, around }) => receives(atlas, around, thing)) ? 'drop' : undefined;
  }

  function commandOf(sentence: Sentence): Parsed<AdventureCommand> | undefined {
    const { verb, direction, particle, objects, exceptions, targets, topic } = sentence;
    const [phrase] = objects;
    if (particle || sentence.next || (direction && (phrase || verb !== 'go'))) return undefined;
    if (objects.length > 1 || targets.length > 1 || exceptions.length + topic.length > 0) return undefined;
    if (verb === 'go' && !phrase) {
      if (!direction) return incomplete('Which way? Try "go north".');
      const said = directionsIn(sentence);
      if (said.includes('up') && said.includes('down')) return undefined;
      if (atlas.directions.includes(direction)) return ok({ type: 'move', direction });
      return incomplete('The ways here are north, south, east and west.');
    }
    if (verb === 'look' || verb === 'inventory' || verb === 'score') return phrase ? undefined : ok({ type: verb });
    if (!isOneOf(verb, 'take', 'drop', 'put', 'give', 'examine')) return undefined;
    const all = phrase && /^(all|everything)$/.test(keyOf(phrase));
    if (!phrase || (all && verb === 'examine')) return incomplete(`What do you want to ${verb}?`);
    const item = all ? undefined : itemOf(phrase);
    const type = typeOf(sentence, item);
    if (all) return type === 'take' || type === 'drop' ? ok({ type: `${type}All` }) : undefined;
    if (item) return type ? ok({ type, item: item.id } as AdventureCommand) : undefined;
    return isScenery(phrase) ? { ok: false, reason: 'unknown-word', message: ONLY_SCENERY } : undefined;
  }

  /** Whether a phrase is made of the world's words, and has nothing of an item's name in it. */
  function isScenery(phrase: Words): boolean {
    if (isPronoun(phrase) || !isPlain(phrase) || phrase.some((word) => isPlain([word]) && !lexicon.knows(word)))
      return false;
    return lexicon.match(phrase, lexicon.items).length === 0 && !phrase.some((word) => isName([word]));
  }

  return (text) => {
    if (typeof text !== 'string') throw new GameError('invalid-command', `parse needs a string, not ${typeof text}`);
    const words = wordsOf(text);
    if (words.length > MAX_WORDS) return unclear(`That is past the limit of ${MAX_WORDS} words.`);
    const sentence = parseSentence(words, lexicon);
    const forAction = sentence && atlas.actions.size > 0 && actionCommand(atlas, lexicon, sentence);
    const parsed = forAction ? ok(forAction) : sentence && commandOf(sentence);
    const word = parsed?.ok ? undefined : lexicon.passwordIn(words);
    if (word) return ok({ type: 'say', word });
    if (parsed) return parsed;
    if (sentence && !unknownWordIn(lexicon, words))
      return unclear('That is not one command. Type "help" for the commands.');
    return notUnderstood(lexicon, words, lexicon.items, (mended) => commandOf(mended)?.ok === true);
  };
}

/** A `say`, or an `act` for which one of the world's actions is written. */
function actionCommand(atlas: Atlas, lexicon: Lexicon, sentence: Sentence): AdventureCommand | undefined {
  const { verb, typed, objects, targets, exceptions, topic, next } = sentence;
  if (verb === 'say' && topic.length > 0) {
    // Unless it is quoted or a password, `say hello and go north` is two commands.
    const isChain = /[.;,]|\b(and|then)\b/.test(topic.join(' ').replace(/^"[^"]*"$/, ''));
    const word = lexicon.passwordIn(topic) ?? (isChain ? undefined : spoken(topic.join(' ')));
    return word ? { type: 'say', word } : undefined;
  }
  if (next || objects.length > 1 || targets.length > 1 || exceptions.length + topic.length > 0) return undefined;
  const nouns = [...objects, ...targets].map((phrase) => nounFor(atlas, lexicon, phrase));
  const [on, second] = nouns;
  // Alone, `help` is the request, and not a synonym of `assist`.
  if (nouns.includes(undefined) || (typed === 'help' && !on)) return undefined;
  // These are commands of their own, whose actions the rules look for.
  if (on && !second && atlas.items.has(on) && isOneOf(verb, 'take', 'drop', 'examine', 'give')) return undefined;
  // An action for any verb must not take over `look`, or a request such as `exit`.
  const isDeed = typed === verb && replyVerbs.includes(verb) && !isHandling(verb) && !isAside(verb);
  const isAny = on ? !passiveVerbs.includes(verb) : isDeed;
  const triggers = atlas.triggers.filter((one) => !one.word && (one.verb !== '*' || isAny));
  const isWritten = (act: Act): boolean =>
    triggers.some((one) => (one.verb === act.verb || one.verb === '*') && one.on === act.on && one.with === act.with);
  return readingsOf(atlas, sentence, on, second).find(isWritten);
}

/** The noun of an `act`, if a phrase fits just one among the items and the scenery that actions name. */
function nounFor({ nouns }: Atlas, lexicon: Lexicon, phrase: Words): string | undefined {
  if (keyOf(phrase) === 'something') return '*';
  const scenery = lexicon.scenery.filter(({ name }) => nouns.has(name));
  const [noun, rival] = new Set(
    lexicon.match(phrase, [...lexicon.items, ...scenery]).map(({ id, name }) => id ?? name),
  );
  return rival ? undefined : noun;
}
