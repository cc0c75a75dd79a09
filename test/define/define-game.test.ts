import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  createSession,
  defineGame,
  GameError,
  legalCommands,
  project,
  redact,
  replay,
  scripted,
  seeded,
} from '../../src';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { pig } from '../pig';

const rng = seeded(1);
const north = { type: 'move', direction: 'north' };

describe("a user's game", () => {
  const { state, events } = pig.start(rng);

  test('starts from options that its own schema checks and fills in', () => {
    expect(state).toEqual({ target: 10, total: 0, turn: 0, status: 'playing' });
    expect(pig.start(rng, { target: 3 }).state.target).toBe(3);
    expect(errorOf(() => pig.start(rng, { target: 0 })).message).toMatch(/^bad options for pig: target: /);
  });

  test('without an options schema takes none', () => {
    expect(errorOf(() => counter().start(rng, { fast: true })).message).toContain('it takes none, not {"fast":true}');
  });

  test('gets a parser, help, narration and a view by default', () => {
    expect(pig.parse(' Cash in. ')).toEqual({ ok: true, command: { type: 'cashIn' } });
    expect(pig.help).toBe('Commands: roll, cash in.');
    expect(pig.narrate(events[0])).toBe('{"type":"began","target":10}');
    expect(project(pig, events)).toBeNull();
    expect(pig.recap(null)).toBe('');
    expect(counter({ commands: [{ type: 'place', at: [1, 2], mark: 'x' }] }).help).toBe('Commands: place [1,2] x.');
  });

  test('refuses every command after its end', () => {
    const lost = pig.reduce(state, { type: 'roll' }, scripted([0])).state;
    const after = pig.reduce(lost, { type: 'roll' }, scripted([]));
    expect(after.events).toEqual([{ type: 'refused', reason: 'game-over' }]);
    expect(after.state).toBe(lost);
    expect(pig.narrate(after.events[0])).toBe('The game is over.');
    expect(legalCommands(pig, lost)).toEqual([]);
  });

  test('has its legal commands derived from decide', () => {
    expect(legalCommands(pig, state)).toEqual([{ type: 'roll' }]);
    expect(legalCommands(pig, { ...state, total: 10 })).toEqual(pig.commands);
  });
});

describe('the rng', () => {
  test('is asked for turn 0 by start, and for the next turn by reduce, once, and only if the rules roll', () => {
    const spy = vi.fn(rng);
    const { state } = wumpus.start(spy);
    wumpus.reduce(state, { type: 'look' }, spy);
    pig.reduce({ target: 9, total: 0, turn: 6, status: 'playing' }, { type: 'roll' }, spy);
    expect(spy.mock.calls).toEqual([[0], [7]]);
  });

  test.each([
    [undefined, 'the rng must be a function'],
    [42, 'the rng must be a function'],
    [() => 0.5, 'the rng must return dice'],
    [() => () => 0.5, 'the roll 0.5 does not fit'],
    [() => () => -1, 'the roll -1 does not fit'],
  ])('%o is refused', (bad, message) => {
    for (const action of [() => wumpus.start(bad), () => pig.reduce(pig.start(rng).state, { type: 'roll' }, bad)]) {
      expect(errorOf(action)).toMatchObject({ code: 'invalid-rng', message: expect.stringContaining(message) });
    }
  });
});

test.each([undefined, rng, () => 0.5])('decide refuses %o as dice', (dice) => {
  expect(errorOf(() => pig.decide(pig.start(rng).state, { type: 'roll' }, dice)).code).toBe('invalid-rng');
});

describe('what is not a command', () => {
  const { state } = wumpus.start(rng);
  const loop = { type: 'look' };
  loop.self = loop;

  test.each([
    [null, 'a command is an object such as {"type":"move","direction":"north"}'],
    ['north', 'to read text, use parse'],
    [[], 'a command is an object'],
    [{ type: 'take', item: 'eye' }, 'type must be one of "move", "shoot", "look", "map"'],
    [{ type: 'constructor' }, 'type must be one of'],
    [{ type: 'move' }, 'direction must be one of "north", "south", "east", "west"'],
    [{ type: 'move', direction: 'up' }, 'direction must be one of'],
    [{ type: 'look', direction: 'north' }, 'it has no field "direction"'],
    [loop, 'it has no field "self"'],
  ])('%o throws', (value, message) => {
    expect(wumpus.isCommand(value)).toBe(false);
    const error = errorOf(() => wumpus.reduce(state, value, rng));
    expect(error).toMatchObject({ code: 'invalid-command', message: expect.stringContaining(message) });
  });

  test('fields that are each known may still not go together', () => {
    const game = counter({
      commands: [
        { type: 'put', x: 0, y: 1 },
        { type: 'put', x: 1, y: 0 },
      ],
    });
    expect(errorOf(() => game.format({ type: 'put', x: 0, y: 0 })).message).toContain('do not go together');
  });

  test('the order of keys does not matter, nor does an undefined one', () => {
    expect(wumpus.isCommand({ direction: 'north', type: 'move', id: undefined })).toBe(true);
  });
});

