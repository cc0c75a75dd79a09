// Reads a typed command where the player stands.

import type { Dialogue, LineContext, Reading } from '../../define/index';
import type { Atlas } from '../atlas';
import type { AdventureCommand, AdventureState, AdventureView, RuleEvent } from '../types';
import { password } from './actions';
import { flawIn, isOneCommand, isQuoted, placingIn, withVerb } from './chain';
import { type Gap, type Obstacle, puzzled, unclear } from './complaints';
import { createFollower, type Follower } from './follower';
import type { Lexicon } from './lexicon';
import { obey } from './obey';
import { createParse } from './parse';
import { createPlace, findTold, type Place } from './place';
import { type Mentions, mention, noMentions, withoutScenery } from './pronouns';
import { askForObject, resolve } from './resolve';
import { isWhole, MAX_WORDS, readSentence, type Sentence } from './sentence';
import { refuse } from './steps';
import { isHandling, isOneOf } from './verbs';
import { isPlural, keyOf, prepositions, type Words, wordsOf } from './words';

/** What earlier lines leave behind. */
interface Memory {
  /** The room in which the last line was typed. */
  readonly room: number;
  readonly mentions: Mentions;
  /** The last few answers in that room, since a player may pick up on anything that they name. */
  readonly told: readonly string[];
  readonly follow: Follower;
  /** Where the answer to an open question goes. */
  readonly gap?: Gap | undefined;
  /** The last command's verb, if that put a thing somewhere. The next may leave it out. */
  readonly placing?: string | undefined;
}

type Context = LineContext<RuleEvent, AdventureView>;

const MAX_TOLD = 5;

export function createDialogue(
  atlas: Atlas,
  lexicon: Lexicon,
  isDeadEnd: (rules: Context['rules'], state: AdventureState) => boolean,
): Dialogue<AdventureCommand, RuleEvent, AdventureView> & { parse: ReturnType<typeof createParse> } {
  const parse = createParse(atlas, lexicon);

  function read(text: string, context: Context): Reading<AdventureCommand> | undefined {
    const { view, events, rules } = context;
    const typed = wordsOf(text);
    if (typed.length === 0 || typed.length > MAX_WORDS) return undefined;
    const { gap, placing, ...memory } = recall(atlas, context.memory as Memory | undefined, view.room);
    const state = () => memory.follow(events());
    const isStuck = () => isDeadEnd(rules, state());
    const place = createPlace({ atlas, lexicon, view, events, state, told: memory.told, isStuck });
    const alone = readSentence(lexicon, typed);
    // A password that is also a direction, or a word such as `look`, works only after `say`.
    const isOrdinary = alone?.direction || isOneOf(alone?.verb, 'look', 'inventory', 'score');
    const said = view.status === 'playing' && !isOrdinary && password(place, typed);
    if (said) return { steps: [said], memory };

    const isAnswer = gap && answers(place, typed, alone, gap);
    const words = isAnswer ? fill(gap, typed) : alone ? typed : withVerb(lexicon, placing, typed);
    const sentence = words === typed ? alone : readSentence(lexicon, words);
    if (context.trial)
      return { steps: flawIn(lexicon, sentence, words), memory: { ...memory, placing: placingIn(sentence) } };
    if (!sentence?.verb) return notASentence(place, words, memory);
    if (view.status !== 'playing' && sentence.verb !== 'map') {
      // The rules say which commands still answer after the end.
      return parse(text).ok ? undefined : { steps: [refuse('The adventure is over. You can undo, restart or quit.')] };
    }

    const stopAt = ({ step, gap, question }: Obstacle) => ({ steps: [step], memory: { ...memory, gap }, question });
    const lacksObject = !isWhole(sentence) && !sentence.meanings.includes('whatTarget');
    const intent = lacksObject ? askForObject(sentence, words) : resolve(place, sentence, words, memory.mentions);
    if ('step' in intent) return stopAt(intent);
    const steps = obey(place, intent);
    if ('step' in steps) return stopAt(steps);
    if (isOneOf(sentence.verb, 'hint', 'map')) return { steps, memory: context.memory, question: context.question };
    const isMany = sentence.objects.map((phrase) => keyOf(phrase)).some((key) => isPlural(key) || key === 'them');
    const told = [...memory.told, ...steps.flatMap((step) => ('remark' in step ? step.remark : []))].slice(-MAX_TOLD);
    const mentions = mention(memory.mentions, place, intent, isMany);
    return { steps, memory: { ...memory, mentions, told, placing: placingIn(sentence) } };
  }

  return {
    parse,
    read,
    continues: (before, separator, after) => isOneCommand(lexicon, before, separator, after),
    quotes: (before, separator) => isQuoted(lexicon, before, separator),
    interrupts: (event) => event.type === 'acted' && isRefusal(atlas, event.action),
  };
}

/** Whether an action answers a move without moving the player, or `take` or `drop` without any effect. */
function isRefusal({ triggers }: Atlas, id: string): boolean {
  return triggers.some(
    ({ verb, action }) => action.id === id && (verb === 'go' ? !action.do?.go : isHandling(verb) && !action.do),
  );
}

/** What still holds of the last line's memory, now that the player is in `room`. */
function recall(atlas: Atlas, memory: Memory | undefined, room: number): Memory {
  if (memory?.room === room) return memory;
  const { mentions = noMentions, follow = createFollower(atlas) } = memory ?? {};
  return { room, mentions: withoutScenery(mentions), told: [], follow };
}

/** A line that is a command answers a question only if it names a thing: `hook`, or `north` after "Which door?". */
function answers({ lexicon, atHand, scenery }: Place, typed: Words, alone: Sentence | undefined, gap: Gap): boolean {
  const isThing = (phrase: Words): boolean => lexicon.match(phrase, [...atHand, ...scenery]).length > 0;
  if (!alone?.verb || (gap.after.length > 0 && isThing([...typed, ...gap.after.slice(0, 1)]))) return true;
  return !alone.direction && !isOneOf(alone.verb, 'look', 'inventory', 'score') && isThing(typed);
}

/** The answer to "What do you want to put it in?" may repeat the preposition, or bring its own. `The red one` is `red`. */
function fill({ before, after }: Gap, answer: Words): Words {
  const hasTwo = prepositions.has(before.at(-1) ?? '') && prepositions.has(answer[0] ?? '');
  const named = after.length > 0 && answer.at(-1) === 'one' ? answer.slice(0, -1) : answer;
  return [...(hasTwo ? before.slice(0, -1) : before), ...named, ...after];
}

function notASentence(place: Place, words: Words, memory: Memory): Reading<AdventureCommand> {
  if (/^(dont|do not|never) /.test(words.join(' '))) return { steps: [refuse('Consider it not done.')], memory };
  const [named] = place.lexicon.match(words, [...place.atHand, ...place.scenery]);
  // A player may try any words that they were just told. The answer must not show whether those are a password.
  const isEcho = place.atlas.triggers.some(({ word }) => word) && findTold(place, [], words).length > 0;
  if (!named) return { steps: [isEcho ? refuse('Those words do nothing here.') : puzzled(place, words).step], memory };
  const example = named.id && !place.carried.includes(named) ? `take ${named.id}` : `examine ${keyOf(words)}`;
  const mentions = mention(memory.mentions, place, { verb: 'examine', objects: [named], target: undefined }, false);
  return { steps: [unclear(`Say what to do with it, as in "${example}".`)], memory: { ...memory, mentions } };
}
