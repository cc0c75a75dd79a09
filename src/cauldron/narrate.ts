import { GameError } from '../define/index';
import type { Atlas } from './atlas';
import type { AdventureEvent, CauldronView, Refusal, Scene } from './types';

export function narrate(atlas: Atlas, event: AdventureEvent): string {
  switch (event.type) {
    case 'adventureBegan':
      return atlas.world.opening ? `${atlas.world.opening}\n` : '';
    case 'entered':
    case 'looked':
      return describe(atlas, event);
    case 'taken':
      return `You take ${list(atlas, [event.item])}.`;
    case 'dropped':
      return `You put down ${list(atlas, [event.item])}.`;
    case 'examined':
      return lookUp(atlas.items, event.item).description;
    case 'inventoryListed':
      return `You are carrying ${list(atlas, event.items)}.`;
    case 'scoreTold':
      return `Your score is ${event.score} out of ${event.maxScore}.`;
    case 'won':
      return `\n${atlas.world.ending}\n\nYou have won! Your final score is ${event.score} out of ${event.maxScore}.`;
    case 'refused':
      return explain(atlas, event);
    case 'itemPlaced':
    case 'moved':
      return '';
  }
}

export function recap(atlas: Atlas, view: CauldronView<string>): string {
  const score = `${view.score} out of ${view.maxScore}`;
  if (view.status === 'won') return `The adventure is over: you have won, with ${score}.`;
  const where = `room ${view.room} (${lookUp(atlas.rooms, view.room).name})`;
  return `You are in ${where}, carrying ${list(atlas, view.inventory)}. Your score is ${score}.\n${bearings(atlas, view)}`;
}

function describe(atlas: Atlas, scene: Scene<string>): string {
  const room = lookUp(atlas.rooms, scene.room);
  const native = atlas.world.items.filter((item) => item.room === room.id);
  const paragraphs = [
    `${room.name}\n${room.description}`,
    scene.firstVisit ? room.firstVisit : room.laterVisits,
    ...native.map((item) => (scene.untouched.includes(item.id) ? item.inPlace : item.gone)),
    bearings(atlas, scene),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function bearings(atlas: Atlas, { items, exits }: Pick<Scene<string>, 'items' | 'exits'>): string {
  const ways = exits.length > 0 ? `Exits: ${exits.join(', ')}.` : 'There is no way out.';
  return items.length > 0 ? `You can see ${list(atlas, items)}.\n${ways}` : ways;
}

function explain(atlas: Atlas, refusal: Refusal): string {
  switch (refusal.reason) {
    case 'no-exit':
      return `There is no way ${refusal.direction} from here.`;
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

function list(atlas: Atlas, items: readonly string[]): string {
  const names = items.map((item) => `the ${lookUp(atlas.items, item).name}`);
  const last = names.pop() ?? 'nothing';
  return names.length > 0 ? `${names.join(', ')} and ${last}` : last;
}

function lookUp<Key, Value>(table: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = table.get(key);
  if (value) return value;
  throw new GameError('invalid-events', `this world has no room or item "${key}"`);
}
