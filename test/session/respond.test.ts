import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createParser, createSession, defineGame, respond, verifyLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';

const options = { edges: 'walls', layout: { player: 1, wumpus: 12, pits: [64], bats: [63] } };
const hunt = (settings = {}) => createSession(wumpus, { seed: 42, options, ...settings });
const played = (session) =>
  session.log().entries.flatMap(({ command }) => (command ? session.game.format(command) : []));

test('undo is offered only where it can work', () => {
  const strict = hunt({ undo: false });
  respond(strict, 'south');
  expect(respond(strict, 'undo').text).toBe('This game is played without undo.');
  expect(respond(strict, 'help').text).toMatch(/Also: help, quit\.$/);
  expect(respond(hunt(), 'help').text).toMatch(/Also: undo, help, quit\.$/);
});

test('a command is played, and undone with a line that says where the player is', () => {
  const session = hunt({ options: { layout: { player: 1, wumpus: 12, pits: [64], bats: [2] } } });
  expect(respond(session, 'undo').text).toBe('There is nothing to undo.');
  expect(respond(session, 'south')).toEqual({ text: 'You are in room 9.', quit: false, understood: true });
  expect(respond(session, 'UNDO').text).toBe(
    'Undone. You are in room 1, with 4 arrows.\nYou hear bats in the distance.',
  );
});

test.each([
  ['help', 'capitals shoot', false, true],
  ['?', 'undo, help, quit', false, true],
  ['Quit', 'Goodbye', true, true],
  ['q', 'Goodbye', true, true],
  ['exit', 'Goodbye', true, true],
  ['again', 'nothing to repeat', false, true],
  ['go 20', 'Room 20 is not next to room 1', false, true],
  ['qiut', 'Did you mean "quit"?', false, false],
  ['xyzzy', 'I don\'t know the word "xyzzy"', false, false],
  ['shoot', 'Which way?', false, false],
  ['shoot south and east', 'Which way?', false, false],
  ['shoot south, east', 'Which way?', false, false],
  ['shoot south then east', 'Which way?', false, false],
  ['shoot south, not east', 'Which way?', false, false],
  ['shoot the wumpus', 'Which way?', false, false],
  ['undo 2', 'the word "2"', false, false],
  ['shoot 2, 3', 'Which way?', false, false],
  ['go 2.5', 'the word "2.5"', false, false],
  ['', 'Type a command', false, false],
  ['...', 'the word', false, false],
])('%j is answered, and logs nothing', (line, text, quit, understood) => {
  const session = hunt();
  expect(respond(session, line)).toEqual({ text: expect.stringContaining(text), quit, understood });
  expect(session.get().seq).toBe(0);
});

test.each([
  ['shoot', '9 and 2', []],
  ['shoot', 'south, east', []],
  ['shoot', 'south. east', ['shoot south', 'move east']],
  ['shoot', 'm, l', []],
  ['shoot 40', '9', ['shoot south']],
  ['shoot 40', 'south', ['shoot south']],
  ['go 40', '9', ['move south']],
])('after %j, the answer %j plays %j', (question, answer, commands) => {
  const session = hunt();
  for (const line of [question, answer]) respond(session, line);
  expect(played(session)).toEqual(commands);
});

test('restart is logged as a rewind to the opening, and tells the opening again', () => {
  const session = hunt();
  const opening = session.get();
  expect(respond(session, 'e. restart').text).toContain(`Back to the beginning.\n${opening.text}`);
  expect(session.entry(2)).toEqual({ seq: 2, rewind: 0 });
  expect(session.get().view).toEqual(opening.view);
  expect(verifyLog(wumpus, session.log()).ok).toBe(true);
});

test('restart is refused without undo', () => {
  const session = hunt({ undo: false });
  expect(respond(session, 'e. restart. e').text).toContain('cannot restart');
  expect(session.get().seq).toBe(1);
});

