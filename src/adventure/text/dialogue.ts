// Reads a command where the player stands, with what earlier lines left behind.
import type { Dialogue, LineContext, Parsed, Reading } from '../../define/index';
import type { Atlas } from '../atlas';
import type { AdventureCommand, AdventureView, RuleEvent } from '../types';
import { act, nearMiss, password } from './actions';
import { type Gap, MAX_WORDS, type Obstacle, unclear } from './complaints';
import { continues, quotes } from './continues';
import { createFollower, type Follower } from './follower';
import { parseSentence, type Sentence } from './grammar';
import { createLexicon } from './lexicon';
import { perform } from './patterns';
import { createPlace, findTold, type Place } from './place';
import { type Mentions, mention, noMentions, withoutScenery } from './pronouns';
import { answer } from './remarks';
import { obstacleTo, puzzled, resolve } from './resolve';
import { type Intent, refuse, type Step } from './steps';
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
}

const MAX_TOLD = 5;

export function createDialogue(
  atlas: Atlas,
  parse: (text: string) => Parsed<AdventureCommand>,
  areOwn: (rules: LineContext<unknown, unknown>['rules']) => boolean,
): Dialogue<AdventureCommand, RuleEvent, AdventureView> {
  const lexicon = createLexicon(atlas);

  function read(text: string, context: LineContext<RuleEvent, AdventureView>): Reading<AdventureCommand> | undefined {
    const { view, events, rules } = context;
    const typed = wordsOf(text);
    if (typed.length === 0 || typed.length > MAX_WORDS) return undefined;
    const { gap, ...memory } = recall(atlas, context.memory as Memory | undefined, view.room);
    const state = () => memory.follow(events());
    const place = createPlace({ atlas, lexicon, view, events, state, told: memory.told, isVariant: !areOwn(rules) });

    const alone = parseSentence(typed, lexicon);
    // A password that is also a direction, or a word such as `look`, works only after `say`.
    const isOrdinary = alone?.direction || isOneOf(alone?.verb, 'look', 'inventory', 'score');
    const said = view.status === 'playing' && !isOrdinary && password(place, typed);
    if (said) return { steps: [said], memory };

    // A line that is a command answers a question only if it names a thing: `hook`, or `north` after "Which door?".
    const isThing = (phrase: Words): boolean => lexicon.match(phrase, [...place.atHand, ...place.scenery]).length > 0;
    const describes = (noun?: string): boolean => noun !== undefined && isThing([...typed, noun]);
    const isAnswer = gap && (!alone || (!isOrdinary && isThing(typed)) || describes(gap.after[0]));
    const words = isAnswer ? fill(gap, typed) : typed;
    const sentence = isAnswer ? parseSentence(words, lexicon) : alone;
    if (!sentence) return notASentence(place, words, memory);
    if (view.status !== 'playing' && sentence.verb !== 'map') {
      // The rules say which commands still answer after the end.
      return parse(text).ok ? undefined : { steps: [refuse('The adventure is over. You can undo, restart or quit.')] };
    }

    const obeyed = obey(place, sentence, words, memory.mentions);
    if ('step' in obeyed)
      return { steps: [obeyed.step], memory: { ...memory, gap: obeyed.gap }, question: obeyed.question };
    const { steps, mentions } = obeyed;
    if (isOneOf(sentence.verb, 'hint', 'map')) return { steps, memory: context.memory, question: context.question };
    const told = [...memory.told, ...steps.flatMap((step) => ('remark' in step ? step.remark : []))].slice(-MAX_TOLD);
    return { steps, memory: { ...memory, mentions, told } };
  }

  return {
    parse,
    read,
    continues: (before, separator, after) => continues(lexicon, before, separator, after),
    quotes: (before, separator) => quotes(lexicon, before, separator),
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

/** The steps of every clause of a sentence. If one clause cannot be carried out, none is. */
function obey(
  place: Place,
  sentence: Sentence,
  words: Words,
  before: Mentions,
): { steps: Step[]; mentions: Mentions } | Obstacle {
  const steps: Step[] = [];
  let mentions = before;
  for (let clause: Sentence | undefined = sentence; clause; clause = clause.next) {
    const intent = resolve(place, clause, words, mentions);
    if ('step' in intent) return intent;
    const taken = carryOut(place, intent, words);
    if ('step' in taken) return taken;
    steps.push(...taken);
    const isMany = clause.objects.map((phrase) => keyOf(phrase)).some((key) => isPlural(key) || key === 'them');
    mentions = mention(mentions, place, intent, isMany);
  }
  return { steps, mentions };
}

/** For each object, a world's action comes first, then the ordinary commands, and then an answer in prose. */
function carryOut(place: Place, intent: Intent, words: Words): Step[] | Obstacle {
  const ordinary = (one: Intent): Step[] | Obstacle =>
    obstacleTo(place, one, words) ??
    perform(place, one) ??
    nearMiss(place, one, words) ??
    answer(place, one) ??
    puzzled(place, words);
  const singles =
    intent.objects.length > 1 ? intent.objects.map((thing) => ({ ...intent, objects: [thing] })) : [intent];
  const acts = singles.map((single) => act(place, single));
  if (!acts.some(Boolean)) return ordinary(intent);
  const taken = singles.map((single, i) => (acts[i] ? [acts[i]] : ordinary({ ...single, all: false })));
  // The rest of the line may be more of an order, even if an action has answered its start.
  return taken.find((one) => 'step' in one) ?? [...(taken as Step[][]).flat(), ...(intent.isOrder ? [refuse('')] : [])];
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

/** The answer to "What do you want to put it in?" may repeat the preposition, or bring its own. `The red one` is `red`. */
function fill({ before, after }: Gap, answer: Words): Words {
  const hasTwo = prepositions.has(before.at(-1) ?? '') && prepositions.has(answer[0] ?? '');
  const named = after.length > 0 && answer.at(-1) === 'one' ? answer.slice(0, -1) : answer;
  return [...(hasTwo ? before.slice(0, -1) : before), ...named, ...after];
}
