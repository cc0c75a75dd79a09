// Measures `solve` against `explore` on the same games, and its memory on a million states. Run on the built package:
//   node test/bench/solve.js           the times
//   node test/bench/solve.js memory    the memory, in a process of its own
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { createAdventure, macbeth } from '../../dist/cauldron.js';
import { advanceTurn, defineGame, explore, scripted, solve } from '../../dist/index.js';
import { wumpus } from '../../dist/wumpus.js';
import { compare } from './compare.js';

const opening = (game, options) => game.start(scripted([]), options).state;

/** Makes a game in which `play` returns the fields that a command sets. */
const gameOf = (name, start, types, play) =>
  defineGame({
    name,
    rulesVersion: 1,
    schemas: { event: v.any() },
    commands: types.map((type) => ({ type })),
    setUp: () => [{ type: 'began' }],
    decide: (state, { type }, dice) => [{ type: 'played', fields: play(state, type, dice) }],
    state: {
      initial: () => ({ ...start, turn: 0, status: 'playing' }),
      evolve(state, { fields }) {
        if (fields) advanceTurn(Object.assign(state, fields));
      },
      shallow: true,
    },
  });

/** A race to `goal` against a rival who scores at half of the moves. Each state can repeat, but no longer cycle exists. */
const race = (goal) =>
  gameOf('race', { mine: 0, theirs: 0 }, ['walk', 'leap'], (state, type, dice) => {
    const mine = state.mine + (type === 'walk' ? dice(2) : dice(3) === 0 ? 2 : 0);
    const theirs = state.theirs + dice(2);
    return { mine, theirs, status: mine >= goal ? 'won' : theirs >= goal ? 'lost' : 'playing' };
  });

/** Solitaire Pig, in which the fifth bust loses. Holding with nothing at stake lets play go on for ever. */
const pig = gameOf(
  'pig',
  { banked: 0, stake: 0, busts: 0 },
  ['roll', 'hold'],
  ({ banked, stake, busts }, type, dice) => {
    if (type === 'hold') return { banked: banked + stake, stake: 0 };
    const face = dice(6) + 1;
    if (face === 1) return { stake: 0, busts: busts + 1, status: busts === 4 ? 'lost' : 'playing' };
    return { stake: stake + face, status: banked + stake + face >= 100 ? 'won' : 'playing' };
  },
);

if (process.argv[2] === 'memory') {
  const game = race(1000);
  const { states, value, error, bestAt } = solve(game, opening(game), { maxStates: 2e6 });
  assert.ok(states >= 1e6 && error < 1e-9 && bestAt(opening(game)));
  console.log(
    `${states} states, ${value} ± ${error}: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB at the peak`,
  );
} else {
  const cauldron = createAdventure({ ...macbeth, items: macbeth.items.filter(({ id }) => id === 'leg') });
  const cave = { width: 3, height: 3, arrows: 2, layout: { player: 1, wumpus: 5, pits: [9], bats: [] } };
  const games = [[race(150)], [pig], [cauldron], [wumpus, cave]];
  for (const [game, options] of games) {
    const start = opening(game, options);
    compare(game.name, {
      explore: () => explore(game, start).states,
      solve: () => solve(game, start, { seeSecrets: true }).states,
    });
  }
}
