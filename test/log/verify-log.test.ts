import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createSession, formatLog, parseLog, respond, resumeSession, verifyLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { golden } from './golden';

// 0 opening, 1 north, 2 a miss, 3 undo, 4 map, 5 south, 6 west into a bat.
function played(...lines) {
  const session = createSession(wumpus, { seed: 42, options: { edges: 'walls' } });
  for (const line of ['i', 'J', 'undo', 'map', 'm', 'j', ...lines]) respond(session, line);
  return session;
}

function forged(change, log = played().log()) {
  const copy = JSON.parse(JSON.stringify(log));
  change(copy.entries, copy.header);
  return verifyLog(wumpus, copy);
}

test('legal play verifies, with its state, rewinds and commands', () => {
  const session = played();
  const before = structuredClone(session.log());
  expect(verifyLog(wumpus, session.log())).toEqual({
    ok: true,
    state: session.state(),
    rewinds: 1,
    commands: { move: 3, shoot: 1, map: 1 },
    cheats: ['map'],
  });
  expect(session.log()).toEqual(before);
});

test('two rewinds to one entry both start from it as it was', () => {
  const session = played();
  for (const direction of ['north', 'east', 'west']) {
    session.rewind(1);
    session.dispatch({ type: 'move', direction });
  }
  expect(verifyLog(wumpus, session.log())).toMatchObject({ ok: true, state: session.state() });
});

test('a map after the end is no peek', () => {
  const session = createSession(wumpus, { seed: 1, options: { layout: { player: 1, wumpus: 2, pits: [], bats: [] } } });
  for (const line of ['L', 'map']) respond(session, line);
  expect(verifyLog(wumpus, session.log()).commands).toEqual({ shoot: 1 });
});

test('an edited event is found, with what was expected and what was stored', () => {
  const expected = { type: 'wumpusMoved', from: 52, to: 53 };
  expect(forged((entries) => (entries[2].events[2].to = 1))).toEqual({
    ok: false,
    seq: 2,
    reason: 'events',
    message: `entry 2, event 2: expected ${JSON.stringify(expected)}, stored ${JSON.stringify({ ...expected, to: 1 })}`,
    expected,
    stored: { ...expected, to: 1 },
  });
});

test.each([
  ['an edited roll', 2, 'rolls', (entries) => (entries[2].rolls = [4])],
  ['a dropped roll', 6, 'rolls', (entries) => delete entries[6].rolls],
  ['a roll too many', 1, 'rolls', (entries) => (entries[1].rolls = [0])],
  ['an edited command', 1, 'events', (entries) => (entries[1].command.direction = 'south')],
  ['an unknown command', 1, 'entry', (entries) => (entries[1].command.type = 'fly')],
  ['an edited seed', 0, 'rolls', (_, header) => (header.seed = '43')],
  ['edited options', 0, 'events', (_, header) => (header.options.arrows = 9)],
  ['impossible options', 0, 'options', (_, header) => (header.options.arrows = 0)],
  ['an invented win', 5, 'events', (entries) => entries[5].events.push({ type: 'won' })],
  ['a dropped event', 5, 'events', (entries) => entries[5].events.pop()],
  ['a field too many', 1, 'events', (entries) => (entries[1].events[0].bonus = 1)],
  ['an edited rewind', 4, 'events', (entries) => (entries[3].rewind = 0)],
  ['a rewind into the future', 3, 'entry', (entries) => (entries[3].rewind = 5)],
  ['a missing entry', 4, 'entry', (entries) => entries.splice(4, 1)],
  ['an entry that is null', 4, 'entry', (entries) => (entries[4] = null)],
])('%s is found at entry %i', (_, seq, reason, change) => {
  expect(forged(change)).toMatchObject({ ok: false, seq, reason });
});

test('a move after the end is found', () => {
  const { log } = parseLog(wumpus, golden('v1-wumpus.jsonl'));
  const walk = (entries) =>
    entries.push({
      seq: 15,
      command: { type: 'move', direction: 'east' },
      events: [{ type: 'moved', direction: 'east', room: 6 }],
    });
  expect(forged(walk, log)).toMatchObject({ seq: 15, expected: { reason: 'game-over' }, stored: { type: 'moved' } });
});

