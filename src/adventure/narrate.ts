import { GameError } from '../define/index';
import { type Atlas, exitOf, passagesIn } from './atlas';
import { the } from './names';
import { listOf } from './text/words';
import type { AdventureView, RuleEvent, Scene } from './types';
import type { Direction, Exit } from './world';

const DARKNESS = 'It is pitch dark. You can feel your way out, but you can see nothing.';

export function narrate(atlas: Atlas, event: RuleEvent): string {
  switch (event.type) {
    case 'adventureBegan':
      return atlas.world.opening ? `${atlas.world.opening}\n` : '';
    case 'entered':
    case 'looked':
      return describe(atlas, event);
    case 'noticed':
      return `\n${bearings(atlas, event)}`;
    case 'acted': {
      const gained = event.gained.length > 0 && `You now have ${list(atlas, event.gained)}.`;
      const points = event.points > 0 && `Your score goes up by ${event.points}.`;
      const news = [gained, points].filter(Boolean).join(' ');
      const { text, do: effects } = lookUp(atlas.actions, event.action);
      return `${text}${news && `\n\n${news}`}${effects?.go ? '\n' : ''}`;
    }
    case 'nothingHappened':
      return 'Nothing happens.';
    case 'taken':
      return `You take ${list(atlas, [event.item])}.`;
    case 'dropped':
      return `You put down ${list(atlas, [event.item])}.`;
    case 'examined':
      return lookUp(atlas.items, event.item).description;
    case 'inventoryListed':
      return `You are carrying ${list(atlas, event.items)}.`;
    case 'scoreTold':
      return `Your score is ${outOf(event)}.`;
    case 'won':
      return `\n${atlas.world.ending?.concat('\n\n') ?? ''}You have won! Your final score is ${outOf(event)}.`;
    case 'unlocked':
      return `${lockOf(atlas, event)?.opens ?? `With ${list(atlas, [event.item])}, you open the way.`}\n`;
    case 'traded': {
      const character = lookUp(atlas.rooms, event.room).characters.find(({ wants }) => wants === event.item);
      const trade = `You trade ${list(atlas, [event.item])} for ${list(atlas, [event.received])}.`;
      return character ? `${character.thanks}\n\n${trade}` : trade;
    }
    case 'lost': {
      const { name, description, deadly } = lookUp(atlas.rooms, event.room);
      const verdict = `You have lost. Your final score is ${outOf(event)}.`;
      return deadly ? `${name}\n${description}\n\n${deadly}\n\n${verdict}` : `\n${verdict}`;
    }
    case 'refused':
      return explain(atlas, event);
    case 'itemPlaced':
    case 'moved':
    case 'sent':
      return '';
  }
}

export function recap(atlas: Atlas, view: AdventureView): string {
  const score = outOf(view);
  if (view.status !== 'playing') return `The adventure is over: you have ${view.status}, with ${score}.`;
  const where = view.dark ? 'the dark' : `room ${view.room} (${lookUp(atlas.rooms, view.room).name})`;
  return `You are in ${where}, carrying ${list(atlas, view.inventory)}. Your score is ${score}.\n${bearings(atlas, view)}`;
}

/** After a world has changed, the player may have visited a room that is no longer worth a point. */
function outOf({ score, maxScore }: { readonly score: number; readonly maxScore: number }): string {
  return `${Math.min(score, maxScore)} out of ${maxScore}`;
}

function describe(atlas: Atlas, scene: Scene): string {
  if (scene.dark) return `Darkness\n${DARKNESS}\n\n${bearings(atlas, scene)}`;
  const room = lookUp(atlas.rooms, scene.room);
  const paragraphs = [
    `${room.name}\n${room.description}`,
    scene.firstVisit ? room.firstVisit : room.laterVisits,
    ...passagesIn(room, scene.shown),
    ...room.native.map((item) => (scene.untouched.includes(item.id) ? item.inPlace : item.gone)),
    bearings(atlas, scene),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function bearings(atlas: Atlas, { room, items, exits, dark, locked }: Omit<Scene, 'firstVisit' | 'untouched'>): string {
  const marked = exits.map((direction) => (locked?.includes(direction) ? `${direction} (blocked)` : direction));
  const ways = exits.length > 0 ? `Exits: ${marked.join(', ')}.` : 'There is no way out.';
  const things = [...lookUp(atlas.rooms, room).characters, ...items.map((item) => lookUp(atlas.items, item))];
  return things.length > 0 && !dark ? `You can see ${listNames(things)}.\n${ways}` : ways;
}

function explain(atlas: Atlas, refusal: RuleEvent & { type: 'refused' }): string {
  switch (refusal.reason) {
    case 'no-exit':
      return `There is no way ${refusal.direction} from here.`;
    case 'locked': {
      const exit = lockOf(atlas, refusal);
      return exit?.blocked ?? `The way ${refusal.direction} is ${exit?.if ? 'blocked' : 'locked'}.`;
    }
    case 'dark':
      return 'It is too dark to see.';
    case 'not-wanted':
      return `Nobody here wants ${list(atlas, [refusal.item])}.`;
    case 'not-here':
      return `You do not see ${list(atlas, [refusal.item])} here.`;
    case 'not-carried':
      return `You are not carrying ${list(atlas, [refusal.item])}.`;
    case 'already-carried':
      return `You already have ${list(atlas, [refusal.item])}.`;
    case 'nothing-here':
      return 'There is nothing here to take.';
    case 'nothing-carried':
      return 'You have nothing to drop.';
  }
}

/** An exit's lock. An old log may tell of one that the world no longer has. */
function lockOf(atlas: Atlas, { room, direction }: { room: number; direction: Direction }): Exit | undefined {
  return exitOf(lookUp(atlas.rooms, room), direction);
}

function list(atlas: Atlas, items: readonly string[]): string {
  return listNames(items.map((item) => lookUp(atlas.items, item)));
}

function listNames(things: readonly { readonly name: string }[]): string {
  return listOf(things.map(the)) || 'nothing';
}

function lookUp<Key, Value>(table: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = table.get(key);
  if (value) return value;
  throw new GameError(
    'invalid-events',
    `an event names "${key}", but this world has no such room, item or action. If it was removed, put it back`,
  );
}
