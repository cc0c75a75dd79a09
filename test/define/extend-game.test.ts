import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  advanceTurn,
  createParser,
  createSession,
  defineGame,
  explore,
  extendGame,
  formatLog,
  parseLog,
  respond,
  resumeSession,
  seeded,
  verifyLog,
} from '../../src';
import { cauldron } from '../../src/cauldron';
import { checkGame, wumpusChecks } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';

const options = { layout: { player: 1, wumpus: 40, pits: [], bats: [] } };
const hunt = (game) => createSession(game, { seed: 1, options });
const reopen = (game, session) =>
  resumeSession(game, parseLog(game, formatLog(session.log())).log, { trustOlder: true });
const schemasOf = (...types) => ({ event: v.looseObject({ type: v.picklist(types) }) });

/** Adds a command that takes a turn and is counted, such as `whistle`. */
const counting = (verb, more = {}) => {
  const fold = (advance) => ({
    initial: () => ({ [verb]: [] }),
    evolve(value, event) {
      if (event.type !== `${verb}d`) return;
      value[verb].push(true);
      advance(value);
    },
  });
  return {
    name: verb,
    commands: [{ type: verb }],
    schemas: schemasOf(`${verb}d`),
    state: fold(advanceTurn),
    view: fold((view) => 'turn' in view && advanceTurn(view)),
    decide: (_, { type }) => (type === verb ? [{ type: `${verb}d` }] : undefined),
    narrate: ({ type }) => (type === `${verb}d` ? `You ${verb}.` : undefined),
    ...more,
  };
};
const whistler = extendGame(wumpus, counting('whistle'));

/** Takes any number of matches. Its evolve would go wrong on an event that it does not know. */
const matches = defineGame({
  name: 'matches',
  rulesVersion: 1,
  schemas: {
    command: v.strictObject({ type: v.literal('take'), count: v.number() }),
    event: v.object({ type: v.literal('changed'), by: v.number() }),
  },
  state: {
    initial: () => ({ left: 0, turn: 0, status: 'playing' }),
    evolve(pile, { by }) {
      pile.left += by;
    },
  },
  setUp: () => [{ type: 'changed', by: 9 }],
  decide: (_, { count }) => [{ type: 'changed', by: -count }],
  candidates: () => [1, 2].map((count) => ({ type: 'take', count })),
});

describe.each([
  ['the hunt', wumpus, 'look'],
  ['a world', cauldron, 'look'],
  ['a game with a command schema and candidates', matches, 'take 2'],
  ['an extended game', whistler, 'whistle'],
])('an extension of %s', (_, base, baseLine) => {
  const game = extendGame(base, counting('dance'));

  test("is typed, offered, undone and reopened, beside the base's commands", () => {
    const session = createSession(game, { seed: 1 });
    expect(session.get().legal).toContainEqual({ type: 'dance' });
    expect([baseLine, 'Dance.', 'dance', 'undo'].map((line) => respond(session, line).understood)).not.toContain(false);
    expect(respond(session, 'dnace').text).toContain('Did you mean "dance"?');
    expect(respond(session, 'help').text).toContain('dance');
    const { state, get, verified } = reopen(game, session);
    expect([state().dance, get().view.dance, verified]).toEqual([[true], [true], true]);
  });

  test('keeps the laws', () => {
    const reaches = { 'a dance': ({ after }) => after.dance.length > 0 };
    expect(checkGame(game, { reaches, numRuns: 5, maxCommands: 30 }).games).toBe(5);
  });
});

test("the base's evolve is not given the new events", () => {
  const session = createSession(extendGame(matches, counting('dance')), { seed: 1 });
  for (const command of [{ type: 'dance' }, { type: 'take', count: 5 }]) session.dispatch(command);
  expect(session.state().left).toBe(4);
});

test("chains, questions and a world's context keep working", () => {
  const session = hunt(whistler);
  for (const line of ['east, whistle and south', 'shoot', 'north']) respond(session, line);
  expect(session.state()).toMatchObject({ player: 10, whistle: [true], arrows: 3 });

  const quest = createSession(extendGame(cauldron, counting('dance')), { seed: 1 });
  respond(quest, 'south. examine wing. take it and dance');
  expect(quest.get().view).toMatchObject({ inventory: ['wing'], dance: [true] });
});

test('its own parse may come from createParser, and may ask a question', () => {
  const parse = createParser([
    ['blow tune', { type: 'whistle' }],
    ['blow', 'Blow what?'],
  ]);
  const session = hunt(extendGame(wumpus, counting('whistle', { parse })));
  expect(['blow', 'tune', 'east'].map((line) => respond(session, line).text)).toEqual([
    'Blow what?',
    'You whistle.',
    'You are in room 2.',
  ]);
});

test('a view that is a list stays one', () => {
  const view = { initial: () => [], evolve: (told, { type }) => void told.push(type) };
  const game = extendGame(defineGame({ ...wumpus.rules, view }), { name: 'listed' });
  expect(createSession(game, { seed: 1 }).get().view).toEqual(['huntBegan', 'entered', 'sensed']);
});

test.each([[['throw', 'east']], [['Throw', 'e']], [['throw esat', 'east']]])(
  'a new verb alone asks for the rest, so that %j does not walk',
  (lines) => {
    const commands = ['north', 'east'].map((direction) => ({ type: 'throw', direction }));
    const session = hunt(extendGame(wumpus, { name: 'rocks', commands, decide: () => [] }));
    for (const line of lines) respond(session, line);
    expect(session.log().entries.map(({ command }) => command)).toEqual([undefined, commands[1]]);
  },
);

