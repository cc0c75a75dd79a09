import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createAdventure } from '../../../src/cauldron';
import { player } from './player';

const example = (name) => createAdventure(JSON.parse(readFileSync(`examples/${name}.json`, 'utf8')));
const thing = (name, more = {}) => ({ name, description: `It is the ${name}.`, ...more });
const action = (id, trigger) => ({ id, text: `Done: ${id}.`, ...trigger });

const world = {
  format: 'wumpus-cauldron-world',
  version: 3,
  name: 'workshop',
  start: 1,
  flags: { opened: 0 },
  rooms: [
    {
      id: 1,
      name: 'The Workshop',
      description: 'It is cluttered.',
      exits: { north: 2, east: 2 },
      passages: [{ if: { flags: { opened: 1 } }, text: 'Sawdust has spilt on the tiles.' }],
      scenery: [
        ...['chest', 'lamp', 'rope', 'hole in the wall', 'sand'].map((name) => thing(name)),
        thing('guard', { person: true, topics: { weather: 'Wet.' } }),
        ...['red button', 'blue button'].map((name) => thing(name)),
        ...['north', 'east'].map((leads) => thing(`${leads} door`, { leads })),
        thing('lining', { if: { flags: { opened: 1 } } }),
      ],
    },
    { id: 2, name: 'The Yard', description: 'It is bare.', exits: { south: 1 } },
  ],
  items: ['crowbar', 'cloth', 'hook', 'bone'].map((id) => ({ id, ...thing(id), room: 'carried' })),
  actions: [
    action('prise', { verb: 'open', on: 'chest', with: 'crowbar', do: { set: { opened: 1 } } }),
    action('polish', { verb: 'polish', on: 'lamp', with: 'cloth' }),
    action('grapnel', { verb: 'combine', on: 'hook', with: 'rope' }),
    action('misfit', { verb: 'combine', on: '*' }),
    action('shelve', { verb: 'put', on: 'cloth', with: 'chest' }),
    action('bribe', { verb: 'give', on: 'bone', with: 'guard' }),
    action('chat', { verb: ['talk', 'ask'], on: 'guard' }),
    action('push', { verb: 'push', on: 'chest' }),
    action('abseil', { verb: 'descend', on: 'rope' }),
    action('dig', { verb: 'dig', on: 'sand', with: 'crowbar' }),
    action('peek', { verb: 'search', on: 'hole in the wall' }),
    action('bless', { verb: 'bless', on: 'lamp' }),
    action('decipher', { verb: ['read', 'examine'], on: 'sand' }),
    action('dowse', { verb: 'dowse', on: '*' }),
    action('explode', { verb: 'push', on: 'red button', do: { end: 'lost' } }),
    action('buzz', { verb: 'push', on: 'blue button' }),
    action('creak', { verb: 'open', on: 'north door' }),
    action('sneeze', { verb: 'sneeze', if: { in: [1] } }),
    action('halt', { verb: 'go', on: 'east' }),
    action('magic', { says: ['xyzzy', 'Salt and pepper'], if: { in: [1] }, do: { points: 1 } }),
    action('finish', { verb: 'sleep', do: { end: 'won' } }),
    action('compass', { says: ['north'], if: { in: [1] } }),
  ],
};
const workshop = createAdventure(world);

test.each([
  [
    'prise',
    'open chest with crowbar|pry the chest open with the crowbar|force chest using crowbar|use crowbar on chest',
  ],
  ['polish', 'rub lamp with cloth|wipe the cloth on the lamp|use cloth on lamp'],
  ['grapnel', 'combine hook with rope|combine rope and hook|put the hook and the rope together'],
  ['misfit', 'combine hook with bone|combine cloth and floor'],
  ['shelve', 'put cloth in chest|place the cloth on top of the chest'],
  ['bribe', 'give bone to guard|give the guard the bone|give bone'],
  ['chat', 'talk to guard|hello|ask him about the chest'],
  ['push', 'push chest|shove the chest over|move chest|press on chest'],
  ['abseil', 'descend rope|climb down the rope|climb rope'],
  ['peek', 'look in the hole in the wall|search hole'],
  ['bless', 'bless the lamp'],
  ['decipher', 'read the sand in the chest|x sand on the floor|what does the sand say?'],
  ['dowse', 'dowse|dowse for the chest'],
  ['sneeze', 'sneeze'],
  ['magic', 'xyzzy|XYZZY!|say xyzzy|shout "xyzzy"|say xyzzy to guard|guard, xyzzy|salt and pepper|say salt and pepper'],
  [
    'magic',
    'the password is xyzzy|say "xyzzy" into the chest|whisper xyzzy down the hole|tell guard xyzzy|tell the chest "xyzzy"',
  ],
  ['compass', 'say north'],
])('the action %j is set off by %j', (id, lines) => {
  for (const line of lines.split('|')) expect(player('', workshop).type(line).text, line).toContain(`Done: ${id}.`);
});