test('what is not a state, an event or a game is named', () => {
  const opening = wumpus.start(rng);
  expect(errorOf(() => wumpus.reduce(opening, north, rng)).code).toBe('invalid-state');
  expect(errorOf(() => legalCommands(wumpus, null)).code).toBe('invalid-state');
  expect(errorOf(() => wumpus.evolve(opening.state, null)).code).toBe('invalid-events');
  expect(errorOf(() => replay(wumpus, opening)).code).toBe('invalid-events');
  expect(errorOf(() => replay(wumpus, [...opening.events, null])).code).toBe('invalid-events');
  expect(errorOf(() => replay(wumpus, [])).message).toContain('no events');
  expect(errorOf(() => replay(wumpus, redact(wumpus, opening.events))).message).toContain('the secret "caveDealt"');
  expect(errorOf(() => project(wumpus, opening.events.slice(2))).message).toContain('begins with "huntBegan"');
  expect(errorOf(() => replay(opening.events, wumpus)).code).toBe('invalid-game');
});

describe('a faulty game gets an error', () => {
  const play = (changes) => {
    const game = counter(changes);
    game.reduce(game.start(rng).state, { type: 'tick' }, rng);
  };
  const initial = () => ({ turn: 0, status: 'playing' });

  test.each([
    ['without advancing turn', { decide: (_, __, dice) => [{ type: 'began', roll: dice(2) }] }],
    ['decide must return an array', { decide: () => ({ type: 'ticked' }) }],
    ['setUp must return an array', { setUp: () => undefined }],
    ['must leave a state with turn 0', { setUp: () => [] }],
    ['must leave a state with turn 0', { setUp: () => [{ type: 'ticked' }] }],
    ['change its argument instead', { state: { initial, evolve: (state) => ({ ...state }) } }],
    ['must be synchronous', { schemas: { event: z.any(), options: z.any().refine(async () => true) } }],
    ['status "playing"', { state: { initial: () => ({ turn: 0, status: 'active' }), evolve() {} } }],
    ['needs a public event', { secret: ['began'], view: { initial, evolve() {} } }],
    ['needs no "secrets"', { secrets: ['began'] }],
    ['needs no "option"', { schemas: { event: z.any(), option: z.any() } }],
    ['spread game.rules', wumpus],
    ['needs cheats to name commands, not "tock"', { cheats: ['tock'] }],
    ['needs state.shallow', { state: { initial, evolve() {}, shallow: 'yes' } }],
    ['needs messages', { messages: 'es' }],
    ['needs narrate', { narrate: 'Tick.' }],
    ['needs help', { help: () => '' }],
    ['needs afterEnd', { afterEnd: ['tock'] }],
    ['needs name', { name: '' }],
    ['needs rulesVersion', { rulesVersion: 0 }],
    ['needs schemas.event', { schemas: {} }],
    ['needs schemas.options', { schemas: { event: z.any(), options: {} } }],
    ['needs commands', { commands: [] }],
    ['needs commands', { commands: [{ type: 'tick' }, 'tock'] }],
    ['needs secret', { secret: 'began' }],
    ['needs afterEnd', { afterEnd: 'tick' }],
    ['needs setUp', { setUp: undefined }],
    ['needs decide', { decide: undefined }],
    ['needs state', { state: { initial } }],
    ['needs view', { view: { evolve() {} } }],
  ])('%s', (message, changes) => {
    expect(errorOf(() => play(changes))).toMatchObject({
      code: 'invalid-game',
      message: expect.stringContaining(message),
    });
  });

  test('with no rules at all', () => {
    expect(errorOf(() => defineGame()).code).toBe('invalid-game');
  });
});

describe("the caller's objects", () => {
  const layout = { player: 10, wumpus: 40, pits: [50], bats: [2] };

  test('are neither frozen nor kept', () => {
    const mine = structuredClone(layout);
    const { state } = wumpus.start(rng, { layout: mine });
    const next = wumpus.reduce(state, north, rng).state;
    mine.pits.push(1);
    expect([mine, mine.pits, state, state.pits, next].some(Object.isFrozen)).toBe(false);
    expect(next.pits).toEqual([50]);
  });

  test('share what did not change', () => {
    const { state } = wumpus.start(rng, { layout });
    expect(wumpus.reduce(state, north, rng).state.pits).toBe(state.pits);
  });

  test("may be a front end's deep proxies", () => {
    // As in Vue and Svelte, each object has one proxy.
    const proxies = new WeakMap();
    const reactive = (value) => {
      if (typeof value !== 'object' || !value) return value;
      if (!proxies.has(value)) proxies.set(value, new Proxy(value, { get: (target, key) => reactive(target[key]) }));
      return proxies.get(value);
    };
    const { state, events } = wumpus.start(rng, reactive({ layout }));
    expect(wumpus.reduce(reactive(state), reactive(north), rng)).toEqual(wumpus.reduce(state, north, rng));
    expect(structuredClone(replay(wumpus, reactive(events)))).toEqual(state);
  });
});

test('an error is one printable line, however its input was made', () => {
  const { message } = errorOf(() => wumpus.start(rng, { [`\x1b[2J\n\u009b\u202e${'x'.repeat(9999)}`]: 1 }));
  expect(message).toMatch(/^[ -~…]{1,500}$/);
  expect(new Error('other') instanceof GameError).toBe(false);
});

test('an instance of a class is refused, since its copy would not work', () => {
  class Turns {
    initial = () => ({ turn: 0, status: 'playing' });
    evolve() {}
  }
  for (const define of [() => counter({ state: new Turns() }), () => counter({ view: new Turns() })]) {
    expect(errorOf(define).message).toContain('needs plain objects');
  }
});

test.each(['recap', 'render'])('%s may sort a part of a frozen view', (rule) => {
  const game = counter({ view: { initial: () => [2, 1], evolve() {} }, [rule]: (hand) => hand.sort().join() });
  const { view } = createSession(game, { seed: 1 }).get();
  expect([game[rule](view), view]).toEqual(['1,2', [2, 1]]);
});
