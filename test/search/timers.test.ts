// Compares `explore` with a search of its own that keeps `turn`, on generated games with timers.
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { advanceTurn, explore, scripted } from '../../src';
import { counter } from '../counter';

const HORIZON = 210;
const room = fc.nat(3);
const games = fc.record({
  // Each room has two exits, and a die picks where each leads.
  exits: fc.array(fc.array(fc.array(room, { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 2 }), {
    minLength: 4,
    maxLength: 4,
  }),
  lampRoom: room,
  timerRoom: fc.option(room, { freq: 2 }),
  timer: fc.noBias(fc.integer({ min: 1, max: 200 })),
  style: fc.constantFrom('increment', 'increment', 'spread', 'stamp', 'name', 'none'),
  shallow: fc.boolean(),
});

/** The lamp is lit in one room, and dies if it is burning at one turn. `style` says how the rules find out the turn. */
function build({ exits, lampRoom, timerRoom, timer, style, shallow }) {
  const turnIn = {
    increment: (state) => ++state.turn,
    spread: (state) => advanceTurn(state) ?? { ...state }.turn,
    stamp: (state, event) => advanceTurn(state) ?? event.turn,
    name: (state) => advanceTurn(state) ?? state.turn,
    none: advanceTurn,
  }[style];
  return counter({
    schemas: { event: v.any() },
    commands: [0, 1].map((exit) => ({ type: 'go', exit })),
    decide(state, { exit }, dice) {
      const ways = exits[state.room][exit];
      return [{ type: 'went', to: ways[dice(ways.length)], ...(style === 'stamp' && { turn: state.turn + 1 }) }];
    },
    state: {
      initial: () => ({ room: 0, lamp: 'out', turn: 0, status: 'playing' }),
      evolve(state, event) {
        if (event.type !== 'went') return;
        const isTime = turnIn(state, event) === timer && (timerRoom ?? state.room) === state.room;
        if (isTime && state.lamp === 'lit') state.lamp = 'dead';
        state.room = event.to;
        if (state.room === lampRoom && state.lamp === 'out') state.lamp = 'lit';
      },
      shallow,
    },
  });
}

/** Plays every game of up to `HORIZON` turns. It returns the turn at which the lamp can die, or else the positions. */
function playEveryGame(game, { exits }) {
  const positions = new Set(['0 out']);
  let states = [game.start(scripted([])).state];
  for (let turn = 1; turn <= HORIZON; turn++) {
    const next = states.flatMap((state) =>
      game.commands.flatMap((command) =>
        exits[state.room][command.exit].map((_, roll) => game.reduce(state, command, scripted([roll])).state),
      ),
    );
    if (next.some(({ lamp }) => lamp === 'dead')) return { diesAt: turn };
    states = [...new Map(next.map((state) => [JSON.stringify(state), state])).values()];
    for (const { room, lamp } of states) positions.add(`${room} ${lamp}`);
  }
  return { positions: positions.size };
}

test('explore agrees with a search that keeps turn, wherever a timer is set', () => {
  const seen = { dies: 0, diesLate: 0, exact: 0, unfinished: 0 };
  for (const plan of fc.sample(games, { seed: 1, numRuns: Number(process.env.RUNS ?? 80) })) {
    const game = build(plan);
    const { diesAt, positions } = playEveryGame(game, plan);
    const invariants = { 'the lamp never dies': ({ after }) => after.lamp !== 'dead' };
    const found = explore(game, game.start(scripted([])).state, { invariants, maxStates: 8 * HORIZON });
    expect(found.violation?.route.length, JSON.stringify(plan)).toBe(diesAt);
    expect(found.exact).toBe(plan.style === 'none');
    if (found.complete) expect([found.states, found.exact]).toEqual([positions, true]);
    seen.dies += Number(diesAt > 0);
    seen.diesLate += Number(diesAt > 100);
    seen.exact += Number(found.exact);
    seen.unfinished += Number(!found.violation && found.dependsOnTurn !== undefined);
  }
  for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThan(2);
});
