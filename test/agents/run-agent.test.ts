import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import liarsDice from '../../examples/liars-dice.js';
import { eventsOf, extendGame, formatLog, parseLog, redact, resumeSession, seeded, verifyLog } from '../../src';
import { advise, dangers, hunter, runAgent } from '../../src/agents';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';

const options = { layout: { player: 10, wumpus: 12, pits: [2], bats: [] } };
const move = (direction) => ({ type: 'move', direction });
const playing =
  (...commands) =>
  () =>
  () =>
    commands.shift();
const atRandom =
  (dice) =>
  ({ legal }) =>
    legal[dice(legal.length)];
const fault = new Error('out of ideas');

test.each([
  ['won', 2, playing(move('east'), { type: 'shoot', direction: 'east' })],
  ['lost', 1, playing(move('north'))],
  ['timeout', 5, () => () => ({ type: 'look' })],
  ['error', 1, playing(move('east'), null)],
])('the result "%s" comes with a log that verifies', async (result, commands, agent) => {
  const run = await runAgent(wumpus, agent, { seed: 1, options, maxCommands: 5 });
  expect(run.result).toBe(result);
  expect(run.log.entries).toHaveLength(commands + 1);
  expect(verifyLog(wumpus, parseLog(wumpus, formatLog(run.log)).log)).toMatchObject({ ok: true, state: run.state });
  expect('error' in run).toBe(result === 'error');
});

test('a win with the last command allowed is a win', async () => {
  const agent = playing(move('east'), { type: 'shoot', direction: 'east' });
  expect((await runAgent(wumpus, agent, { seed: 1, options, maxCommands: 2 })).result).toBe('won');
});

test.each([
  [
    'throws as it is made',
    () => {
      throw fault;
    },
    /out of ideas/,
  ],
  [
    'throws as it chooses',
    () => () => {
      throw fault;
    },
    /out of ideas/,
  ],
  ['rejects', () => () => Promise.reject(fault), /out of ideas/],
  ['is only a chooser', () => move('east'), /must return a function/],
  ['gives nothing', () => () => {}, /undefined is not a command of wumpus/],
  ['gives a bad direction', playing(move('up')), /direction must be one of "north"/],
  ['asks for the map', playing({ type: 'map' }), /may not use map/],
])('an agent that %s is in error, and nothing is played', async (_, agent, message) => {
  const { result, error, log } = await runAgent(wumpus, agent, { seed: 1 });
  expect(result).toBe('error');
  expect(error.message).toMatch(message);
  expect(log.entries).toHaveLength(1);
});

test("a game's cheats are forbidden and are not offered as legal, and a command called map is no cheat", async () => {
  const game = counter({ commands: [{ type: 'map' }, { type: 'peek' }], cheats: ['peek'] });
  const cheat = await runAgent(game, playing({ type: 'peek' }), { seed: 1 });
  expect(cheat).toMatchObject({ result: 'error', error: { code: 'invalid-command' } });
  expect((await runAgent(game, atRandom, { seed: 1, maxCommands: 50 })).result).toBe('timeout');
});

test('a cheat under another name is not offered either', async () => {
  const renamed = v.transform(({ type }) => ({ type: type === 'glance' ? 'peek' : type }));
  const game = counter({
    schemas: { ...counter().rules.schemas, command: v.pipe(v.object({ type: v.string() }), renamed) },
    commands: [{ type: 'tick' }, { type: 'glance' }],
    cheats: ['peek'],
  });
  expect((await runAgent(game, playing({ type: 'glance' }), { seed: 1 })).result).toBe('error');
  expect((await runAgent(game, atRandom, { seed: 1, maxCommands: 50 })).result).toBe('timeout');
});

test('an agent may give any command that the schema accepts, and a game may end without a winner', async () => {
  const game = counter({
    schemas: {
      event: v.object({ type: v.picklist(['began', 'ticked']) }),
      command: v.object({ type: v.literal('tick'), by: v.pipe(v.string(), v.transform(Number)) }),
    },
    commands: undefined,
    decide: (_, { by }) => Array(by).fill({ type: 'ticked' }),
    state: {
      initial: () => ({ turn: 0, status: 'playing' }),
      evolve(state, { type }) {
        if (type === 'ticked' && ++state.turn === 3) state.status = 'ended';
      },
    },
  });
  const { result, log } = await runAgent(game, playing({ type: 'tick', by: '1' }, { type: 'tick', by: '2' }), {
    seed: 1,
  });
  expect(result).toBe('ended');
  expect(verifyLog(game, log)).toMatchObject({ ok: true, state: { turn: 3 } });
});

test('legal and text are worked out only for an agent that reads them', async () => {
  const calls = [];
  const game = counter({
    candidates: () => calls.push('legal') && [{ type: 'tick' }],
    narrate: () => calls.push('text') && 'Tick.',
  });
  await runAgent(game, playing({ type: 'tick' }), { seed: 1, maxCommands: 1 });
  expect(calls).toEqual([]);
  const reader = () => (snapshot) => snapshot.text === 'Tick.' && { ...snapshot }.legal[0];
  expect((await runAgent(game, reader, { seed: 1, maxCommands: 1 })).result).toBe('timeout');
  expect(calls).toEqual(['text', 'legal']);
});