test('a seed can be demanded', () => {
  const log = played().log();
  expect(verifyLog(wumpus, log, { seed: 42, options: log.header.options }).ok).toBe(true);
  expect(verifyLog(wumpus, log, { seed: 7 })).toMatchObject({
    ok: false,
    reason: 'seed',
    message: 'header, the seed: expected "7", stored "42"',
  });
});

describe('a demand for a seed', () => {
  const layout = { player: 1, wumpus: 2, pits: [], bats: [] };

  test('is not met by a win on a layout that the player chose', () => {
    const session = createSession(wumpus, { seed: 'daily', options: { layout } });
    session.dispatch({ type: 'shoot', direction: 'east' });
    expect(verifyLog(wumpus, session.log())).toMatchObject({ ok: true, state: { status: 'won' } });
    expect(verifyLog(wumpus, session.log(), { seed: 'daily' })).toMatchObject({ ok: false, reason: 'options' });
  });

  test.each([undefined, {}, { width: 8 }])('is met by the default options, given as %j', (options) => {
    expect(verifyLog(wumpus, createSession(wumpus, { seed: 'daily', options }).log(), { seed: 'daily' }).ok).toBe(true);
  });

  test('needs options too, if the game has no defaults', () => {
    const game = counter({ schemas: { ...counter().rules.schemas, options: v.object({ size: v.number() }) } });
    const log = createSession(game, { seed: 1, options: { size: 2 } }).log();
    expect(errorOf(() => verifyLog(game, log, { seed: 1 })).message).toContain('demand options with the seed');
    expect(verifyLog(game, log, { seed: 1, options: { size: 2 } }).ok).toBe(true);
  });
});

describe('a log with no seed', () => {
  const log = played().log();
  const seedless = { ...log, header: { ...log.header, seed: undefined } };

  test('verifies by its own rolls, but meets no demand for a seed', () => {
    expect(verifyLog(wumpus, seedless).ok).toBe(true);
    expect(verifyLog(wumpus, seedless, { seed: 42 }).message).toContain('stored nothing');
  });

  test.each([
    [[], 'rolls'],
    [[5], 'rolls'],
    [[2, 0], 'rolls'],
    [[4], 'events'],
  ])('does not verify with the rolls %j', (rolls, reason) => {
    expect(forged((entries) => (entries[2].rolls = rolls), seedless)).toMatchObject({ ok: false, seq: 2, reason });
  });
});

test('a log of other rules does not verify, and says why', () => {
  expect(forged((_, header) => (header.rulesVersion = 2))).toMatchObject({
    ok: false,
    reason: 'rules-version',
    message: expect.stringContaining('version 2 of the rules, and these are version 1'),
  });
});

test("another game's log, or a fault of the game itself, is an error and no verdict", () => {
  expect(errorOf(() => verifyLog(cauldron, played().log())).code).toBe('wrong-game');
  const session = createSession(counter(), { seed: 1 });
  session.dispatch({ type: 'tick' });
  expect(errorOf(() => verifyLog(counter({ decide: () => null }), session.log())).code).toBe('invalid-game');
});

describe('options can be demanded', () => {
  const logOf = (options) => createSession(wumpus, { seed: 42, options }).log();
  const layout = { player: 1, wumpus: 2, pits: [], bats: [] };

  test('by the opening that they give, however they are written', () => {
    expect(verifyLog(wumpus, logOf({ width: 8 }), { seed: 42, options: {} }).ok).toBe(true);
    expect(verifyLog(wumpus, logOf({}), { seed: 42, options: { width: 8, edges: 'wrap' } }).ok).toBe(true);
  });

  test.each([[{ layout }], [{ arrows: 99 }], [{ pits: 0 }], [{ edges: 'walls' }]])(
    'so %j does not pass for {}',
    (options) => {
      const log = logOf(options);
      for (const header of [log.header, { ...log.header, seed: undefined }]) {
        expect(verifyLog(wumpus, { ...log, header }, { options: {} })).toMatchObject({
          seq: 0,
          reason: 'options',
          expected: {},
          stored: options,
        });
      }
    },
  );

  test('and a header cannot claim them falsely, nor deny others', () => {
    const claiming = (log, options) =>
      verifyLog(wumpus, { ...log, header: { ...log.header, options } }, { options: {} }).ok;
    expect([claiming(logOf({ layout }), {}), claiming(logOf({}), { layout })]).toEqual([false, false]);
  });

  test('but options that the game refuses are an error of the caller', () => {
    for (const options of [{ widht: 8 }, null]) {
      expect(errorOf(() => verifyLog(wumpus, logOf({}), { options })).code).toBe('invalid-options');
    }
  });
});

