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

/** A command as it is typed. */
export function format(command: Command): string {
  const { type, ...fields } = command;
  if (command.type !== 'act') return [type.replace('All', ' all'), ...Object.values(fields)].join(' ');
  const preposition = command.verb === 'put' ? 'in' : /^(give|show|tie)$/.test(command.verb) ? 'to' : 'with';
  const words = [command.verb, command.on, command.with && preposition, command.with];
  return words.flatMap((word) => (word === '*' ? 'something' : (word ?? []))).join(' ');
}
