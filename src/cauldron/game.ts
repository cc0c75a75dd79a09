import { defineGame, type Game } from '../define/index';
import { directions } from './atlas';
import { checkWorld } from './check-world';
import { decide, setUp } from './decide';
import { evolve, initialState } from './evolve';
import { macbeth } from './macbeth';
import { narrate, recap } from './narrate';
import { createParse, help } from './parse';
import { eventSchema } from './schemas';
import type { CauldronCommand, CauldronEvent, CauldronItem, CauldronState, CauldronView, World } from './types';
import { evolveView, initialView } from './view';

/** The type of `cauldron`, and of every game that `createAdventure` makes. It takes no options. */
export type Adventure<Item extends string = CauldronItem> = Game<
  CauldronState<Item>,
  CauldronCommand<Item>,
  CauldronEvent<Item>,
  CauldronView<Item>,
  Record<string, never>
>;

/** The game of a world. It checks the world first, so parsed JSON will do; the error names each fault. */
export function createAdventure<Item extends string = string>(world: World<Item>): Adventure<Item> {
  const atlas = checkWorld(world);
  const commands: readonly CauldronCommand<string>[] = [
    ...directions.map((direction) => ({ type: 'move', direction }) as const),
    ...(['take', 'drop', 'examine'] as const).flatMap((type) => atlas.ids.map((item) => ({ type, item }))),
    ...(['takeAll', 'dropAll', 'look', 'inventory', 'score'] as const).map((type) => ({ type })),
  ];
  const game: Adventure<string> = defineGame({
    name: atlas.world.name,
    rulesVersion: 1,
    schemas: { event: eventSchema },
    commands,
    afterEnd: ['inventory', 'score'],
    secret: ['itemPlaced'],
    setUp: () => setUp(atlas),
    decide: (state, command) => decide(atlas, state, command),
    state: { initial: initialState, evolve },
    view: { initial: initialView, evolve: evolveView },
    parse: createParse(atlas.world),
    narrate: (event) => narrate(atlas, event),
    recap: (view) => recap(atlas, view),
    help,
  });
  // The rules name no item but those of the world.
  return game as Adventure<Item>;
}

/** The Cauldron: fetch five ingredients for the witches of Macbeth. */
export const cauldron: Adventure = /* @__PURE__ */ createAdventure(macbeth);
