import { createRequire } from 'node:module';
import { current, original } from 'immer';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { advanceTurn, defineGame, explore, extendGame, legalCommands, scripted, solve, weighted } from '../../src';
import { wumpusChecks } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';

const ticked = { type: 'ticked' };
const lost = { type: 'lost' };
const nobodyLoses = { 'nobody loses': ({ after }) => after.status !== 'lost' };

/** The player walks round three rooms for ever, unless a rule says otherwise. `tick` is what advances the turn. */
function circle({ tick = (state) => state.turn++, shallow = false, isLarge = false, ...rules }) {
  const evolve = (state, event) => {
    if (event.type === 'lost') state.status = 'lost';
    if (event.type !== 'ticked') return;
    state.room = (state.room + 1) % 3;
    tick(state, event);
  };
  // Only a large state is run under immer.
  const padding = Array.from({ length: isLarge ? 300 : 0 }, () => ({}));
  const initial = () => ({ room: 0, turn: 0, status: 'playing', limit: 500, padding });
  return counter({ schemas: { event: v.any() }, state: { initial, evolve, shallow }, ...rules });
}
const losingIf = (test) => (state, event) => {
  if (test(state, event)) state.status = 'lost';
};
const search = (game, settings) => explore(game, game.start(scripted([])).state, { maxStates: 2000, ...settings });
const stamping = ({ turn }) => [{ ...ticked, at: turn }];

// What depends on the turn, the rules, and the fewest commands that lose.
const losable = [
  ['decide', { decide: ({ turn }) => [turn === 5 ? lost : ticked] }, 6],
  ['decide', { decide: ({ turn, room }) => [room === 2 && turn === 1235 ? lost : ticked] }, 1236],
  ['decide', { decide: ({ turn }) => [{ ...ticked, at: turn }, ...(turn > 40 ? [lost] : [])] }, 42],
  ['decide', { decide: (state) => [{ ...state, room: 0 }.turn === 77 ? lost : ticked] }, 78],
  ['decide', { decide: (state, _, dice) => [dice({ ...state }.turn > 8 ? 2 : 1) ? lost : ticked, ticked] }, 6],
  [
    'decide',
    {
      decide: (state, _, dice) => [
        ticked,
        ...(weighted({ ...state }.turn === 30 ? [1, 1] : [2, 0], dice) ? [lost] : []),
      ],
    },
    31,
  ],
  ['evolve', { tick: losingIf((state) => ++state.turn === 6) }, 6],
  ['evolve', { tick: losingIf((state) => ++state.turn === 1000) }, 1000],
  ['evolve', { tick: losingIf((state) => ++state.turn > state.limit && state.room === 0) }, 501],
  ['evolve', { tick: losingIf((state) => ++state.turn % 7 === 0 && state.room === 2) }, 14],
  ['evolve', { tick: losingIf((state) => state.turn++ >= 0 && state.turn === 1234) }, 1234],
  ['decide', { tick: losingIf((state, { at }) => ++state.turn && at === 1234), decide: stamping }, 1235],
];

const folds = [{}, { shallow: true }, { isLarge: true }];