test('a command is counted by the type that the rules get, so another name hides no cheat', () => {
  const command = v.pipe(
    v.object({ type: v.string() }),
    v.transform(() => ({ type: 'peek' })),
  );
  const game = counter({ schemas: { ...counter().rules.schemas, command } });
  const session = createSession(game, { seed: 1 });
  session.dispatch({ type: 'glance' });
  expect(verifyLog(game, session.log()).commands).toEqual({ peek: 1 });
});

test('a log that fails under changed rules is told of rulesVersion', () => {
  const session = createSession(counter(), { seed: 1 });
  session.dispatch({ type: 'tick' });
  const [changed, renamed] = [counter({ decide: () => [] }), counter({ commands: [{ type: 'tock' }] })];
  for (const { message } of [
    verifyLog(changed, session.log()),
    errorOf(() => resumeSession(changed, session.log())),
    errorOf(() => parseLog(renamed, formatLog(session.log()))),
  ]) {
    expect(message).toMatch(/seems to have changed.*rulesVersion/);
  }
});

test('a log verifies though evolve keeps a part of an event, and changes it', () => {
  const game = counter({
    setUp: () => [{ type: 'began', deck: [1, 2, 3] }],
    state: {
      initial: () => ({ turn: 0, status: 'playing' }),
      evolve(state, event) {
        state.deck = event.deck;
        state.deck.pop();
      },
    },
  });
  expect(verifyLog(game, createSession(game, { seed: 1 }).log())).toMatchObject({ ok: true, state: { deck: [1, 2] } });
});

test('only a game with a fixed opening is suspected of an edit to its world, and only for its events', () => {
  const session = createSession(counter(), { seed: 1 });
  session.dispatch({ type: 'tick' });
  const log = structuredClone(session.log());
  log.entries[1].rolls = [0];
  expect(verifyLog(counter(), log).message).toBe('entry 1, the rolls: expected [], stored [0]');
});

test('a roll that does not fit is reported with the rolls that were stored', () => {
  const change = (rolls) => (entries, header) => {
    header.seed = undefined;
    entries[2].rolls = rolls;
  };
  expect(forged(change([5]))).toEqual({
    ok: false,
    seq: 2,
    reason: 'rolls',
    message: expect.stringMatching(/^entry 2: the roll 5 /),
    stored: [5],
  });
  expect(forged(change(undefined)).stored).toEqual([]);
});

test('options that differ from the demand are a fault of the header', () => {
  expect(verifyLog(wumpus, played().log(), { options: {} }).message).toBe(
    'header, the options: expected {}, stored {"edges":"walls"}',
  );
});

test("a demand for options is judged by the seed's dice, and by the stored rolls only if there is no seed", () => {
  const game = counter({
    schemas: { ...counter().rules.schemas, options: v.object({ sides: v.number() }) },
    setUp: ({ sides }, dice) => [{ type: 'began', roll: dice(sides) }],
  });
  const log = createSession(game, { seed: 1, options: { sides: 2 } }).log();
  const seedless = { ...log, header: { ...log.header, seed: undefined } };
  expect([log, seedless].map((log) => verifyLog(game, log, { options: { sides: 1e6 } }).ok)).toEqual([false, true]);
});

test('a game that breaks on the demanded options throws, and the log is not blamed', () => {
  const game = counter({
    schemas: { ...counter().rules.schemas, options: v.looseObject({}) },
    setUp: ({ hard }) => (hard ? expect.fail('oops') : [{ type: 'began' }]),
  });
  const log = createSession(game, { seed: 1 }).log();
  expect(() => verifyLog(game, log, { options: { hard: true } })).toThrow('oops');
});
