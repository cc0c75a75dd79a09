import { type Game, seeded } from 'wumpus-cauldron';
import { type Adventure, cauldron, createAdventure, macbeth, type World } from 'wumpus-cauldron/cauldron';
import { type WumpusOptions, wumpus } from 'wumpus-cauldron/wumpus';
import { createSave, type Save } from './save';
import { createSetting } from './storage';
import { createStore } from './store';

/** What the player last chose for a new hunt. */
export const huntOptions = createSetting<WumpusOptions>('options', { start: 'quiet' }, (options) =>
  wumpus.start(seeded(0), options),
);

/** The last world file that the player opened. */
export const customWorld = createSetting<World | null>('world', null, (world) => world && createAdventure(world));

/** The save of each page that has a game. */
export const saves = createStore({
  wumpus: createSave(wumpus, 'wumpus', huntOptions.get()),
  cauldron: createSave(cauldron as Game as Adventure, 'cauldron'),
  world: createWorldSave(),
});

customWorld.subscribe(() => saves.set({ ...saves.get(), world: createWorldSave() }));
addEventListener('storage', () => {
  for (const [, save] of allSaves()) save.sync();
});

/** Lists the saves, each with the name of its page. */
export function allSaves(): [page: string, save: Save][] {
  return Object.entries<Save | null>(saves.get()).filter((entry): entry is [string, Save] => entry[1] !== null);
}

/** Returns the world that an adventure on this page was made from. */
export function worldOf(game: Game): World {
  return game === cauldron ? macbeth : (customWorld.get() as World);
}

/** Each world has a key of its own, so opening another one loses nothing. */
function createWorldSave(): Save<Adventure> | null {
  const world = customWorld.get();
  return world && createSave(createAdventure(world), `world:${world.name}`);
}
