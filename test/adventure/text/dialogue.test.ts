import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createSession, respond } from '../../../src';
import { verbs } from '../../../src/adventure/text/verbs';
import { cauldron, createAdventure } from '../../../src/cauldron';
import { laden, player } from './player';

const example = (name) => JSON.parse(readFileSync(`examples/${name}.json`, 'utf8'));

test.each([
  [laden, 'put all in cauldron except leg', 'drop eye, drop wing'],
  [laden, 'drop everything but the leg and the wing', 'drop eye'],
  [laden, 'drop all, except for leg, wing', 'drop eye'],
  [laden, 'give eye to witches and give leg to witches', 'drop eye, drop leg'],
  [laden, 'give the witches the eye and the leg', 'drop eye, drop leg'],
  [laden, 'drop wing, eye and leg', 'drop wing, drop eye, drop leg'],
  [laden, "drop wing and roast lizard's leg", 'drop wing, drop leg'],
  [laden, 'drop wing and eat leg', 'drop wing'],
  [laden, 'throw the wing into the pot', 'drop wing'],
  [laden, 'put wing down on the floor', 'drop wing'],
  [laden, 'drop wing, please', 'drop wing'],
  [laden, 'drop all but leg and go north', 'drop eye, drop wing, move north'],
  [laden, 'ask witches about fire and drop wing', 'drop wing'],
  ['n. w', 'take his eye', 'take eye'],
  ['s', 'lift wing', 'take wing'],
  ['s', 'pull the wing from the flagstones', 'take wing'],
  [laden, 'drop just the wing and quietly go north', 'drop wing, move north'],
  [laden, 'give all', 'drop all'],
  [`${laden}. drop eye`, 'throw all in the pot but the leg', 'drop wing'],
  [laden, 'drop hair and wing', 'drop hair'],
  [laden, 'drop eye and leg then take them', 'drop eye, drop leg, take eye, take leg'],
  ['', 's; take wing, then e and w. i', 'move south, take wing, move east, move west, inventory'],
  ['', 's. n. e', 'move south, move north'],
  ['', 's, frobnicate, e', ''],
  ['', 's. take it', 'move south, take wing'],
  ['', 'x cauldron. s. take it. drop it', 'move south, take wing, drop wing'],
  ['s. take wing. e. n', 'take it', 'take leg'],
  ['', 'e. again. g', 'move east, move east, move east'],
  ['w. w', 'go back', 'move west'],
  ['n. w', 'take the big eyes from the campaign poster', 'take eye'],
  ['n. w', 'peel eye off', 'take eye'],
  ['n. e', 'pick up the roast lizard’s legs', 'take leg'],
  ['e. e. w', 'take clumps of cat hair', 'take hair'],
  ['w. w', 'take a chocolate frog', 'take toe'],
])('after %j, %j plays %j', (opening, line, commands) => {
  expect(player(opening).type(line).did).toBe(commands);
});