test.each([
  ['times out after 1,000', undefined, 1000],
  ['goes on to maxCommands, if that is given', 1200, 1200],
])('an agent that repeats a refused command %s', async (_, maxCommands, played) => {
  const options = { edges: 'walls', layout: { player: 1, wumpus: 12, pits: [], bats: [] } };
  const { result, log } = await runAgent(wumpus, () => () => move('north'), { seed: 1, options, maxCommands });
  expect([result, log.entries.length - 1]).toEqual(['timeout', played]);
});

test('only refusals in a row count toward a time-out', async () => {
  const options = { edges: 'walls', layout: { player: 1, wumpus: 2, pits: [], bats: [] } };
  const refused = Array(999).fill(move('north'));
  const agent = playing(...refused, { type: 'look' }, ...refused, { type: 'shoot', direction: 'east' });
  expect((await runAgent(wumpus, agent, { seed: 1, options })).result).toBe('won');
});

test.each(['candidates', 'narrate'])("a fault in the game's %s is thrown, though the agent met it", async (rule) => {
  const game = counter({
    [rule]: () => {
      throw fault;
    },
  });
  const reader = () => (snapshot) => ({ ...snapshot }).legal[0];
  await expect(runAgent(game, reader, { seed: 1 })).rejects.toThrow('out of ideas');
});

test("a fault in the game is thrown, and is not the agent's error", async () => {
  const game = counter({
    decide: (state) => {
      if (state.turn === 1) throw fault;
      return [{ type: 'ticked' }];
    },
  });
  await expect(runAgent(game, atRandom, { seed: 1 })).rejects.toThrow('out of ideas');
});

test('an agent plays the same game whether or not it is asynchronous', async () => {
  const slow = (dice) => {
    const choose = atRandom(dice);
    return (snapshot) => new Promise((resolve) => setImmediate(resolve, choose(snapshot)));
  };
  const settings = { seed: 7, maxCommands: 40 };
  const run = await runAgent(cauldron, slow, settings);
  expect(run.state.turn).toBeGreaterThan(5);
  expect(run).toEqual(await runAgent(cauldron, atRandom, settings));
});

test('an agent is given its dice, public snapshots and public events, and nothing else', async () => {
  const given = [];
  const spy = function (...dice) {
    given.push([this, ...dice.slice(1)]);
    const choose = hunter(...dice);
    return function (...snapshots) {
      given.push([this, ...snapshots]);
      return choose(...snapshots);
    };
  };
  const { log } = await runAgent(wumpus, spy, { seed: 'the-secret' });
  expect(given.shift()).toEqual([undefined]);
  for (const [self, snapshot, events, ...more] of given) {
    expect([self, more]).toEqual([undefined, []]);
    expect(events()).toEqual(redact(wumpus, eventsOf(log)));
    expect(Object.keys(snapshot).sort()).toEqual(['canRedo', 'canUndo', 'events', 'legal', 'seq', 'text', 'view']);
    expect(snapshot.view.revealed).toBeNull();
  }
  expect(given.flatMap(([, { events }]) => events)).toEqual(redact(wumpus, eventsOf(log, log.entries.length - 2)));
  expect(JSON.stringify(given)).not.toContain('the-secret');
});

test("an agent's dice are fixed by the seed, but are not the game's and do not disturb them", async () => {
  const rollsOf = (dice) => Array.from({ length: 4 }, () => dice(2 ** 30));
  const play = async (seed) => {
    let rolls = [];
    const agent = (dice) => {
      rolls = rollsOf(dice);
      return hunter(dice);
    };
    return { log: (await runAgent(wumpus, agent, { seed })).log, rolls };
  };
  const { log, rolls } = await play(1);
  expect((await play('1')).rolls).toEqual(rolls);
  expect((await play(2)).rolls).not.toEqual(rolls);
  const games = Array.from({ length: 100 }, (_, turn) => rollsOf(seeded(1)(turn))).flat();
  expect(rolls.filter((roll) => games.includes(roll))).toEqual([]);
  expect(log).toEqual((await runAgent(wumpus, hunter, { seed: 1 })).log);
});

test("under a secure seed an agent's dice are secure too", async () => {
  let roll = -1;
  const agent = (dice) => {
    roll = dice(2 ** 30);
    return hunter(dice);
  };
  await runAgent(wumpus, agent, { seed: 'dice256-x', maxCommands: 1 });
  expect(roll).toBe(seeded('dice256-agent of dice256-x')(0)(2 ** 30));
});

test("an agent's log forbids nothing, so a person can resume it and undo", async () => {
  const { log } = await runAgent(wumpus, hunter, { seed: 1 });
  const session = resumeSession(wumpus, log);
  expect(session.get().canUndo).toBe(true);
  session.undo();
  expect(session.dispatch({ type: 'map' })[0].type).toBe('caveRevealed');
});

