// A whole line is read before any of it is played.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkWorld, createAdventure } from '../../../src/cauldron';
import { changed, example, opera, worldOf } from '../worlds';
import { player } from './player';

/** Ends in the witches' cave, carrying the leg and the wing. */
const holding = 'n. e. take leg. s. s. take wing. e. w';

test.each([
  'drop all. look. keep wing',
  'drop all, sorry, not the leg',
  'drop everything. oh wait, not the wing',
  'drop wing, I mean leg',
  'drop wing, never mind',
  'drop wing, then the leg',
  'drop wing, make that the leg',
  'drop all, stick with the wing',
  'drop all. take wing instead',
  'go north, I mean south',
  'north, sorry, south',
  'north, wait, south',
  's, scratch that, w',
  'look north then south',
  'look to the north then south',
  'north, drop',
  'north. wait, south',
  'north, make it south',
  'north, try south',
  'drop all, only the wing',
  'drop all, just drop the wing',
  'drop all. wait, leave the leg',
  'drop wing, just the leg',
  'drop wing, sorry the leg',
  'drop wing, make that leg',
  'drop wing, stop that',
  'put wing in pot, not leg on floor',
  'put wing in pot, I mean on floor',
  'put wing in pot and leg on flor',
  'put wing in pot, then the leg',
  'take wing from pot and leg in pot',
])('%j changes nothing', (line) => expect(player(holding).type(line).did).toBe(''));

test('a change of mind does not lose the opera', () => {
  expect(player('e. u', createAdventure(opera())).type('w, sorry, d').did).toBe('');
});

test.each([
  ['I drop the wing', 'drop wing'],
  ['I want to drop the wing', 'drop wing'],
  ["let's go north", 'move north'],
  ['get rid of the wing', 'drop wing'],
  ['what am I carrying?', 'inventory'],
  ['drop wing / take it back', 'take wing'],
  ['drop just the wing', 'drop wing'],
  ['drop wing and also the leg', 'drop wing, drop leg'],
  ['drop wing and then just look', 'drop wing, look'],
  ['drop wing, wait for the witches, n', 'drop wing, move north'],
  ['put wing in pot and leg on floor', 'drop wing, drop leg'],
  ['give wing to witches, leg to them', 'drop wing, drop leg'],
  ['put wing in pot / look / leg on floor', ''],
  ['drop everything apart from the wing', 'drop leg'],
  ['take a closer look at the wing', 'examine wing'],
  ['drop wing and tkae wing / yes', 'drop wing, take wing'],
  ['x wing / talk to witches / give it to them', 'drop wing'],
  ['x wing / x pot / put it in the pot', 'drop wing'],
  ['drop wing. n. wait. e', 'drop wing, move north, move east'],
  ['drop wing. s. take wing. e', 'drop wing, move south, take wing'],
  ['x witches / drop all / x witches / x it', 'examine leg'],
])('%j ends by playing %j', (lines, commands) => {
  const { type } = player(holding);
  expect(lines.split(' / ').map(type).at(-1).did).toBe(commands);
});

test('what is not here yet waits for its turn', () => {
  expect(player().type('south then take wing').did).toBe('move south, take wing');
});

test('"it" is never a person', () => {
  expect(player('x witches').type('x it').text).toBe('I am not sure what "it" refers to.');
});

test('a chain that plays, with a word misspelt in any one piece, plays nothing', () => {
  const piece = fc.constantFrom(
    ...['drop the wing', 'put leg in cauldron', 'take all', 'examine cauldron', 'look', 'inventory', 'listen'],
    ...['ask witches about the eye', 'drop all but leg', 'say hello', 'go north', 'south', 'talk to witches'],
  );
  const chain = fc.array(fc.tuple(fc.constantFrom('. ', ', ', '; ', ' then ', ' and '), piece), {
    minLength: 2,
    maxLength: 4,
  });
  const { type, session } = player(holding);
  const { seq } = session.get();
  const did = (pieces) => {
    session.rewind(seq);
    return type(pieces.flat().slice(1).join('')).did;
  };
  let spoilt = 0;
  const property = fc.property(chain, fc.nat(), fc.nat(), fc.nat(), (pieces, i, j, k) => {
    if (did(pieces) === '') return;
    const [joint, text] = pieces[i % pieces.length];
    const words = text.split(' ');
    const word = words[j % words.length];
    const typo = `${word.slice(0, k % word.length)}q${word.slice(k % word.length)}`;
    const misspelt = pieces.with(i % pieces.length, [joint, words.with(j % words.length, typo).join(' ')]);
    expect(did(misspelt), misspelt.flat().join('')).toBe('');
    spoilt++;
  });
  fc.assert(property, { numRuns: 300 });
  expect(spoilt).toBeGreaterThan(200);
});

