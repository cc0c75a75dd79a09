import { current } from 'immer';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { scripted } from '../../src';
import { createAdventure } from '../../src/cauldron';
import { engineOf } from '../../src/core/engine';
import { watchTurn } from '../../src/search/watch-turn';
import { explore, wumpusChecks } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { smallWorld } from '../testing/variants';

const ticked = { type: 'ticked' };
const lost = { type: 'lost' };
const nobodyLoses = { 'nobody loses': ({ after }) => after.status !== 'lost' };

/** The player walks round three rooms for ever, unless a rule says otherwise. `tick` is what advances the turn. */
function circle({ tick = (state) => state.turn++, shallow = false, ...rules }) {
  const evolve = (state, event) => {
    if (event.type === 'lost') state.status = 'lost';
    if (event.type !== 'ticked') return;
    state.room = (state.room + 1) % 3;
    tick(state, event);
  };
  const initial = () => ({ room: 0, turn: 0, status: 'playing', limit: 500 });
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
  ['evolve', { tick: losingIf((state) => ++state.turn === 6) }, 6],
  ['evolve', { tick: losingIf((state) => ++state.turn === 1000) }, 1000],
  ['evolve', { tick: losingIf((state) => ++state.turn > state.limit && state.room === 0) }, 501],
  ['evolve', { tick: losingIf((state) => ++state.turn % 7 === 0 && state.room === 2) }, 14],
  ['evolve', { tick: losingIf((state) => state.turn++ >= 0 && state.turn === 1234) }, 1234],
  ['evolve', { tick: losingIf((state, { at }) => ++state.turn && at === 1234), decide: stamping }, 1235],
];

describe.each([false, true])('with shallow: %s', (shallow) => {
  test.each(losable)('a loss that %s brings at a later turn is found: game %#', (rule, rules, commands) => {
    const found = search(circle({ ...rules, shallow }), { invariants: nobodyLoses });
    expect(found).toMatchObject({ complete: false, assumed: [], dependsOnTurn: expect.stringContaining(rule) });
    expect(found.violation.route).toHaveLength(commands);
  });

  test.each([
    ['only advances turn', {}],
    ['spreads the state in decide', { decide: (state) => [{ ...ticked, room: { ...state, room: 1 }.room }] }],
    ['clones the state in decide', { decide: (state) => [{ ...ticked, room: structuredClone(state).room }] }],
    ['spreads the state in candidates', { candidates: (state) => ({ ...state }) && [{ type: 'tick' }] }],
    ['spreads the state in evolve', { tick: (state) => Object.assign(state, { ...state, turn: state.turn + 1 }) }],
    ['puts the turn in an event', { decide: stamping }],
    ['takes the turn from an event', { decide: stamping, tick: (state, { at }) => (state.turn = at + 1) }],
  ])('the search of a game that %s is complete, and says that it left out turn', (_, rules) => {
    expect(search(circle({ ...rules, shallow }), { invariants: nobodyLoses })).toMatchObject({
      states: 3,
      complete: true,
      assumed: expect.arrayContaining([expect.stringContaining('differ only in `turn`')]),
    });
  });
});

test.each([
  ['decide, from the turn that it puts in an event', 300, 'decide or evolve'],
  ['evolve, as it advances the turn', 20, 'evolve'],
])('a loss in one far room at one later turn is found in %s', (_, far, rule) => {
  const isLate = (room, turn) => room === far && turn === far + 9;
  const game = counter({
    schemas: { event: v.any() },
    decide(state) {
      if (rule === 'evolve') return [ticked];
      const turn = state.turn + 1;
      return [{ ...ticked, turn }, ...(isLate(state.room, turn) ? [lost] : [])];
    },
    state: {
      initial: () => ({ room: 0, turn: 0, status: 'playing' }),
      evolve(state, { type }) {
        if (type === 'lost' || (type === 'ticked' && isLate(state.room, ++state.turn) && rule === 'evolve'))
          state.status = 'lost';
        if (type === 'ticked') state.room = Math.min(state.room + 1, far);
      },
    },
  });
  const { dependsOnTurn, violation } = search(game, { invariants: nobodyLoses });
  expect([dependsOnTurn, violation?.route.length]).toEqual([rule, far + 9]);
});

test('a game that ends on its sixth guess is searched to the end, and needs no assumption', () => {
  const game = circle({ tick: losingIf((state) => ++state.turn === 6) });
  expect(search(game)).toMatchObject({ states: 7, complete: true, assumed: [] });
});

