// Finds the action that answers a command, and gives its events.

import { type Atlas, exitOf, mainWord, sceneryIn, spoken, type Trigger } from './atlas';
import { after } from './evolve';
import { holds, isDark, itemsAt, scene } from './scene';
import { passiveVerbs } from './text/verbs';
import type { AdventureCommand as Command, RuleEvent as Event, AdventureState as State } from './types';
import type { WorldAction } from './world';

/** What the player tries to do. */
export type Attempt = Omit<Trigger, 'action'>;

/** What a command tries, if an action could answer it. */
function attemptOf(command: Command): Attempt | undefined {
  if (command.type === 'move') return { verb: 'go', on: command.direction };
  if (command.type === 'say') return { verb: 'say', word: spoken(command.word) };
  if ('item' in command) return { verb: command.type, on: command.item };
  if (command.type !== 'act') return undefined;
  const verb = mainWord(command.verb);
  return verb === 'go' || passiveVerbs.includes(verb) ? undefined : { verb, on: command.on, with: command.with };
}

/** Whether an attempt's nouns are within reach. An item must be carried to be dropped or given, and not to be taken. */
export function isAtHand(atlas: Atlas, state: State, { verb, on, with: second }: Attempt): boolean {
  function isHere(noun: string | undefined, use?: string): boolean {
    if (noun === undefined || noun === '*') return true;
    if (state.items[noun] === 'carried') return use !== 'take';
    if (isDark(atlas, state)) return false;
    if (state.items[noun] === state.room) return use !== 'drop' && use !== 'give';
    if (atlas.items.has(noun)) return false;
    const taken = atlas.ids.filter((item) => !state.untouched.includes(item));
    const { shown } = scene('looked', atlas, state);
    return sceneryIn(atlas, state.room, { taken, shown }).some(({ name }) => name === noun);
  }
  return verb === 'go' || (isHere(on, verb) && isHere(second));
}

/** The first action that matches a command, and whose condition holds. */
export function actionFor(atlas: Atlas, state: State, command: Command): WorldAction | undefined {
  const tried = attemptOf(command);
  if (!tried) return undefined;
  const { verb, on, word } = tried;
  // To give an item to nobody in particular is to give it to whoever wants it.
  const trader = verb === 'give' && atlas.rooms.get(state.room)?.characters.find(({ wants }) => wants === on);
  const fitsSecond = (noun?: string): boolean =>
    noun === tried.with || (!tried.with && !!trader && noun === trader.name);
  const found = atlas.triggers.find((trigger) => {
    if ((trigger.verb !== verb && trigger.verb !== '*') || (trigger.word && trigger.word !== word)) return false;
    const fits =
      trigger.on === '*' ? !trigger.with || fitsSecond(trigger.with) : trigger.on === on && fitsSecond(trigger.with);
    if (!fits || !holds(trigger.action.if, state)) return false;
    // In the dark a player can still grope for what they cannot see.
    return isAtHand(atlas, state, tried) || (trigger.on === '*' && !trigger.with && isDark(atlas, state));
  });
  return found?.action;
}

/** The event of an action, with what it gives the player and takes from them. */
export function acted(atlas: Atlas, state: State, { id, do: effects }: WorldAction): Event {
  const event = { type: 'acted', action: id, gained: [], lost: [], points: 0 } as const;
  const [had, has] = [itemsAt(atlas, state, 'carried'), itemsAt(atlas, after(atlas, state, [event]), 'carried')];
  return {
    ...event,
    gained: has.filter((item) => !had.includes(item)),
    lost: had.filter((item) => !has.includes(item)),
    points: Object.hasOwn(state.points ?? {}, id) ? 0 : (effects?.points ?? 0),
  };
}

/** The event that sends the player to a room. It has a direction if they went that way, and an exit leads there. */
export function sent(atlas: Atlas, state: State, command: Command, room: number): Event {
  const isByExit = command.type === 'move' && exitOf(atlas.rooms.get(state.room), command.direction)?.to === room;
  return { type: 'sent', room, ...(isByExit && { direction: command.direction }) };
}

/** The event that describes the room again, if these events have changed it in a way that they do not tell. */
export function notice(atlas: Atlas, before: State, events: readonly Event[]): Event[] {
  const state = after(atlas, before, events);
  const describesRoom = (event?: Event): boolean => !!event && 'exits' in event;
  if (state.turn === 0 || state.status !== 'playing' || describesRoom(events.at(-1))) return [];
  // `take all` goes on after an action that has described the room.
  if (events.some(describesRoom)) return [scene('noticed', atlas, state)];
  const [was, now] = [scene('noticed', atlas, before), scene('noticed', atlas, state)];
  if (was.dark !== now.dark) return [{ ...now, type: 'looked' }];
  const handled = events.flatMap((event) => (event.type === 'taken' || event.type === 'dropped' ? event.item : []));
  const summary = ({ items, locked, shown }: typeof now): string =>
    JSON.stringify([items.filter((item) => !handled.includes(item)), locked, shown]);
  return summary(was) === summary(now) ? [] : [now];
}
