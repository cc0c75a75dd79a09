// Short routes for a report, which are sought in the real game.

import { type Atlas, exitOf } from '../atlas';
import { itemsAt } from '../scene';
import type { AdventureCommand as Command, AdventureState as State } from '../types';
import type { Solver } from './solver';
import type { Space } from './traverse';

/** The real game, with only the commands that `choose` gives. */
export function realGame(solver: Solver, choose: (state: State) => Command[]): Space<State, Command> {
  return {
    keyOf: (state) => solver.keyOf(state, state.room),
    steps: ({ state }) => (state.status === 'playing' ? choose(state) : []),
    apply(state, command) {
      solver.count();
      return solver.play(state, command);
    },
  };
}

/** The moves, trades and actions of the player's room. */
function deeds(atlas: Atlas, solver: Solver, state: State): Command[] {
  const ways = atlas.rooms.get(state.room)?.ways ?? [];
  const others = solver.zoneOf(state).options.flatMap(({ room, command }) => (room === state.room ? command : []));
  return [
    ...ways.map((direction) => ({ type: 'move', direction }) as const),
    ...others.filter((command) => command.type !== 'move' || !ways.includes(command.direction)),
  ];
}

const each = (type: 'take' | 'drop', items: readonly string[]): Command[] => items.map((item) => ({ type, item }));

/** The commands to try for a walkthrough. It drops nothing but awkward items until every treasure is in the goal. */
export function towardsWin(atlas: Atlas, solver: Solver, state: State): Command[] {
  const { room, goal, items } = state;
  const [lying, carried] = [itemsAt(atlas, state, room), itemsAt(atlas, state, 'carried')];
  const hasAll = room === goal && atlas.treasures.every((item) => items[item] === 'carried' || items[item] === goal);
  if (hasAll && solver.play(state, { type: 'dropAll' }).status === 'won') return [{ type: 'dropAll' }];
  const isAwkward = (item: string): boolean => solver.awkward.includes(item);
  return [
    ...deeds(atlas, solver, state),
    ...(lying.length > 1 && !lying.some(isAwkward) ? [{ type: 'takeAll' } as const] : each('take', lying)),
    ...each('drop', hasAll ? carried : carried.filter(isAwkward)),
  ];
}

/**
 * The commands to try for a route into a dead end. Before format 3, a shortest one never picks up what it dropped. It can
 * also put off a drop in a lit room until the last room before a move with no way back, or, if that room is the goal,
 * until the room before it.
 */
export function towardsDeadEnd(atlas: Atlas, solver: Solver, state: State): Command[] {
  const [lying, carried] = [itemsAt(atlas, state, state.room), itemsAt(atlas, state, 'carried')];
  const commands = deeds(atlas, solver, state);
  if (atlas.actions.size > 0) return [...commands, ...each('take', lying), ...each('drop', carried)];

  const here = atlas.rooms.get(state.room);
  const isNextToGoal = here?.ways.some((way) => exitOf(here, way)?.to === state.goal);
  const hasNoWayBack = (command: Command): boolean => {
    const next = solver.play(state, command);
    return next.status === 'playing' && !solver.zoneOf(next).rooms.has(state.room);
  };
  const mayDrop = here?.dark || isNextToGoal || commands.some(hasNoWayBack);
  const untouched = lying.filter((item) => state.untouched.includes(item));
  return [...commands, ...each('take', untouched), ...each('drop', mayDrop ? carried : [])];
}