test.each([
  ['open crowbar with chest', 'no way to open the crowbar'],
  ['open chest with cloth', 'no further with the cloth'],
  ['rub cloth with lamp', 'No genie'],
  ['put chest in cloth', 'not carrying the chest'],
  ['put cloth under chest', 'no need'],
  ['climb up the rope', 'Did you mean "climb rope"?'],
  ['push chest north', 'Did you mean "push chest"?'],
  ['ask guard about weather', 'Wet.'],
  ['tell guard to push chest', 'no impression'],
  ['sneeze west', 'What do you want to sneeze?'],
  ['sleep with', 'time to sleep'],
  ['push red button, guard', 'Nothing was done'],
  ['tie rope to hook', 'stay fastened'],
  ['drop cloth on chest', 'no place'],
  ['unlock chest with crowbar', 'no lock'],
  ['wipe cloth off lamp', 'No genie'],
  ['bless bone', 'You try to bless the bone'],
  ['bles lamp', 'Did you mean "bless lamp"?'],
])('%j sets off no action', (line, answer) => {
  expect(player('', workshop).type(line)).toMatchObject({ did: '', text: expect.stringContaining(answer) });
});

test.each([
  ['open chest', 'crowbar', 'open chest with crowbar'],
  ['dig with crowbar', 'the sand', 'dig sand with crowbar'],
  ['push chest north', 'yes', 'push chest'],
  ['bless', 'lamp', 'bless lamp'],
  ['push button', 'blue', 'push blue button'],
  ['push the button', 'the blue button', 'push blue button'],
  ['push the button', 'the blue one', 'push blue button'],
  ['push button', 'north', 'move north'],
  ['open door', 'north', 'open north door'],
  ['open door', 'n', 'open north door'],
  ['go through door', 'east', 'move east'],
])('%j is completed by %j', (line, answer, command) => {
  const { type } = player('', workshop);
  expect([type(line).did, type(answer).did]).toEqual(['', command]);
});

test.each([
  ['drop bone and xyzzy, then north', 'drop bone, say xyzzy, move north'],
  ['say xyzzy and go north', 'say xyzzy, move north'],
  ['push chest and lamp', 'push chest'],
  ['east. drop bone', 'move east'],
  ['say south, east', ''],
  ['drop bone. north. dowse for the bone', 'drop bone, move north, dowse something'],
  ['get bone with hook', 'take bone'],
  ['north. sneeze', 'move north'],
])('%j plays %j', (line, commands) => expect(player('', workshop).type(line).did).toBe(commands));

describe('the order of two nouns', () => {
  const pour = (verb, on, into, more) => action(`${verb}-${on}`, { verb, on, with: into, do: { points: 1 }, ...more });
  const cellar = createAdventure({
    ...world,
    items: [...world.items, ...['jug', 'pail', 'vat'].map((id) => ({ id, ...thing(id), room: 'carried' }))],
    actions: [
      ...world.actions,
      pour('pour', 'jug', 'pail'),
      pour('pour', 'pail', 'jug', { if: { in: [2] } }),
      pour('pour', 'vat', 'jug'),
      pour('fill', 'vat', 'pail'),
    ],
  });

  test.each([
    ['', 'pour pail into jug', ''],
    ['', 'pour pail over jug', ''],
    ['', 'pour jug into vat', ''],
    ['', 'fill pail from vat', ''],
    ['', 'use pail on jug', ''],
    ['north', 'use pail on jug', 'pour pail into jug'],
    ['', 'load pail into vat', 'fill vat with pail'],
  ])('after %j, %j plays %j', (opening, line, commands) => {
    expect(player(opening, cellar).type(line).did).toBe(commands);
  });
});

test('parse does not choose between two things', () => expect(workshop.parse('push button').ok).toBe(false));

test('an answer that is also a verb does not begin the next answer', () => {
  const { type } = player('', workshop);
  expect(['put', 'hook', 'floor'].map((line) => type(line).did)).toEqual(['', '', 'drop hook']);
});

test('a condition is judged afresh after an undo, or a command from elsewhere', () => {
  const { type, session } = player('sneeze. north', workshop);
  const did = [type('sneeze').did, type('undo. sneeze').did];
  session.dispatch({ type: 'move', direction: 'north' });
  expect([...did, type('sneeze').did, type('s. sneeze').did]).toEqual(['', 'rewind, sneeze', '', 'move south, sneeze']);
});