test('an agent that changes its snapshots does not spoil the log', async () => {
  const untidy =
    () =>
    ({ events, legal }) => {
      for (const event of events) event.room = 1;
      return legal.reverse().pop();
    };
  const { result, log } = await runAgent(wumpus, untidy, { seed: 1, maxCommands: 3 });
  expect(result).not.toBe('error');
  expect(verifyLog(wumpus, log).ok).toBe(true);
});

test.each([
  ['invalid-game', null, hunter, { seed: 1 }],
  ['invalid-argument', wumpus, 'hunter', { seed: 1 }],
  ['invalid-argument', wumpus, hunter, undefined],
  ['invalid-argument', wumpus, hunter, { seed: 1, width: 5 }],
  ['invalid-argument', wumpus, hunter, { seed: 1, maxCommands: -1 }],
  ['invalid-argument', wumpus, hunter, { seed: 1, maxCommands: Number.NaN }],
  ['invalid-seed', wumpus, hunter, {}],
  ['invalid-options', wumpus, hunter, { seed: 1, options: { width: 2 } }],
])("the caller's own mistake is rejected with %s (%#)", async (code, game, agent, settings) => {
  await expect(runAgent(game, agent, settings)).rejects.toMatchObject({ name: 'GameError', code });
});

describe('with several players', () => {
  const atRandom = (dice) => (snapshot) => snapshot.legal[dice(snapshot.legal.length)];
  const inColumn = (column) => () => () => ({ type: 'drop', column });

  test('each agent moves for its own player, and the run has the payoffs', async () => {
    const run = await runAgent(connectFour, [playing(...[0, 1, 0, 1].map((n) => inColumn(n)()())), inColumn(6)], {
      seed: 1,
    });
    expect(run).toMatchObject({ result: 'ended', payoffs: [-1, 1], state: { turn: 8 } });
    expect(verifyLog(connectFour, run.log).ok).toBe(true);
  });

  test('each agent has its own dice, and is shown all that its player saw and no more', async () => {
    const [rolls, told] = [new Set(), []];
    const spy = (player) => (dice) => {
      rolls.add(dice(2 ** 30));
      return (snapshot, events) => {
        expect(snapshot.toMove).toBe(player);
        expect(snapshot.view.hands.flat()).toEqual(snapshot.view.hands[player]);
        told[player] = events;
        return atRandom(dice)(snapshot);
      };
    };
    const { log, result } = await runAgent(liarsDice, [0, 1, 2].map(spy), {
      seed: 1,
      options: { players: 3, dice: 2 },
    });
    expect(result).toBe('ended');
    expect(rolls.size).toBe(3);
    expect(told.map((events) => events())).toEqual(
      [0, 1, 2].map((player) => redact(liarsDice, eventsOf(log), { player })),
    );
  });

  test('an agent is told of its own refusal, and the next agent is not', async () => {
    const refusals = [0, 0];
    const leftmost = (player) => () => {
      let column = 0;
      return ({ events }) => {
        if (events[0].type === 'refused') column = ++refusals[player];
        return { type: 'drop', column };
      };
    };
    await runAgent(connectFour, [leftmost(0), leftmost(1)], { seed: 1, maxCommands: 10 });
    expect(refusals).toEqual([1, 1]);
  });

  test('an error stops the game at the move of the agent that made it', async () => {
    const run = await runAgent(connectFour, [atRandom, inColumn(9)], { seed: 1 });
    expect(run).toMatchObject({ result: 'error', state: { toMove: 1 }, error: { code: 'invalid-command' } });
  });

  test.each([
    [connectFour, atRandom, /needs an array of 2 agents, one for each player, but was given 1/],
    [liarsDice, [atRandom, atRandom, atRandom], /array of 2 agents.* given 3/],
    [connectFour, [atRandom, undefined], /an agent is a function.*not undefined/],
    [wumpus, [], /needs one agent/],
  ])('a missing or spare agent gets a clear error: %#', async (game, agents, message) => {
    await expect(runAgent(game, agents, { seed: 1 })).rejects.toMatchObject({
      code: 'invalid-argument',
      message: expect.stringMatching(message),
    });
  });
});

test('the hunter plays an extended hunt as it plays the hunt, if the hazards are unchanged', async () => {
  const echoing = extendGame(wumpus, {
    name: 'echoing',
    schemas: { event: v.object({ type: v.literal('echoed') }) },
    setUp: () => [{ type: 'echoed' }],
    react: () => [{ type: 'echoed' }],
  });
  const advised = () => (_, events) => advise(events()).command;
  const commandsOf = ({ log }) => log.entries.map(({ command }) => command);
  const plain = await runAgent(wumpus, hunter, { seed: 42 });
  const { log } = await runAgent(echoing, hunter, { seed: 42 });
  expect(commandsOf({ log })).toEqual(commandsOf(plain));
  expect(commandsOf(await runAgent(echoing, advised, { seed: 42 }))).toEqual(commandsOf(plain));
  expect(dangers(eventsOf(log, 5))).toEqual(dangers(eventsOf(plain.log, 5)));
});