describe.each(folds)('with the fold %j', (fold) => {
  test.each(losable)('a loss that %s brings at a later turn is found: game %#', (rule, rules, commands) => {
    const found = search(circle({ ...rules, ...fold }), { invariants: nobodyLoses });
    expect(found).toMatchObject({ complete: false, assumed: [], dependsOnTurn: expect.stringContaining(rule) });
    expect(found.violation.route).toHaveLength(commands);
  });

  test('a turn is noticed in a whole state that an event carries and a later state keeps', () => {
    const game = circle({
      ...fold,
      commands: [{ type: 'tick' }, { type: 'save' }],
      decide(state, { type }) {
        if (type === 'save' && !state.saved) return [{ ...ticked, saved: state }];
        return [state.saved?.turn === 50 ? lost : ticked];
      },
      tick(state, { saved }) {
        advanceTurn(state);
        if (saved) state.saved = saved;
      },
    });
    const { dependsOnTurn, violation } = search(game, { invariants: nobodyLoses });
    expect([dependsOnTurn, violation?.route.length]).toEqual(['decide', 52]);
  });

  test.each([
    ['evolve', 'writes turn++', { tick: (state) => state.turn++ }],
    ['evolve', 'sets the turn', { tick: (state) => (state.turn = state.room + 1), decide: () => [ticked] }],
    ['evolve', 'spreads the state', { tick: (state) => advanceTurn(state) ?? { ...state } }],
    ['decide', 'spreads the state', { decide: (state) => [{ ...ticked, room: { ...state }.room }] }],
    ['decide', 'puts the turn in an event', { decide: stamping }],
    ['candidates', 'spreads the state', { candidates: (state) => ({ ...state }) && [{ type: 'tick' }] }],
  ])('if %s %s, the search keeps turn, and names that rule', (dependsOnTurn, _, rules) => {
    const found = search(circle({ tick: advanceTurn, ...rules, ...fold }), { maxStates: 3 });
    expect(found).toMatchObject({ complete: false, dependsOnTurn });
  });

  test('a recipe may delete a field, or every field', () => {
    function toggle(state) {
      advanceTurn(state);
      if (state.isLit) delete state.isLit;
      else state.isLit = true;
    }
    expect(search(circle({ tick: toggle, ...fold }))).toMatchObject({ states: 6, exact: true });
    function restart(state) {
      for (const name of Object.keys(state)) delete state[name];
      Object.assign(state, { room: 0, turn: 7, status: 'playing' });
    }
    expect(search(circle({ tick: restart, ...fold }))).toMatchObject({ states: 2, exact: true });
  });
});

test('a game that ends on its sixth guess is searched to the end, and needs no assumption', () => {
  const game = circle({ tick: losingIf((state) => ++state.turn === 6) });
  expect(search(game)).toMatchObject({ states: 7, complete: true, assumed: [] });
});

test("a turn that evolve reads through immer's current is noticed", () => {
  const game = circle({ isLarge: true, tick: losingIf((state) => advanceTurn(state) ?? current(state).turn === 9) });
  expect(search(game, { invariants: nobodyLoses }).violation.route).toHaveLength(9);
});

test('a turn that is copied into another field is noticed', () => {
  const game = circle({ tick: (state) => (state.late = ++state.turn > 99) });
  expect(search(game, { invariants: { early: ({ after }) => !after.late } }).violation.route).toHaveLength(100);
});

test('a turn that one command reads and caches by the state is noticed in the next', () => {
  const turns = new WeakMap();
  const game = circle({
    tick: advanceTurn,
    commands: [{ type: 'tick' }, { type: 'jump' }],
    decide(state, { type }) {
      if (!turns.has(state)) turns.set(state, { ...state }.turn);
      return [type === 'jump' && turns.get(state) === 50 ? lost : ticked];
    },
  });
  expect(search(game, { invariants: nobodyLoses }).violation.route).toHaveLength(51);
});

test('a command that candidates offers only at a later turn is found', () => {
  const game = circle({
    commands: [{ type: 'tick' }, { type: 'jump' }],
    candidates: ({ turn }) => [{ type: turn === 1234 ? 'jump' : 'tick' }],
    decide: (_, { type }) => [type === 'jump' ? lost : ticked],
  });
  const { violation, dependsOnTurn } = search(game, { invariants: nobodyLoses });
  expect([dependsOnTurn, violation.route.length]).toEqual(['candidates', 1235]);
});

test('a limit that the search cannot reach leaves it incomplete', () => {
  const game = circle({ tick: losingIf((state) => ++state.turn > 123_456_789) });
  expect(search(game, { invariants: nobodyLoses })).toMatchObject({ complete: false, dependsOnTurn: 'evolve' });
});