test('help and recap are appended', () => {
  const game = extendGame(
    wumpus,
    counting('whistle', { help: 'Try it.', recap: (view) => `${view.whistle.length} tunes.` }),
  );
  const { view } = hunt(game).get();
  expect([game.help, game.recap(view)]).toEqual([`${wumpus.help}\nTry it.`, `${wumpus.recap(view)}\n0 tunes.`]);
});

test("setUp is given the state after the base's opening, and its secrets stay secret", () => {
  const session = hunt(
    extendGame(wumpus, {
      name: 'gold',
      schemas: schemasOf('buried'),
      secret: ['buried'],
      state: {
        initial: () => ({ gold: 0 }),
        evolve(state, event) {
          if (event.type === 'buried') state.gold = event.room;
        },
      },
      setUp: (state) => [{ type: 'buried', room: state.wumpus + 1 }],
    }),
  );
  expect([session.state().gold, session.events()]).toEqual([41, hunt(wumpus).events()]);
});

describe('react', () => {
  const echoing = {
    name: 'echo',
    schemas: schemasOf('echoed'),
    react: (state, [first]) => [{ type: 'echoed', room: state.player, after: first.type }],
  };

  test('follows a command that took a turn, and not a look or the end', () => {
    const session = createSession(extendGame(wumpus, echoing), {
      seed: 1,
      options: { layout: { ...options.layout, wumpus: 3 } },
    });
    const echoes = ['east', 'look', 'shoot east'].map((line) =>
      session.dispatch(wumpus.parse(line).command).filter(({ type }) => type === 'echoed'),
    );
    expect(echoes).toEqual([[{ type: 'echoed', room: 2, after: 'moved' }], [], []]);
  });

  test('leaves a search exact, unless it reads turn', () => {
    const search = (changes) => {
      const game = extendGame(wumpus, { ...echoing, ...changes });
      const small = { width: 3, height: 3, arrows: 1, layout: { player: 1, wumpus: 5, pits: [], bats: [] } };
      return explore(game, game.start(seeded(1), small).state, { maxStates: 5000 });
    };
    expect(search().exact).toBe(true);
    const timed = search({ react: ({ turn }) => (turn === 3 ? [{ type: 'lost', cause: 'pit' }] : []) });
    expect(timed.dependsOnTurn).toBe('decide');
  });
});

test("the hunt's ready checks hold of an extension", () => {
  const game = extendGame(wumpus, {
    name: 'shrug',
    commands: [{ type: 'shrug' }],
    decide: (_, { type }) => (type === 'shrug' ? [] : undefined),
  });
  expect(checkGame(game, { ...wumpusChecks, reaches: {}, numRuns: 10 }).games).toBe(10);
});

test('imagine is kept, unless the extension adds a secret', () => {
  const base = counter({ imagine: (events) => events });
  const imagineWith = (secret) => extendGame(base, { name: 'more', schemas: schemasOf('hid'), secret }).rules.imagine;
  expect([imagineWith([]), imagineWith(['hid'])]).toEqual([base.rules.imagine, undefined]);
});

test("an old save goes through the base's upcast, if it is older than the base, and then the extension's", () => {
  const tag = (mark) => (entry) => ({
    ...entry,
    events: entry.events.map((event) => ({ ...event, via: (event.via ?? '') + mark })),
  });
  const second = counter({ rulesVersion: 2, upcast: tag('base ') });
  const newest = extendGame(second, { name: 'more', rulesVersion: 3, upcast: tag('own') });
  const viaOf = (old, game) =>
    reopen(game, createSession(extendGame(old, { name: 'more' }), { seed: 1 })).events()[0].via;
  expect([
    viaOf(counter(), extendGame(second, { name: 'more' })),
    viaOf(counter(), newest),
    viaOf(second, newest),
  ]).toEqual(['base ', 'base own', 'own']);
});

test('a damaged event is refused by its field, whether it is new or the base has it', () => {
  const game = extendGame(wumpus, {
    name: 'x',
    schemas: { event: v.object({ type: v.literal('thrown'), far: v.number() }) },
  });
  const fieldOf = (event) => game.rules.schemas.event['~standard'].validate(event).issues[0].path[0].key;
  expect([{ type: 'thrown' }, { type: 'dropped' }, { type: 'other' }].map(fieldOf)).toEqual(['far', 'room', 'type']);
  expect(verifyLog(game, hunt(game).log()).ok).toBe(true);
});

test.each([
  [() => extendGame(wumpus.rules, { name: 'x' }), 'expected a game'],
  [() => extendGame(wumpus), 'extendGame needs an object'],
  [() => extendGame(wumpus, {}), 'extendGame needs name'],
  [() => extendGame(wumpus, { name: 'x', secrets: [] }), 'no "secrets"'],
  [() => extendGame(wumpus, { name: 'x', schemas: { event: {} } }), 'schemas.event'],
  [() => extendGame(wumpus, { name: 'x', state: { shallow: true } }), 'no "shallow"'],
  [() => extendGame(counter({ rulesVersion: 2 }), { name: 'x', rulesVersion: 1 }), 'at least 2'],
  [() => hunt(extendGame(wumpus, { name: 'x', commands: [{ type: 'nap' }] })).dispatch({ type: 'nap' }), 'must answer'],
  [() => hunt(extendGame(wumpus, { name: 'x', state: { evolve: (state) => ({ ...state }) } })), 'change its argument'],
])('a mistake gets a clear error: $1', (use, message) => {
  expect(errorOf(use)).toMatchObject({ code: 'invalid-game', message: expect.stringContaining(message) });
});
