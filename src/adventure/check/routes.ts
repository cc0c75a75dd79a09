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

/** Every command that may change the state, but for those that only repeat another's effect. */
export function everyChange(atlas: Atlas, solver: Solver, state: State): Command[] {
  const [lying, carried] = [itemsAt(atlas, state, state.room), itemsAt(atlas, state, 'carried')];
  return [
    ...deeds(atlas, solver, state),
    ...each('take', lying),
    ...each('drop', carried),
    ...(lying.length > 1 ? [{ type: 'takeAll' } as const] : []),
    ...(carried.length > 1 ? [{ type: 'dropAll' } as const] : []),
  ];
}

/**
 * Far fewer commands, which usually still lead into a dead end, but perhaps not by the shortest route. They never pick up
 * what was dropped, and drop only in the dark, next to the goal, or before a move with no way back.
 */
export function towardsDeadEnd(atlas: Atlas, solver: Solver, state: State): Command[] {
  const here = atlas.rooms.get(state.room);
  const isNextToGoal = here?.ways.some((way) => exitOf(here, way)?.to === state.goal);
  const hasNoWayBack = (command: Command): boolean => {
    const next = solver.play(state, command);
    return next.status === 'playing' && !solver.zoneOf(next).rooms.has(state.room);
  };
  const mayDrop = here?.dark || isNextToGoal || deeds(atlas, solver, state).some(hasNoWayBack);
  return everyChange(atlas, solver, state).filter((command) =>
    command.type === 'take' ? state.untouched.includes(command.item) : mayDrop || !command.type.startsWith('drop'),
  );
}
