import { drawMap } from './map';
import type { Cause, Direction, PublicEvent, Senses, WumpusView } from './types';
import { visitedRoom } from './view';

const deaths: Readonly<Record<Cause, string>> = {
  wumpus: 'The Wumpus is awake, and it is in here with you. It eats you, boots and all. You have lost.',
  pit: 'There is no floor. You fall into a bottomless pit, and are falling still. You have lost.',
  arrows: 'You are out of arrows, and the Wumpus can afford to wait. You have lost.',
};

export function narrate(event: PublicEvent): string {
  switch (event.type) {
    case 'huntBegan': {
      const edges = event.edges === 'wrap' ? 'whose edges wrap round' : 'with walls all round';
      const hazards = `${count(event.pitCount, 'bottomless pit')}, ${count(event.batCount, 'bat')} and one sleeping Wumpus`;
      return `You climb down into a cave of ${event.width} × ${event.height} rooms, ${edges}.\nIt holds ${hazards}. You have ${count(event.arrows, 'arrow')}.`;
    }
    case 'entered':
      return describeRoom(event.room, event.walls) + (event.footprints ? '\nYou see footprints in the dust.' : '');
    case 'looked':
      return describeRoom(event.room, event.walls);
    case 'sensed':
      return describeSenses(event).join('\n');
    case 'snatched':
      return 'A giant bat seizes you by the collar and hauls you off through the dark.';
    case 'dropped':
      return 'It lets go.';
    case 'arrowLoosed':
      return `Your arrow flies ${event.direction} into room ${event.target}. You have ${count(event.arrowsLeft, 'arrow')} left.`;
    case 'wumpusWoke':
      return 'A miss: it clatters on bare stone. The Wumpus wakes, and may have moved.';
    case 'caveRevealed':
      return drawMap(event);
    case 'won':
      return 'A bellow, a thud, and silence. You have slain the Wumpus. You have won!';
    case 'lost':
      return deaths[event.cause];
    case 'refused':
      return `The way to the ${event.direction} is blocked by a wall.`;
    case 'moved':
      return '';
  }
}

export function recap(view: WumpusView): string {
  if (view.status !== 'playing') return `The hunt ended in room ${view.room}: you have ${view.status}.`;
  const senses = visitedRoom(view.grid, view.room)?.senses;
  const where = `You are in room ${view.room}, with ${count(view.arrows, 'arrow')}.`;
  return [where, ...(senses ? describeSenses(senses) : [])].join('\n');
}

function describeRoom(room: number, walls: readonly Direction[]): string {
  if (walls.length === 0) return `You are in room ${room}.`;
  return `You are in room ${room}. ${walls.length > 1 ? 'Walls block the ways' : 'A wall blocks the way'} ${walls.join(' and ')}.`;
}

function describeSenses({ flutter, stench, draft }: Senses): string[] {
  return [
    ...(flutter ? ['You hear bats in the distance.'] : []),
    ...(stench ? ['You smell something rank.'] : []),
    ...(draft ? ['You feel a draft.'] : []),
  ];
}

function count(number: number, noun: string): string {
  return `${number || 'no'} ${noun}${number === 1 ? '' : 's'}`;
}