test('scenery and passages are there only while their condition holds', () => {
  const { type } = player('', workshop);
  expect([type('x lining').text, type('x tiles').text]).toEqual(['You see no lining here.', 'You see no tiles here.']);
  type('open chest with crowbar');
  expect([type('x lining').text, type('x tiles').text]).toEqual([
    'It is the lining.',
    expect.stringContaining('nothing more'),
  ]);
});

describe('a password', () => {
  test('is in no help, hint or suggestion', () => {
    const { type, session } = player('', workshop);
    const texts = ['help', 'hint', 'xyzy', 'say xyzy', 'take xyzy'].map((line) => type(line).text);
    expect([...texts, workshop.parse('xyzy').message, JSON.stringify(session.get().legal)].join()).not.toContain(
      'xyzzy',
    );
  });

  test('reads as any other word where it does not work', () => {
    const { type } = player('north', workshop);
    for (const start of ['', 'say '])
      expect(type(`${start}xyzzy`).text.replace('xyzzy', 'zorkmid')).toBe(type(`${start}zorkmid`).text);
  });
});

test("help lists the world's own verbs, but none that works alone", () => {
  expect(workshop.help).toContain('you can also bless and dowse.');
  expect(workshop.help).not.toContain('deliver');
});

const nosy = createAdventure({ ...world, name: 'nosy', actions: [...world.actions, action('any', { verb: '*' })] });

test('an action for any verb leaves the requests alone', () => {
  const { type } = player('', nosy);
  expect([type('jump').text, type('help').did, type('exit').quit]).toEqual(['Done: any.', '', true]);
});

test.each(['yes', 'no', 'never mind', 'verbose'])('an action for any verb leaves %j alone', (line) => {
  expect([player('', nosy).type(line).did, nosy.parse(line).ok]).toEqual(['', false]);
});

test('a hint does not ask for a light in a world that has none', () => {
  expect(player('s', example('cloak-of-darkness')).type('hint').text).toContain('going west');
});

const games = [workshop, nosy, example('cloak-of-darkness'), example('lost-property')];

test.each(games)('in $name, parse reads what format writes', (game) => {
  const commands = [...game.commands, { type: 'say', word: 'open sesame' }];
  expect(commands.some(({ type }) => type === 'act')).toBe(true);
  for (const command of commands)
    expect(game.parse(game.format(command)), game.format(command)).toEqual({ ok: true, command });
});

test('in the dark, an action for anything answers whatever is named, and a verb still asks for its object', () => {
  const { type } = player('s', example('cloak-of-darkness'));
  expect(type('read message')).toMatchObject({ did: 'read something', text: expect.stringContaining('dark') });
  expect(type('take')).toMatchObject({ did: '', text: 'What do you want to take?' });
});

test('hints point to each puzzle, without its verb or its password', () => {
  const { type } = player('take umbrella', example('lost-property'));
  expect(type('hint').text).toBe('Something could be done with the lever here.');
  const cloak = player('s. n. w', example('cloak-of-darkness'));
  expect(cloak.type('hint').text).toBe('Something could be done with the black velvet cloak here.');
  expect(cloak.type('hang cloak on hook. hint').text).toContain('a dark place');
});

test('an item that is seen in scenery is not denied', () => {
  const game = createAdventure(JSON.parse(readFileSync('test/golden/v3-world.json', 'utf8')));
  const { type } = player('take umbrella. use it on lever. e. n. take lamp. s. d', game);
  expect(type('look in drain').text).toContain('A steel key');
  expect(type('take key')).toMatchObject({ did: '', text: 'You cannot simply take the key.' });
});

test.each(['out', 'leave', 'get out', 'leave room'])('%j leaves a dark room, and is not taken for groping', (line) => {
  const { session } = player(`s. ${line}. w. hang cloak on hook. e. s. read message`, example('cloak-of-darkness'));
  expect(session.get().view.status).toBe('won');
});

test('a pronoun is not taken for another item because the target has a word of its name', () => {
  const { text } = player('s. take wing. e. e. w. x hair').type('give it to the cat');
  expect(text).toBe('You are not carrying the cat hair.');
});

test("a world's own verb comes before a synonym that starts with it", () => {
  expect(player('', example('lost-property')).type('stamp on label').text).toBe('You would need the stamp for that.');
  expect(player('', example('cloak-of-darkness')).type('stamp on cloak').text).toContain('Kicking');
});