test("a turn that evolve reads through immer's current is noticed", () => {
  const game = circle({ tick: losingIf((state) => ++state.turn && current(state).turn === 9) });
  expect(search(game, { invariants: nobodyLoses }).violation.route).toHaveLength(9);
});

test('a turn that is copied into another field is noticed', () => {
  const game = circle({ tick: (state) => (state.late = ++state.turn > 99) });
  expect(search(game, { invariants: { early: ({ after }) => !after.late } }).violation.route).toHaveLength(100);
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
    [({ events }) => events[0]?.at !== 1234, 1235],
  ])('that fails at a later turn is refuted: case %#', (claim, commands) => {
    const { violation, dependsOnTurn } = search(circle({ decide: stamping }), { invariants: { claim } });
    expect([dependsOnTurn, violation.route.length]).toEqual(['claim', commands]);
  });

  test.each([
    ({ before, after }) => !before || after.turn >= before.turn,
    ({ before, after }) => (before ? after.turn - before.turn <= 1 : after.turn === 0),
    ({ before, after, events }) => events[0]?.type !== 'refused' || after === before,
    ({ before, after }) => before === after || JSON.stringify(before) !== JSON.stringify(after),
  ])('that only compares two states leaves the search complete: case %#', (claim) => {
    const game = createAdventure(smallWorld([{ east: 2 }, { west: 1 }], 2));
    expect(search(game, { invariants: { claim } }).complete).toBe(true);
  });

  test('may keep the states that it is given', () => {
    const states = [];
    search(circle({}), { invariants: { kept: ({ after }) => states.push(after) > 0 } });
    expect(states.map(({ turn }) => turn)).toEqual([0, 1, 2, 3]);
  });

  test('that holds only at a later turn is not listed as unreached', () => {
    expect(search(circle({}), { reaches: { late: ({ after }) => after.turn === 50 } }).unreached).toEqual([]);
  });

  test('that reads turn and is reached leaves the search complete', () => {
    expect(search(circle({}), { reaches: { begun: ({ after }) => after.turn > 1 } }).complete).toBe(true);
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

const at = (turn, changes) => ({ room: 0, turn, status: 'playing', ...changes });

/** A watcher of the circle, with a function that plays one step from a state. */
function watching(rules, rolls = []) {
  const game = circle({ shallow: true, ...rules });
  const watcher = watchTurn(game, rolls);
  const tick = engineOf(game).checkCommand({ type: 'tick' });
  return { ...watcher, play: (state = at(3)) => watcher.reduce(state, tick, scripted(rolls)) };
}

/** Reads the turn through a copy, so that only a probe can tell what becomes of it. */
const copiedTurn = (state) => ({ ...state }).turn;
const recipe = (evolve) => ({ state: { initial: () => at(0), evolve, shallow: true } });

describe('one step', () => {
  const stampedTwice = (state) => [{ ...ticked, at: state.turn, next: state.turn + 1 }];
  const rollsTwice = (state, _, dice) => [{ ...ticked, at: state.turn, roll: dice(dice(3) + 2) }];

  test.each([
    ['decide tests the turn', 'decide', { decide: ({ turn }) => [turn === 4321 ? lost : ticked] }],
    ['decide stamps half the turn', 'decide', { decide: ({ turn }) => [{ ...ticked, at: turn / 2 }] }],
    ['decide stamps it as text', 'decide', { decide: ({ turn }) => [{ ...ticked, at: `${turn}` }] }],
    ['decide stamps and tests it', 'decide', { decide: (state) => (state.turn === 4321 ? [] : stamping(state)) }],
    ['decide throws at a distant turn', 'decide', { decide: ({ turn }) => (turn > 1e6 ? JSON.parse('{') : [ticked]) }],
    ['decide tests a copy', 'decide or evolve', { decide: (state) => [copiedTurn(state) === 9 ? lost : ticked] }],
    [
      'only an event shows the copy',
      'decide or evolve',
      { decide: (state) => [{ ...ticked, late: copiedTurn(state) > 9 }] },
    ],
    [
      'only an event with a stamp shows the copy',
      'decide or evolve',
      { decide: (state) => [{ ...ticked, at: state.turn, late: copiedTurn(state) > 9 }] },
    ],
    [
      'only the size of a die shows the copy',
      'decide or evolve',
      { decide: (state, _, dice) => [{ ...ticked, roll: dice(copiedTurn(state) > 9 ? 4 : 3) }] },
    ],
    [
      'only one roll shows the copy',
      'decide or evolve',
      { decide: (state, _, dice) => [dice(3) === 2 && dice(3) === 1 && copiedTurn(state) > 9 ? lost : ticked] },
    ],
    ['evolve only reads it', 'evolve', { tick: (state) => state.turn }],
    ['evolve reads it twice', 'evolve', { tick: (state) => state.turn++ + state.turn }],
    ['evolve resets it', 'evolve', { tick: (state) => (state.turn = 0) }],
    ['evolve doubles it', 'evolve', { tick: (state) => (state.turn *= 2) }],
    ['evolve reads the stamp', 'evolve', { decide: stamping, tick: (state, event) => state.turn++ + event.at }],
    ['both read it', 'decide', { decide: ({ turn }) => [turn < 0 ? lost : ticked], tick: (state) => state.turn }],
    ['evolve advances it', undefined, {}],
    ['decide stamps two fields', undefined, { decide: stampedTwice }],
    ['decide stamps a later event', undefined, { decide: (state) => [ticked, ...stamping(state)] }],
    ['decide rolls and stamps', undefined, { decide: rollsTwice }],
    [
      'evolve takes it from two stamps',
      undefined,
      { decide: (state) => [...stamping(state), ...stamping(state)], tick: (state, { at }) => (state.turn = at + 1) },
    ],
  ])('in which %s depends on turn through: %s', (_, rule, rules) => {
    const { play, dependentRule } = watching(rules, [2, 1]);
    play();
    expect(dependentRule()).toBe(rule);
  });

  test('gives the state and events that the rules give', () => {
    expect(watching({ decide: stampedTwice }).play()).toEqual({
      state: at(4, { room: 1 }),
      events: [{ ...ticked, at: 3, next: 4 }],
    });
  });

  test('may have a recipe that returns its draft', () => {
    const { play, dependentRule } = watching(recipe((state) => Object.assign(state, { turn: state.turn + 1 })));
    expect([play().state, dependentRule()]).toEqual([at(4), undefined]);
  });

  test('is refused if decide reads the turn and returns no array', () => {
    expect(errorOf(watching({ decide: ({ turn }) => ({ turn }) }).play).message).toMatch(/decide must return an array/);
  });

  test('that does not touch the turn is played once, even after one that did', () => {
    const decide = vi.fn((state) => (state.room === 0 ? stamping(state) : [lost]));
    const { play } = watching({ decide });
    play();
    decide.mockClear();
    play(at(4, { room: 1 }));
    expect(decide).toHaveBeenCalledTimes(1);
  });

  test('is not probed once a dependency is known', () => {
    const decide = vi.fn(() => [ticked]);
    watching({ decide, tick: (state) => state.turn }).play();
    expect(decide).toHaveBeenCalledTimes(1);
  });

  test.each([
    ['event', { decide: ({ room }) => [{ type: `left ${room}` }] }, {}],
    ['status', {}, { status: 'won' }],
  ])('with a new %s is probed in full, however many came before', (_, rules, changes) => {
    const evolve = (state) => {
      if (state.room === 1) Object.assign(state, changes);
      if (++state.turn === 1000 && state.room === 1) state.room = 2;
    };
    const { play, dependentRule } = watching({ ...rules, ...recipe(evolve) });
    play();
    expect(dependentRule()).toBeUndefined();
    play(at(3, { room: 1 }));
    expect(dependentRule()).toBe('evolve');
  });
});

describe('a rare step is probed in full', () => {
  const rare = { type: 'rare' };
  const advancing = recipe((state, { type }) => {
    if (++state.turn === 1000 && type === 'rare') state.room = 2;
  });

  test.each([
    ['decide stamps every event', ({ room, turn }) => [{ ...(room ? rare : ticked), at: turn }]],
    ['a common event comes before it', ({ room }) => [ticked, room ? rare : ticked]],
  ])('though %s', (_, decide) => {
    const { play, dependentRule } = watching({ decide, ...advancing });
    play();
    expect(dependentRule()).toBeUndefined();
    play(at(3, { room: 1 }));
    expect(dependentRule()).toContain('evolve');
  });

  test('though decide copies the state for every command', () => {
    const decide = (state, { type }) => [copiedTurn(state) === 1000 && type === 'rare' ? lost : ticked];
    const game = circle({ shallow: true, commands: [{ type: 'tick' }, rare], decide });
    expect(search(game, { maxStates: 3 }).dependsOnTurn).toBe('decide or evolve');
  });

  test('but a longer run of the same event is not a new kind of step', () => {
    const decide = vi.fn(({ room }) => Array(room + 1).fill(ticked));
    const { play } = watching({ decide });
    play();
    const first = decide.mock.calls.length;
    play(at(3, { room: 1 }));
    expect(decide.mock.calls.length - first).toBeLessThan(first / 2);
  });
});

describe('candidates', () => {
  const offering = (test) => vi.fn((state) => (test(state) ? [{ type: 'tick' }] : []));

  test.each([
    ['reads the turn', 'candidates', ({ turn }) => turn !== 4321],
    ['tests a copy of the turn', 'candidates', (state) => copiedTurn(state) !== 9],
    ['only copies the state', undefined, (state) => ({ ...state }).room === 0],
  ])('that %s depends on turn through: %s', (_, rule, test) => {
    const { candidates, dependentRule } = watching({ candidates: offering(test) });
    expect(candidates(at(3)).map(({ given }) => given)).toEqual([{ type: 'tick' }]);
    expect(dependentRule()).toBe(rule);
  });

  test('that does not read the turn is called once', () => {
    const candidates = offering(() => true);
    watching({ candidates }).candidates(at(3));
    expect(candidates).toHaveBeenCalledTimes(1);
  });
});

describe('a watched claim', () => {
  const moved = { before: at(3), command: { type: 'tick' }, events: [ticked], after: at(4, { room: 1 }) };
  const stayed = { ...moved, after: moved.before };
  const opened = { events: [], after: at(0) };
  const paired = ({ before, after }) => after.turn >= before.turn;

  function ask(claim, step, watcher = watching({}), name = 'claim') {
    let depends = false;
    const answer = watcher.claim(name, claim, () => (depends = true))(step);
    return { answer, depends };
  }

  test.each([
    ['reads the opening turn', false, opened, ({ after }) => after.turn === 0],
    ['compares the two turns', false, moved, paired],
    ['compares the turns of one state', false, stayed, paired],
    ['measures the advance', false, moved, ({ before, after }) => after.turn - before.turn === 1],
    ['compares the turns and rooms', false, moved, (step) => paired(step) && step.after.room > step.before.room],
    ['sees one state as one', false, stayed, (step) => paired(step) && step.after === step.before],
    ['reads the turn after', true, moved, ({ after }) => after.turn !== 4321],
    ['reads the turn before', true, moved, ({ before }) => before.turn !== 4321],
    ['reads one turn twice', true, moved, ({ after }) => after.turn !== 4321 && after.turn !== 5432],
    ['reads the turn of one state', true, stayed, ({ after }) => after.turn !== 4321],
    ['tests a copy of the turn', true, moved, ({ after }) => copiedTurn(after) !== 9],
    ['tests a copy of the turn before', true, moved, ({ before }) => copiedTurn(before) !== 0],
  ])('that %s depends on turn: %s', (_, depends, step, claim) => {
    expect(ask(claim, step)).toEqual({ answer: true, depends });
  });

  test('that reads a stamp depends on turn, whatever else it reads', () => {
    const watcher = watching({ decide: stamping });
    const step = { ...moved, events: watcher.play().events };
    expect(ask(({ events }) => events[0].at !== 4321, step, watcher).depends).toBe(true);
    expect(ask((step) => paired(step) && step.events[0].at * step.events[0].at > 0, step, watcher).depends).toBe(true);
    expect(ask(paired, step, watcher).depends).toBe(false);
  });

  test('that does not read the turn is called once, with the step that other claims get', () => {
    const [claim, watcher] = [vi.fn(() => false), watching({})];
    for (const step of [moved, moved, stayed]) expect(ask(claim, step, watcher).answer).toBe(false);
    expect(claim.mock.calls).toEqual([[moved], [moved], [stayed]]);
    expect(claim.mock.calls[1][0]).toBe(claim.mock.calls[0][0]);
  });

  test.each([
    ['name', moved, 'other'],
    ['unchanged state', stayed, 'claim'],
    ['status', { ...moved, after: at(4, { status: 'won' }) }, 'claim'],
  ])('is probed in full for a new %s', (_, step, name) => {
    const watcher = watching({});
    const claim = ({ before }) => copiedTurn(before) !== 1000;
    ask(paired, moved, watcher);
    expect(ask(claim, step, watcher, name).depends).toBe(true);
  });
});