describe('a claim', () => {
  test.each([
    [({ after }) => after.turn !== 1234, 1234],
    [({ before }) => before?.turn !== 1234, 1235],
    [({ before, after }) => !before || before.turn + after.turn < 100, 51],
    [({ after }) => !JSON.stringify(after).includes('"turn":33'), 33],
  ])('that fails at a later turn is refuted: case %#', (claim, commands) => {
    const { violation, dependsOnTurn } = search(circle({ tick: advanceTurn }), { invariants: { claim } });
    expect([dependsOnTurn, violation.route.length]).toEqual(['claim', commands]);
  });

  test('that only asks whether the state changed leaves the search complete', () => {
    const claim = ({ before, after, events }) => (events[0]?.type === 'refused') === (after === before);
    const decide = (_, { type }) => [type === 'tick' ? ticked : { type: 'refused', reason: 'no' }];
    const game = circle({ tick: advanceTurn, commands: [{ type: 'tick' }, { type: 'jump' }], decide });
    expect(search(game, { invariants: { claim } }).exact).toBe(true);
  });

  test('may keep the states that it is given', () => {
    const states = [];
    search(circle({ tick: advanceTurn }), { invariants: { kept: ({ after }) => states.push(after) > 0 } });
    expect(states.map(({ turn }) => turn)).toEqual([0, 1, 2, 3]);
  });

  test('that holds only at a later turn gets a shortest route', () => {
    const found = search(circle({ tick: advanceTurn }), { reaches: { late: ({ after }) => after.turn === 50 } });
    expect([found.dependsOnTurn, found.routes.late.route.length]).toEqual(['late', 50]);
  });
});

test('the hunt is searched completely with its ready checks, bats and all', () => {
  const layout = { player: 1, wumpus: 5, pits: [3, 9], bats: [2] };
  const { state } = wumpus.start(scripted([]), { width: 3, height: 3, edges: 'walls', arrows: 1, layout });
  const found = explore(wumpus, state, wumpusChecks);
  expect(found.complete).toBe(true);
  expect(found).not.toHaveProperty('dependsOnTurn');
});

test("a key of the user's own is an assumption, and is not checked", () => {
  const game = circle({ decide: ({ turn }) => [turn === 5 ? lost : ticked] });
  expect(search(game, { key: ({ room }) => room })).toMatchObject({
    states: 3,
    assumed: [expect.stringContaining('same `key`')],
  });
});