test.each([
  [['south'], ['shoot south']],
  [['9'], ['shoot south']],
  [['m'], ['shoot south']],
  [['go south'], ['move south']],
  [
    ['look', 'south'],
    ['look', 'move south'],
  ],
])('after the question of which way to shoot, %j plays %j', (lines, commands) => {
  const session = hunt();
  for (const line of ['shoot', ...lines]) respond(session, line);
  expect(played(session)).toEqual(commands);
});

describe('a chain', () => {
  test.each([
    ['e, e; s then L', ['move east', 'move east', 'move south', 'shoot east']],
    ['l.l AND THEN m.', ['move east', 'move east', 'move south']],
    ['go 2, go to room 3, g', ['move east', 'move east']],
    ['e and g and e and shoot 12', ['move east', 'move east', 'move east', 'shoot south']],
    ['2, 3', ['move east', 'move east']],
    ['shoot south. east', ['shoot south', 'move east']],
    ['e, n, e', ['move east', 'move north']],
    ['e, quit, e', ['move east']],
  ])('%j plays %j', (line, commands) => {
    const session = hunt();
    respond(session, line);
    expect(played(session)).toEqual(commands);
  });

  test('that stops tells what ran, why it stopped, and what is left', () => {
    expect(respond(hunt(), 'e, n, s and s')).toMatchObject({
      understood: true,
      text: expect.stringMatching(/room 2.*wall.*Not done: "s and s"\.$/s),
    });
  });

  test('stops when a bat carries the player off', () => {
    const session = hunt({ options: { ...options, layout: { ...options.layout, bats: [2] } } });
    expect(respond(session, 'e, s').text).toContain('Not done: "s"');
    expect(played(session)).toEqual(['move east']);
  });

  test('stops at a cheat in a fair game', () => {
    const session = hunt({ cheats: false });
    expect(respond(session, 'e, map, e').text).toContain('without cheats');
    expect(played(session)).toEqual(['move east']);
  });

  test('that is too long is refused whole', () => {
    const session = hunt();
    expect(respond(session, 'e, w, '.repeat(2000)).text).toContain('past the limit of 10000');
    expect(session.get().seq).toBe(0);
  });
});

describe('a game with a parser of its own', () => {
  const parse = createParser([
    [['sur', 'north', 'sur, deprisa'], { type: 'move', direction: 'south' }],
    ['restart', { type: 'look' }],
  ]);

  test.each([
    ['a copy of the Cauldron', { ...cauldron, parse }],
    ['a copy of the hunt', { ...wumpus, parse }],
    ['new rules', defineGame({ ...cauldron.rules, parse })],
  ])('is obeyed as %s, with no grammar but its own', (_, game) => {
    const session = createSession(game, { seed: 42 });
    for (const line of ['x witches', 'go 9', '9', 'sur. sur', 'south', 'hint', 'again']) {
      expect(respond(session, line).understood, line).toBe(false);
    }
    for (const line of ['north', 'restart', 'sur, deprisa']) respond(session, line);
    expect(played(session)).toEqual(['move south', 'look', 'move south']);
  });

  test('can have chains in its own language', () => {
    const messages = { joiningWords: ['y'], againWords: ['otra vez'] };
    const game = defineGame({ ...wumpus.rules, parse, dialogue: { parse }, messages });
    const session = createSession(game, { seed: 42, options });
    expect(respond(session, 'sur and sur').understood).toBe(false);
    respond(session, 'sur y otra vez');
    expect(played(session)).toEqual(['move south', 'move south']);
  });
});

test('a copy that keeps the parser keeps the dialogue', () => {
  for (const game of [{ ...cauldron, help: '' }, defineGame({ ...cauldron.rules, help: '' })]) {
    expect(respond(createSession(game, { seed: 1 }), 'x witches').text).toContain('bearded');
  }
});

