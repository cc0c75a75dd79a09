import * as v from 'valibot';
import { isAtHand } from './actions';
import { type Atlas, allDirections, itemVerbs, type Trigger } from './atlas';
import { ordinary } from './decide';
import { replyVerbs } from './text/verbs';
import type { AdventureCommand as Command, AdventureState as State } from './types';
import { label } from './world-schema';

const bareVerbs = ['takeAll', 'dropAll', 'look', 'inventory', 'score'] as const;
/** The verbs before `touch` handle items or take words, so a line with one of them may not reach an action for `*`. */
const plainVerbs = replyVerbs.slice(replyVerbs.indexOf('touch'));

/** The commands that a world lists: the ordinary ones, and those that its actions spell out. No password is among them. */
export function commandsOf(atlas: Atlas): Command[] {
  const acts = atlas.triggers.filter(({ verb }) => verb !== '*').flatMap((trigger) => commandFor(atlas, trigger) ?? []);
  return [
    ...atlas.directions.map((direction) => ({ type: 'move', direction }) as const),
    ...atlas.itemVerbs.flatMap((type) => atlas.ids.map((item) => ({ type, item }))),
    ...bareVerbs.map((type) => ({ type })),
    ...new Map(acts.filter(({ type }) => type === 'act').map((command) => [JSON.stringify(command), command])).values(),
  ];
}

/**
 * A command that matches a trigger, or `undefined` if only a move can. For `*` it uses a verb or a noun that no action
 * names. So if an earlier action answers this command, it answers every other command that matches the trigger too.
 */
export function commandFor(atlas: Atlas, { verb, on, with: second, word }: Trigger): Command | undefined {
  if (word) return { type: 'say', word };
  if (verb === 'go' || allDirections.some((way) => verb === '*' && way === on)) return undefined;
  const type = itemVerbs.find((other) => other === verb);
  if (type && on && !second && atlas.items.has(on)) return { type, item: on };
  const isUnused = (other: string): boolean => !atlas.triggers.some((trigger) => trigger.verb === other);
  const typed = verb === '*' ? (plainVerbs.find(isUnused) ?? 'meddle') : verb;
  return { type: 'act', verb: typed, ...(on && { on }), ...(second && { with: second }) };
}

/**
 * The commands that the ordinary rules accept, and those of actions whose nouns are at hand. The actions' conditions are
 * not looked at, so `legal` gives none of them away.
 */
export function candidates(atlas: Atlas, state: State, commands: readonly Command[]): Command[] {
  return commands.filter((command) => {
    if (command.type === 'act') return isAtHand(atlas, state, command);
    if (ordinary(atlas, state, command)[0]?.type !== 'refused') return true;
    if (!('item' in command)) return false;
    const isNamed = atlas.triggers.some(
      ({ verb, on, with: second }) => verb === command.type && on === command.item && !second,
    );
    return isNamed && isAtHand(atlas, state, { verb: command.type, on: command.item });
  });
}

/** Every command. It takes any verb, noun and word, so that it tells nothing of the actions. */
export function commandSchema({ ids }: Atlas): v.GenericSchema<Command> {
  const noun = v.exactOptional(label);
  return v.variant('type', [
    v.strictObject({ type: v.literal('move'), direction: v.picklist(allDirections) }),
    v.strictObject({ type: v.picklist(itemVerbs), item: v.picklist(ids) }),
    v.strictObject({ type: v.picklist(bareVerbs) }),
    v.strictObject({ type: v.literal('act'), verb: label, on: noun, with: noun }),
    v.strictObject({ type: v.literal('say'), word: label }),
  ]);
}

/** A command as it is typed. An `act` has the verb that its action was written with. */
export function format({ triggers }: Atlas, command: Command): string {
  const { type, ...fields } = command;
  if (command.type !== 'act') return [type.replace('All', ' all'), ...Object.values(fields)].join(' ');
  const { verb, on, with: second } = command;
  // Alone, a synonym such as `exit` or `help` would be a request.
  const trigger = on ? triggers.find((one) => one.verb === verb && one.on === on && one.with === second) : undefined;
  const typed = trigger?.written ?? verb;
  const preposition = prepositions.find(([verbs]) => verbs.test(typed))?.[1] ?? (verb === 'put' ? 'in' : 'with');
  const words = [typed, on, second && preposition, second];
  return words.flatMap((word) => (word === '*' ? 'something' : (word ?? []))).join(' ');
}

/** The word between the two nouns of a verb, where that is not `with`. */
const prepositions = [
  [/^(hang|lay|use|drop|leave)$/, 'on'],
  [/^(give|offer|hand|show|tie|attach|fasten|connect)$/, 'to'],
  [/^(pour|lower|cast)$/, 'into'],
  [/^(throw|point|aim)$/, 'at'],
] as const;