test.each([
  [laden, 'put wing in knapsack', 'the word "knapsack"'],
  [laden, 'put wing under cauldron', 'under the cauldron'],
  [laden, 'put wing in thunder', 'no place'],
  [laden, 'put wing in cauldron with ladle', "can't make sense"],
  [laden, 'drop all but wnig', 'Did you mean "drop all but wing"?'],
  [laden, 'drop all but wing and hiar', 'the word "hiar"'],
  [laden, 'drop all. except wing', "can't make sense"],
  [laden, 'drop wing, not leg', "can't make sense"],
  [laden, 'drop wing about', 'about?'],
  [laden, 'drop wing leg', 'no such thing'],
  [laden, 'drop roast wing', 'no such thing'],
  [laden, 'drop two wings', 'no such thing'],
  [laden, "don't drop wing", 'Consider it not done'],
  [laden, "don't drop wing and drop leg", 'Nothing was done'],
  [laden, 'drop all. keep leg', "can't make sense"],
  [laden, 'drop all, no leg', "can't make sense"],
  [laden, 'drop all, excpet leg', 'Did you mean "drop all, except leg"?'],
  [laden, 'drop all but wing and roast legg', 'the word "legg"'],
  [laden, 'drop all but leg; wing', 'Nothing was done'],
  [laden, 'drop all, leave the leg', "can't make sense"],
  [laden, 'drop all and hold on to leg', "can't make sense"],
  ['', 'step away from the fire', 'To get away'],
  [laden, 'drop both', 'not sure what "both"'],
  [laden, 'put wing away', "put the owlet's wing in?"],
  [laden, 'tell witches to go north and drop all', 'Still wanting'],
  [laden, 'witches, go north and drop all', 'Still wanting'],
  ['', 'north, no, south', 'Nothing was done'],
  ['', 'look north and south', 'find out.\nYou will have to go'],
  ['', 'x cauldron. talk to them', 'Still wanting'],
  ['', 'who are you?', 'Still wanting'],
  ['', 'ask witches where the toe is', 'crunchy'],
  ['', 'take her clipboard', 'part with her beard'],
  ['', 'go to the kitchen', 'say which way'],
  ['n', 'wear ticket', 'in the ticket.'],
  ['n. w', 'take gingrich', 'leave Newt Gingrich'],
  ['n. w', 'take poster and eye', 'Not done: "take eye"'],
  [laden, 'witches, drop everything', 'Still wanting'],
  [`${laden}. e`, 'put wing in cauldron', 'no cauldron here'],
  [`${laden}. e`, 'give wing to lady', 'left holding it'],
  [`${laden}. s`, 'give wing', 'nobody here'],
  ['n. w', 'take eye from stranger', 'not where'],
  ['n. w', 'take poster of newt', 'Only the eye'],
  ['n. w', 'x poster. take it', 'Only the eye'],
  ['n. e', 'go back', 'no going back'],
  ['', 'go back', 'not been anywhere'],
  ['', 'take it', 'not sure what "it"'],
  ['', 'u', 'no way up'],
  ['', 'north-east', 'no way northeast'],
])('after %j, %j does nothing, and says why', (opening, line, reason) => {
  expect(player(opening).type(line)).toMatchObject({ did: '', text: expect.stringContaining(reason) });
});

describe('a question', () => {
  test.each([
    ['drop', 'wing and leg', 'drop wing, drop leg'],
    ['drop', 'all but the wing', 'drop eye, drop leg'],
    ['put wing', 'the cauldron', 'drop wing'],
    ['put wing', 'on the floor', 'drop wing'],
    ['give to witches', 'eye', 'drop eye'],
    ['drop wnig', 'yes', 'drop wing'],
    ['drop wnig', 'no', ''],
    ['put wing back', 'pot', 'drop wing'],
    ['go', 'north', 'move north'],
    ['drop', 'north', 'move north'],
  ])('about %j is answered by %j', (line, answer, commands) => {
    const { type } = player(laden);
    expect(type(line)).toMatchObject({ did: '', understood: false, text: expect.stringContaining('?') });
    expect(type(answer).did).toBe(commands);
  });

  test('takes no part of an answer with a typo among its exceptions', () => {
    const { type } = player(laden);
    type('drop');
    expect(type('all but wing and roast legg').did).toBe('');
  });

  test('lapses after another command, and its answer can be repeated', () => {
    const { type } = player(laden);
    for (const line of ['drop', 'look']) type(line);
    expect(type('wing').did).toBe('');
    type('x');
    expect(type('wing. again').did).toBe('examine wing, examine wing');
  });

  test.each([
    ['an undo', (session) => session.undo()],
    ['a rewind', (session) => session.rewind(session.get().seq)],
    ['a dispatch', (session) => session.dispatch({ type: 'look' })],
  ])('is forgotten after %s, as are "it" and "again"', (_, change) => {
    for (const [line, next] of [
      ['drop', 'wing'],
      ['x wing', 'drop it'],
      ['drop wing', 'again'],
    ]) {
      const { type, session } = player(laden);
      type(line);
      change(session);
      expect(type(next).did, next).toBe('');
    }
  });
});

test('each subject in a list is answered', () => {
  for (const line of ['ask witches about eye, toe and flub', 'ask about eye and toe and flub']) {
    expect(player().type(line).text).toMatch(/Any newt.*\n.*crunchy.*\n.*learn nothing/);
  }
});

test('every verb is understood, or asks for what it needs', () => {
  expect(new Set(verbs.values()).size).toBeGreaterThanOrEqual(100);
  const { type } = player(laden);
  for (const verb of verbs.keys()) {
    type('look');
    const replies = [type(verb), type(`${verb} witches`), type(`${verb} wing on floor`)];
    expect(
      replies.some(({ understood, text }) => understood && /^[^_{}]+$/.test(text)),
      verb,
    ).toBe(true);
  }
});

test.each(['xyzzy', 'flub the wing', 'eat flub', 'wing wing wing', 'to from with', 'take and', '???', 'score wing'])(
  '%j is not understood',
  (line) => expect(player(laden).type(line)).toMatchObject({ understood: false, did: '' }),
);

