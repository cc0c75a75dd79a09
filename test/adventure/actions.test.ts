import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession, explore, legalCommands, seeded } from '../../src';
import { defineAdventure } from '../../src/adventure/game';
import { readWorld } from '../../src/adventure/read-world';
import { createAdventure, score } from '../../src/cauldron';
import { checkGame } from '../../src/testing';
import { randomWorlds } from './random-world';
import { example, worldOf } from './worlds';

const act = (verb, on, second) => ({ type: 'act', verb, ...(on && { on }), ...(second && { with: second }) });
const [take, drop] = ['take', 'drop'].map((type) => (item) => ({ type, item }));
const move = (direction) => ({ type: 'move', direction });

/** Plays commands in a small world with these actions, and gives the last snapshot with the state. */
function play(actions, commands, change = () => {}) {
  const world = worldOf({
    version: 3,
    flags: { n: 0 },
    rooms: { 1: { east: 2, north: { blocked: 'Rain.' } }, 2: { west: 1 }, 3: { deadly: 'You fall.' } },
    items: {
      gem: { room: 2 },
      key: { room: 1, tool: true },
      pin: { room: 1, tool: true },
      hat: { room: 'carried', tool: true, article: 'your' },
    },
    actions: actions.map((action, i) => ({ id: `a${i}`, text: `Action ${i}.`, ...action })),
  });
  world.rooms[0].scenery = [{ name: 'lever', description: 'Iron.' }];
  change(world);
  const session = createSession(createAdventure(world), { seed: 1 });
  for (const command of commands) session.dispatch(command);
  return { ...session.get(), state: session.state() };
}

test('the first action that matches, and whose condition holds, answers', () => {
  const actions = [
    { verb: 'tug', on: 'lever', if: { in: [1], lacks: ['hat'] } },
    { verb: 'pull', on: 'lever' },
    { verb: 'drop', on: 'hat', do: { put: { hat: null } } },
    { verb: '*', on: '*' },
  ];
  expect(play(actions, [act('pull', 'lever')]).text).toBe('Action 1.');
  expect(play(actions, [drop('hat'), act('pull', 'lever')]).text).toBe('Action 0.');
  expect(play(actions, [act('pull', 'lever', 'key')]).text).toBe('Action 3.');
  expect(play(actions, [{ type: 'inventory' }]).text).toBe('You are carrying your hat.');
});

test('an action with no effects takes the place of the ordinary answer, and changes nothing', () => {
  const actions = [
    { verb: 'take', on: 'key' },
    { verb: 'drop', on: 'hat' },
    { verb: 'go', on: 'east' },
  ];
  expect(play(actions, [take('key'), drop('hat'), move('east')]).state).toEqual(play(actions, []).state);
});

test.each([
  ['scenery of another room', { verb: 'pull', on: 'lever' }, [move('east'), act('pull', 'lever')]],
  ['an item in another room', { verb: 'rub', on: 'gem' }, [act('rub', 'gem')]],
  ['dropping what is not carried', { verb: 'drop', on: 'key' }, [act('drop', 'key')]],
  ['taking what is carried', { verb: 'take', on: 'hat' }, [act('take', 'hat')]],
  ['a verb in place of a password', { says: ['xyzzy'] }, [act('say')]],
  ['a wrong password', { says: ['xyzzy'] }, [{ type: 'say', word: 'plugh' }]],
  ['a password in the wrong place', { says: ['xyzzy'], if: { in: [2] } }, [{ type: 'say', word: 'xyzzy' }]],
])('nothing happens for %s', (_, action, commands) => {
  expect(play([action], commands).events).toEqual([{ type: 'nothingHappened' }]);
});

test('a password ignores letter case and punctuation', () => {
  expect(play([{ says: ['Open, Sesame!'] }], [{ type: 'say', word: 'OPEN  sesame' }]).text).toBe('Action 0.');
});

test('effects apply in order, in one turn, and a flag stays within its range', () => {
  const effects = {
    end: 'won',
    points: 3,
    go: 2,
    put: { hat: 'here', key: null, gem: 'carried' },
    add: { n: 60 },
    set: { n: 50 },
  };
  const { state, view, events } = play([{ verb: 'jump', do: effects }], [act('jump')]);
  expect(state).toMatchObject({ room: 2, turn: 1, status: 'won', flags: { n: 100 } });
  expect(state.items).toEqual({ gem: 'carried', pin: 1, hat: 1 });
  expect([events.at(-1), view.inventory]).toEqual([{ type: 'won', score: 5, maxScore: 6 }, ['gem']]);
});

test('points are won once', () => {
  const { state, view } = play([{ verb: 'jump', do: { points: 3 } }], [act('jump'), act('jump')]);
  expect([score(state), view.score]).toEqual([4, 4]);
});

test.each([
  ['won', 'delivers the last treasure', { put: { gem: 1 } }],
  ['lost', 'sends the player to a deadly room', { go: 3, end: 'won' }],
  ['lost', 'says so', { put: { gem: 1 }, end: 'lost' }],
])('the game is %s by an action that %s', (status, _, effects) => {
  expect(play([{ verb: 'jump', do: effects }], [act('jump')])).toMatchObject({ state: { status }, view: { status } });
});

