// Reads one command with no context. It has the grammar of dialogue.ts, but looks for its nouns in the whole world.

import { GameError, type Parsed } from '../../define/index';
import { type Atlas, spoken } from '../atlas';
import type { AdventureCommand as Command } from '../types';
import { actOf, turned } from './actions';
import { incomplete, notUnderstood, unclear } from './complaints';
import type { Meaning } from './grammar';
import type { Lexicon } from './lexicon';
import type { Thing } from './nouns';
import { findIn, receives, surroundingsOf } from './place';
import { askForObject } from './resolve';
import { isWhole, MAX_WORDS, readSentence, type Sentence } from './sentence';
import { isOneOf } from './verbs';
import { directionsIn, isAll, isPlacing, isPronoun, isSource, keyOf, type Words, wordsOf } from './words';

const ONLY_SCENERY = 'That is only scenery. What you can use is listed after "You can see".';

export function createParse(atlas: Atlas, lexicon: Lexicon): (text: string) => Parsed<Command> {
  const actedOn = [...lexicon.items, ...lexicon.scenery.filter(({ name }) => atlas.nouns.has(name))];

  function itemOf(phrase: Words): string | undefined {
    if (lexicon.isName(phrase)) return lexicon.itemNamed(phrase)?.id;
    const [item, rival] = lexicon.match(phrase, lexicon.items);
    // Part of a name is not enough, as it may be scenery where the player stands.
    return rival || !keyOf(phrase).includes(' ') ? undefined : item?.id;
  }

  /** The noun of an `act`, if a phrase fits just one among the items and the scenery that actions name. */
  function nounOf(phrase: Words): string | undefined {
    const [noun, rival] = new Set(lexicon.match(phrase, actedOn).map(({ id, name }) => id ?? name));
    return keyOf(phrase) === 'something' ? '*' : rival ? undefined : noun;
  }

  /** An `act` for which one of the world's actions is written. */
  function actionOf({ verb, typed, objects, target }: Sentence, meaning: Meaning): Command | undefined {
    const nouns = [...objects, ...(target ? [target] : [])].map(nounOf);
    const [on, second] = nouns;
    // Alone, a synonym such as `help` or `exit` may be a request.
    if (nouns.includes(undefined) || (!on && typed !== verb && /^(help|exit)$/.test(typed))) return undefined;
    // These are commands of their own, whose actions the rules look for.
    if (on && !second && atlas.items.has(on) && isOneOf(verb, 'take', 'drop', 'examine', 'give')) return undefined;
    return (meaning === 'act' ? [actOf(verb, on, second)] : turned(atlas, verb, on, second)).find((act) =>
      atlas.triggers.some((one) => [act.verb, '*'].includes(one.verb) && one.on === act.on && one.with === act.with),
    );
  }

  /**
   * A second noun is looked for in the one room where it would make sense: the item's own in `take eye from poster`, its
   * trader's in `give pie to doorman`, and the goal in `put eye in cauldron`.
   */
  function typeOf({ verb, preposition, target }: Sentence, id = ''): (typeof atlas.itemVerbs)[number] | undefined {
    if (!target) return atlas.itemVerbs.find((one) => one === verb) ?? 'drop';
    const isIn = (room: unknown, test: (thing: Thing, around: ReturnType<typeof surroundingsOf>) => unknown) => {
      const around = atlas.rooms.has(Number(room)) && surroundingsOf(atlas, Number(room), []);
      return around && findIn(lexicon, around, [], target).some((thing) => test(thing, around));
    };
    const { room, scenery } = atlas.items.get(id) ?? {};
    const holds = ({ kind, name }: Thing): boolean => scenery?.some((one) => one.name === name) ?? kind !== 'common';
    if (verb === 'take') return isSource(preposition) && isIn(room, holds) ? verb : undefined;
    if (verb === 'examine' || !isPlacing(preposition)) return undefined;
    const trader = atlas.characters.find(({ wants }) => wants === id);
    if (isIn(trader?.room, ({ wants }) => wants === id)) return 'give';
    return isIn(atlas.world.goal, (thing, around) => receives(atlas, around, thing)) ? 'drop' : undefined;
  }

  function commandOf(sentence: Sentence, meaning: Meaning): Command | undefined {
    const { verb, objects, exceptions, direction, topic } = sentence;
    const [phrase = [], another] = objects;
    if (another || exceptions.length > 0) return undefined;
    switch (meaning) {
      case 'look':
      case 'inventory':
      case 'score':
        return { type: meaning };
      case 'go': {
        const isClear = direction && directionsIn(sentence).every((way) => way === direction);
        return isClear && atlas.directions.includes(direction) ? { type: 'move', direction } : undefined;
      }
      case 'speak': {
        const word = lexicon.passwordIn(topic) ?? spoken(topic.join(' '));
        return verb === 'say' && atlas.actions.size > 0 && word ? { type: 'say', word } : undefined;
      }
      case 'act':
      case 'actTurned':
        return actionOf(sentence, meaning);
      case 'actAsPut':
        return actionOf({ ...sentence, verb: 'put' }, 'act');
      case 'take':
      case 'drop':
      case 'examine':
      case 'handOver': {
        const item = itemOf(phrase);
        const type = typeOf(sentence, item);
        if (item) return type && { type, item };
        return isAll(phrase) && (type === 'take' || type === 'drop') ? { type: `${type}All` } : undefined;
      }
      default:
        return undefined;
    }
  }

  const commandIn = (sentence: Sentence | undefined): Command | undefined =>
    sentence?.meanings.map((meaning) => commandOf(sentence, meaning)).find(Boolean);

  function complaint(sentence: Sentence | undefined, words: Words): Parsed<Command> {
    const { verb = '', objects: [phrase = []] = [], direction } = sentence ?? {};
    if (!sentence || !verb || !words.every(lexicon.knows))
      return notUnderstood(lexicon, words, lexicon.items, (mended) => !!commandIn(mended));
    if (verb === 'go' && direction) return incomplete('The ways here are north, south, east and west.');
    if (isOneOf(verb, 'go', 'take', 'drop', 'put', 'give', 'examine')) {
      if (verb === 'examine' && isAll(phrase)) return incomplete('What do you want to examine?');
      if (!isWhole(sentence) && phrase.length === 0) return askForObject(sentence, words).step as Parsed<Command>;
      const isItem = isPronoun(phrase) || isAll(phrase) || lexicon.match(phrase, lexicon.items).length > 0;
      if (!isItem && lexicon.isNoun(phrase)) return { ok: false, reason: 'unknown-word', message: ONLY_SCENERY };
    }
    return unclear('That is not one command. Type "help" for the commands.');
  }

  return (text) => {
    if (typeof text !== 'string') throw new GameError('invalid-command', `parse needs a string, not ${typeof text}`);
    const words = wordsOf(text);
    if (words.length > MAX_WORDS) return unclear(`That is past the limit of ${MAX_WORDS} words.`);
    const sentence = readSentence(lexicon, words);
    const word = lexicon.passwordIn(words);
    const command = commandIn(sentence) ?? (word ? { type: 'say', word } : undefined);
    return command ? { ok: true, command } : complaint(sentence, words);
  };
}