describe('in a world of format 1', () => {
  const lighthouse = createAdventure(example('lighthouse'));

  test('what the prose names is there, and only there', () => {
    const { type } = player('', lighthouse);
    expect(type('x cobbled yard').text).toContain('nothing more');
    expect(type('open gate').text).toBe('You find no way to open the gate.');
    expect(type('x seal').text).toBe('You see no seal here.');
  });

  test('anything in the goal receives an item', () => {
    const { type } = player('e. take oil from shelf', lighthouse);
    expect(type('put oil on rope').did).toBe('');
    expect(type('w. n. put oil in lamp').did).toContain('drop oil');
  });

  const withNames = (...names) =>
    createAdventure({
      ...example('lighthouse'),
      items: names.map((name, i) => ({ id: `item${i}`, name, room: 1, description: 'Dull.' })),
    });

  test.each(['salt and pepper', 'key to the door', 'Mr. Punch', 'it', 'north', 'up', 'light', 'vitamin A', '3', '🔑'])(
    'an item may be called %j',
    (name) => {
      const { did } = player('', withNames(name, 'rock')).type(`take ${name}; drop rock and ${name}`);
      expect(did).toBe('take item0, drop item1');
      expect(player('take all', withNames(name, 'rock')).type(`drop ${name} then n`).did).toBe(
        'drop item0, move north',
      );
    },
  );

  test('two names may differ only by a word such as "my"', () => {
    expect(player('', withNames('key', 'my key')).type('take my key. take the key').did).toBe('take item1, take item0');
  });

  test('a name that fits two things is asked about', () => {
    const { type } = player('', withNames('brass key', 'iron key'));
    expect(type('take key').text).toBe('Which do you mean, the brass key or the iron key?');
    expect(type('iron').did).toBe('take item1');
    expect(type('take key').did).toBe('take item0');
  });
});

describe('in a world of format 2', () => {
  const opera = createAdventure(example('opera'));
  const withPie = 's. take pie. n. e';

  test.each([
    [`${withPie}. e`, 'offer the doorman the pork pie', 'give pie'],
    [withPie, 'give pie to vikings', ''],
    [withPie, 'climb up the ladder', 'move up'],
    [withPie, 'climb ladder', 'move up'],
    [withPie, 'take the stairs', 'move down'],
    [withPie, 'climb down the ladder', ''],
    ['e. u', 'go to the plank', ''],
    ['e. u', 'approach plank', ''],
    ['e. u', 'walk the plank', 'move west'],
    ['e. u. take moon. d. d. d. ne', 'take hoist', 'move up'],
    [withPie, 'walk away from the ladder', ''],
    [`${withPie}. u. take moon. d. d`, 'enter dragon. get out', 'move in, move out'],
  ])('after %j, %j plays %j', (opening, line, commands) => {
    expect(player(opening, opera).type(line).did).toBe(commands);
  });

  test('feeding somebody who trades leads towards giving', () => {
    expect(player('e. u. take moon. d. d. d', opera).type('feed phantom').text).toContain('something for the phantom');
  });

  test('a player who tries the key is told which way to walk', () => {
    const { type } = player(`${withPie}. e. give pie. w. w. nw`, opera);
    for (const line of ['unlock door', 'open door with key', 'use key']) expect(type(line).text).toContain('go north');
  });

  test('nothing is seen in the dark, and the map does not name it', () => {
    const { type } = player('e. d', opera);
    expect(type('x dragon').text).toBe('It is too dark to see.');
    expect(type('map').text).toContain('a dark place (you are here)');
    expect(type('map').text).not.toContain('Under the Stage');
  });
});

test.each([
  ['south. take wing. east. west. put wing in cauldron', /is delivered\.\nYou put down the owlet's wing\.$/],
  ['south. take wing. east. west. put wing on floor', /\n\nYou put down the owlet's wing\.$/],
  ['east. east. go in', /The kitchen is to the west\. Exits: north, west\.$/],
])('the answer to %j ends with %s', (line, ending) => {
  expect(respond(createSession(cauldron, { seed: 1 }), line).text).toMatch(ending);
});

test.each(['wnig', 'help', 'hint', 'map'])('a question stays open after %j, and is asked again', (line) => {
  const { type } = player(laden);
  type('drop');
  expect(type(line).text).toMatch(/\nWhat do you want to drop\?$/);
  expect(type('wing and leg').did).toBe('drop wing, drop leg');
});