test("take all and drop all run each item's action, and stop if the player is sent away", () => {
  const all = [{ type: 'takeAll' }, { type: 'dropAll' }];
  expect(play([{ verb: 'take', on: 'key' }], all.slice(0, 1)).view.inventory).toEqual(['hat', 'pin']);
  expect(play([{ verb: 'drop', on: 'pin' }], all).view.inventory).toEqual(['pin']);
  expect(play([{ verb: 'drop', on: 'key', do: { go: 2 } }], all).view).toMatchObject({
    room: 2,
    inventory: ['hat', 'key', 'pin'],
  });
});

test('an exit that is only an answer is not listed', () => {
  expect(play([], [move('north')])).toMatchObject({ text: 'Rain.', view: { exits: ['east'], turn: 0 } });
});

test('exits, passages and scenery follow their conditions', () => {
  const open = { flags: { n: 1 } };
  const actions = [
    { verb: 'pull', on: 'lever', do: { set: { n: 1 } } },
    { verb: 'kick', on: 'hatch' },
  ];
  const after = (...commands) =>
    play(actions, commands, ({ rooms: [room] }) => {
      room.exits.east = { to: 2, if: open, blocked: 'Shut.' };
      room.passages = [{ if: open, text: 'A hatch gapes.' }];
      room.scenery.push({ name: 'hatch', description: 'Open.', if: open });
    });
  const [pull, kick, look] = [act('pull', 'lever'), act('kick', 'hatch'), { type: 'look' }];
  expect([after(move('east')).text, after(kick).text, after().view.locked]).toEqual([
    'Shut.',
    'Nothing happens.',
    ['east'],
  ]);
  expect([after(pull, move('east')).view.room, after(pull, kick).text, after(pull).view.locked]).toEqual([
    2,
    'Action 1.',
    undefined,
  ]);
  expect([after(look).text.includes('gapes'), after(pull, look).text.includes('gapes')]).toEqual([false, true]);
});

test('a room is described again when its darkness lifts', () => {
  const darken = (world) => (world.rooms[0].dark = { has: ['hat'] });
  expect(play([], [], darken).view).toMatchObject({ dark: true, items: [] });
  expect(play([], [drop('hat')], darken)).toMatchObject({
    text: expect.stringContaining('This is room 1.'),
    view: { items: ['key', 'pin', 'hat'] },
  });
});

test('the view follows the state, and what is offered tells of no password and no condition', () => {
  const seen = new Set();
  const gameOf = (world) => defineAdventure(readWorld(world, { allowUnwinnable: true }));
  const follows = fc.property(randomWorlds, fc.array(fc.nat(), { minLength: 25, maxLength: 25 }), (world, picks) => {
    const game = gameOf(world);
    const twin = gameOf({ ...world, actions: world.actions.map(({ if: _, ...action }) => action) });
    expect(twin.commands).toEqual(game.commands);
    const session = createSession(game, { seed: 1 });
    for (const pick of picks) {
      const [{ legal, view }, state] = [session.get(), session.state()];
      const carried = Object.keys(state.items).filter((id) => state.items[id] === 'carried');
      expect([view.room, view.turn, view.status, [...view.inventory].sort()]).toEqual([
        state.room,
        state.turn,
        state.status,
        carried.sort(),
      ]);
      if (state.status !== 'playing') break;
      const [{ items, dark, locked, shown }] = game.decide(state, { type: 'look' }, () => 0);
      expect([[...view.items].sort(), view.dark, view.locked, view.shown]).toEqual([
        [...items].sort(),
        dark,
        locked,
        shown,
      ]);
      expect(legalCommands(twin, state)).toEqual(legal);
      expect(JSON.stringify([game.commands, game.help, session.get(), session.events()])).not.toMatch(/xyzzy|flags/i);
      const useful = legal.filter(({ type }) => !/look|inventory|score/.test(type));
      for (const { type } of session.dispatch(useful[pick % useful.length] ?? { type: 'look' })) seen.add(type);
    }
  });
  fc.assert(follows, { numRuns: 60 });
  expect([...seen]).toEqual(expect.arrayContaining(['acted', 'sent', 'noticed', 'nothingHappened', 'won']));
});

test.each(['cloak-of-darkness', 'lost-property'])('%s obeys the laws of every game', (name) => {
  expect(() => checkGame(createAdventure(example(name)), { seed: 1, numRuns: 5 })).not.toThrow();
});

test('the rules never read the turn, so a search assumes nothing of it', () => {
  const [plain, withActions] = ['lighthouse', 'cloak-of-darkness'].map((name) => {
    const game = createAdventure(example(name));
    return explore(game, game.start(seeded(1)).state);
  });
  expect(plain.exact).toBe(true);
  expect([withActions.complete, /turn/.test(withActions.assumed.join())]).toEqual([true, false]);
});
