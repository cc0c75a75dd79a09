import { test } from 'vitest';
import { explore, type Game } from 'wumpus-cauldron';
import { type Adventure, createAdventure, type World } from 'wumpus-cauldron/cauldron';
import { cauldronChecks, checkGame, playthroughs, wumpusChecks } from 'wumpus-cauldron/testing';
import type { WumpusCommand, WumpusEvent, WumpusOptions, WumpusState, WumpusView } from 'wumpus-cauldron/wumpus';

type RockState = WumpusState & { rocks: number };
declare const rocks: Game<
  RockState,
  WumpusCommand | { type: 'throw' },
  WumpusEvent | { type: 'thrown' },
  WumpusView,
  WumpusOptions
>;
declare const state: RockState;
declare const world: Adventure<'key' | 'cup'>;

test('wumpusChecks fits a hunt with more commands, events and fields, and no other game', () => {
  checkGame(rocks, wumpusChecks);
  playthroughs(rocks, wumpusChecks);
  explore(rocks, state, wumpusChecks);
  checkGame(rocks, {
    ...wumpusChecks,
    invariants: { ...wumpusChecks.invariants, left: ({ after }) => after.rocks >= 0 },
  });
  // @ts-expect-error An adventure has no Wumpus.
  checkGame(world, { invariants: wumpusChecks.invariants });
});

test('cauldronChecks.progress fits any world', () => {
  checkGame(world, { progress: cauldronChecks.progress });
  checkGame(createAdventure({} as World), { progress: cauldronChecks.progress });
});