test('a game with another parser has no dialogue', () => {
  const parse = (text) => (text === 'xyzzy' ? { ok: true, command: { type: 'score' } } : wumpus.parse(text));
  const session = createSession({ ...cauldron, parse }, { seed: 1 });
  expect(['xyzzy', 'xyzzy and xyzzy'].map((line) => respond(session, line).understood)).toEqual([true, false]);
});

test('a line that is none of the candidates is told so, and no word of it is called unknown', () => {
  const game = defineGame({
    ...wumpus.rules,
    parse: undefined,
    dialogue: undefined,
    commands: [{ type: 'look' }],
    schemas: { ...wumpus.rules.schemas, command: v.looseObject({ type: v.string() }) },
    candidates: () => [{ type: 'shoot', direction: 'south' }],
  });
  const session = createSession(game, { seed: 42, options });
  for (const line of ['shoot zzzzz', 'shoot', 'look south']) {
    expect(respond(session, line).text).toContain('not one of the commands on offer');
  }
});

test('redo takes back an undo, and help offers it while it can', () => {
  const session = hunt();
  expect(respond(session, 'redo').text).toBe('There is nothing to redo.');
  respond(session, 'south, undo');
  expect(respond(session, 'help').text).toMatch(/Also: undo, redo, help, quit\.$/);
  expect(respond(session, 'redo').text).toBe('Redone. You are in room 9, with 4 arrows.');
  expect(respond(hunt({ undo: false }), 'redo').text).toBe('This game is played without undo.');
});

test('a request ends a list, but not speech', () => {
  const { parse } = wumpus.rules;
  const dialogue = { parse, continues: () => true, quotes: (before) => before.startsWith('say') };
  const game = defineGame({ ...wumpus.rules, dialogue });
  const quits = ['look and quit', 'say goodbye and quit'].map((line) =>
    respond(createSession(game, { seed: 1 }), line),
  );
  expect(quits).toMatchObject([{ quit: true }, { quit: false, text: expect.not.stringContaining('Not done') }]);
});

test('a spread copy of a session is that session, but one that is put together by hand is refused', () => {
  const session = hunt();
  respond(session, 'shoot');
  respond({ ...session }, 'south');
  expect(played(session)).toEqual(['shoot south']);
  expect(() => respond(Object.fromEntries(Object.entries(session)), 'look')).toThrow('expected a session');
});

describe('the default help', () => {
  const guesses = Array.from({ length: 10_000 }, (_, i) => ({ type: 'guess', word: `w${i}` }));
  const commands = [...guesses, { type: 'resign' }];
  const rules = { ...wumpus.rules, help: undefined, parse: undefined, dialogue: undefined, cheats: [], afterEnd: [] };
  const schemas = { ...rules.schemas, command: v.looseObject({ type: v.string() }) };

  test.each([
    ['lists', { commands }],
    ['offers', { commands: [], schemas, candidates: () => commands }],
  ])('shows a few commands of each type, if a game %s thousands', (_, more) => {
    const game = defineGame({ ...rules, ...more, decide: () => [] });
    expect(respond(createSession(game, { seed: 1 }), 'help').text).toMatch(
      /^Commands: guess w0, guess w1, guess w2, guess w3, guess w4, resign, …/,
    );
  });
});

describe('messages', () => {
  test.each([
    [{ undon: 'Deshecho.' }, 'no message "undon": it may be misspelt'],
    [{ constructor: 'x' }, 'no message "constructor"'],
    [{ saved: 'Guardado.' }, 'messages.saved: a function'],
    [{ undoWords: 'deshacer' }, 'messages.undoWords: a list of words'],
    [{ undoWords: [] }, 'messages.undoWords: a list of words'],
    [{ undoWords: [1] }, 'messages.undoWords: a list of words'],
  ])('%j are refused by defineGame', (messages, cause) => {
    expect(() => defineGame({ ...wumpus.rules, messages })).toThrow(cause);
  });
});