describe('in Lost Property', () => {
  const carrying = (start, ...ids) =>
    createAdventure(
      changed((world) => {
        world.start = start;
        for (const item of world.items.filter(({ id }) => ids.includes(id)))
          Object.assign(item, { room: 'carried', inPlace: undefined, gone: undefined, scenery: undefined });
        world.characters = [];
        for (const item of world.items) item.room ??= 1;
      }, example('lost-property')),
    );

  test.each([
    ['drop magnet with rod', 'tie magnet to rod', 1, ['magnet', 'rod']],
    ['leave stamp with label', 'use stamp on label', 1, ['stamp']],
    ['put stamp with label', 'use stamp on label', 1, ['stamp']],
    ['drop tackle at drain', 'lower tackle into drain', 8, ['tackle', 'lamp']],
    ['put tackle at drain', 'put tackle in drain', 8, ['tackle', 'lamp']],
  ])('%j does not stand for %j', (line, solution, room, items) => {
    const { type } = player('', carrying(room, ...items));
    expect([type(line).did, type(solution).did]).toEqual(['', solution]);
  });

  test.each(['drop tackle in drain', 'drop the tackle down the drain'])('%j puts it there', (line) => {
    const game = carrying(8, 'tackle', 'lamp');
    expect(player('', game).type(line).did).toBe('put tackle in drain');
    expect(game.parse(line)).toEqual(game.parse('put tackle in drain'));
  });

  test.each(['climb the cage', 'climb up the bars', 'use bars', 'jump on the steps'])('%j is no move', (line) => {
    const { type } = player('take umbrella. pull lever with umbrella. e', createAdventure(example('lost-property')));
    expect([type(line).did, type('go down the steps').did]).toEqual(['', 'move down']);
  });

  test('the umbrella goes through the bars, and is written back as it was used', () => {
    const { type } = player('take umbrella', createAdventure(example('lost-property')));
    expect(type('put umbrella through bars').text).toContain('just reaches the loop');
    expect(type('hook lever with umbrella').did).toBe('hook lever with umbrella');
  });
});

test('the cloak is hung on the hook, by a pronoun and in the walkthrough', () => {
  const { type } = player('w. x cloak. x hook', createAdventure(example('cloak-of-darkness')));
  expect(type('hang it on the hook').did).toBe('hang cloak on hook');
  expect(checkWorld(example('cloak-of-darkness')).walkthrough).toContain('hang cloak on hook');
});

describe("a world's own words", () => {
  const world = worldOf({
    version: 3,
    rooms: { 1: { east: 2 }, 2: { west: 1 } },
    items: { gem: { room: 'carried' } },
    actions: [
      { id: 'over', verb: 'jump over', on: 'pit', text: 'Over.' },
      { id: 'into', verb: 'jump into', on: 'pit', text: 'Into.' },
      { id: 'stuff', verb: 'stuff', on: 'pit', with: 'gem', text: 'Stuffed.' },
      { id: 'spell', says: 'xyzzy', text: 'Poof.' },
    ],
  });
  world.rooms[0].scenery = [{ name: 'pit', description: 'Deep.' }];

  test.each([
    ['jump over pit', 'Over.'],
    ['leap over the pit', 'Over.'],
    ['jump into pit', 'Into.'],
    ['jump on pit', 'You size up the pit, and keep your feet on the ground.'],
    ['stuff pit with gem', 'Stuffed.'],
    ['xyzzy', 'Poof.'],
  ])('%j is answered by %j', (line, text) => expect(player('', createAdventure(world)).type(line).text).toBe(text));
});