describe('exact', () => {
  const advancing = (rules) => circle({ tick: advanceTurn, ...rules });
  const reading = (read) => (state) => {
    advanceTurn(state);
    read(state);
  };
  const copies = [
    (state) => ({ ...state }),
    ({ room, ...rest }) => rest,
    JSON.stringify,
    Object.values,
    Object.entries,
    (state) => Object.create(state).turn,
    (state) => Reflect.get(state, 'turn'),
    (state) => Object.defineProperties({}, Object.getOwnPropertyDescriptors(state)).turn,
  ];

  test.each(folds)('is true if only advanceTurn touches the turn, with the fold %j', (fold) => {
    const found = search(advancing(fold), { invariants: nobodyLoses });
    expect(found).toMatchObject({ states: 3, exact: true, assumed: [] });
  });

  test('is true of a game from the other build, and of a variant of it', () => {
    const other = createRequire(import.meta.url)('../../dist/index.cjs');
    const base = other.defineGame({ ...advancing({ shallow: true, tick: other.advanceTurn }).rules });
    const { state } = base.rules;
    const variant = defineGame({ ...base.rules, state: { ...state, evolve: (...given) => state.evolve(...given) } });
    expect([search(base).exact, search(variant).exact]).toEqual([true, true]);
  });

  test.each([...copies, structuredClone])('is false if any rule or claim copies the state: way %#', (copy) => {
    const giving = (result) => (state) => [copy(state), result][1];
    const searches = [
      search(advancing({ decide: giving([ticked]) })),
      search(advancing({ shallow: true, tick: reading(copy) })),
      search(advancing({ tick: reading(copy) })),
      search(advancing({}), { invariants: { copy: (step) => giving(true)(step.after) } }),
      search(advancing({}), { reaches: { copy: (step) => giving(false)(step.before ?? {}) } }),
    ];
    expect(searches.map(({ exact }) => exact)).toEqual([false, false, false, false, false]);
  });

  test.each([
    ...copies,
    current,
    original,
    (state) => (state.turn += 0),
    (state) => Object.getOwnPropertyDescriptor(state, 'turn').value,
  ])('is false if a recipe under immer gets at the turn: way %#', (read) => {
    expect(search(advancing({ isLarge: true, tick: reading(read) }), { maxStates: 5 }).exact).toBe(false);
  });

  test('is false if decide folds events to look ahead', () => {
    const base = advancing({});
    const peeking = advancing({ decide: (state) => [base.evolve(state, ticked).turn === 9 ? lost : ticked] });
    expect(search(peeking, { invariants: nobodyLoses }).violation.route).toHaveLength(9);
  });

  test('is true of an extension that reacts, until its reaction or its recipe reads the turn', () => {
    const extended = (rules) =>
      search(extendGame(advancing({ shallow: true }), { name: 'more', ...rules }), { invariants: nobodyLoses });
    expect(extended({ react: ({ room }) => (room === 3 ? [lost] : []) }).exact).toBe(true);
    expect(extended({ react: ({ turn }) => (turn === 40 ? [lost] : []) }).violation.route).toHaveLength(40);
    const state = { initial: () => ({}), evolve: losingIf((state) => ({ ...state }).turn === 40) };
    expect(extended({ state }).violation.route).toHaveLength(40);
  });

  test('is true of a claim that lists the legal commands', () => {
    const game = advancing({});
    const invariants = { canMove: ({ after }) => legalCommands(game, after).length > 0 };
    expect(search(game, { invariants }).exact).toBe(true);
  });

  test('a timer is found in events that an extension looks at and then replaces', () => {
    const tick = (state, { isTimed }) => {
      advanceTurn(state);
      if (isTimed && state.turn === 60) state.limit = 0;
    };
    const timed = advancing({ tick, decide: () => [{ ...ticked, isTimed: true }] });
    const base = extendGame(timed, { name: 'base', react: ({ limit }) => (limit === 0 ? [lost] : []) });
    const decide = (...given) => [ticked, ...base.rules.decide(...given).slice(1)];
    const found = search(extendGame(base, { name: 'more', decide }), { invariants: nobodyLoses });
    expect(found.violation.route).toHaveLength(60);
  });

  test('a timer is found in a plain recipe that clones the state', () => {
    const tick = (state) => advanceTurn(state) ?? losingIf(() => structuredClone(state).turn === 70)(state);
    expect(search(circle({ shallow: true, tick }), { invariants: nobodyLoses }).violation.route).toHaveLength(70);
  });

  test('a timer is found in a plain recipe that would ignore a failure to clone the state', () => {
    function tick(state) {
      advanceTurn(state);
      try {
        if (structuredClone(state).turn === 70) state.status = 'lost';
      } catch {}
    }
    expect(search(circle({ shallow: true, tick }), { invariants: nobodyLoses }).violation.route).toHaveLength(70);
  });

  test('is true of a policy that asks another solution', () => {
    const game = advancing({ decide: (_, __, dice) => [ticked, ...(dice(2) ? [lost] : [])], payoff: () => 1 });
    const { state } = game.start(scripted([]));
    const { bestAt } = solve(game, state);
    expect(solve(game, state, { policy: bestAt, maxStates: 99 })).toMatchObject({ exact: true, value: 1 });
  });

  test('is true of a game with an end that keeps turn in its key', () => {
    expect(search(circle({ tick: losingIf((state) => ++state.turn === 6) })).exact).toBe(true);
  });
});
