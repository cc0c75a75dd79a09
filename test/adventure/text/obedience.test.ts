// A line is done as it was meant, or not at all.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cauldron, createAdventure } from '../../../src/cauldron';
import { opera as operaWorld } from '../worlds';
import { laden, player } from './player';

const opera = createAdventure(operaWorld());
const [wings, flies] = ['e', 'e. u'];

describe('a direction', () => {
  test.each([
    [wings, 'descend', 'move down'],
    [wings, 'descend the stairs', 'move down'],
    [wings, 'climb ladder up', 'move up'],
    [wings, 'take the stairs down', 'move down'],
    [flies, 'go back down the ladder', 'move down'],
    [flies, 'walk plank west', 'move west'],
    [flies, 'go west along the plank', 'move west'],
    ['', 'go down the steps', 'move south'],
  ])('after %j, is followed in %j', (opening, line, commands) => {
    expect(player(opening, opera).type(line).did).toBe(commands);
  });

  test.each([
    [wings, 'descend ladder', 'take you up, not down'],
    [wings, 'climb ladder down', 'take you up, not down'],
    [wings, 'ascend down', 'take you down, not up'],
    [wings, 'climb the east ladder', 'no such thing'],
    [flies, 'walk plank east', 'take you west, not east'],
    [flies, 'climb down along the plank', 'take you west, not down'],
    [flies, 'climb plank with', 'climb the plank with?'],
  ])('after %j, is not dropped from %j', (opening, line, reason) => {
    expect(player(opening, opera).type(line)).toMatchObject({ did: '', text: expect.stringContaining(reason) });
  });
});

describe('no word of a line is ignored', () => {
  const from = (words) => fc.constantFrom(...words.split('|'));
  // Each scene has commands that work in it, and words that cannot be added to any of them and leave it the same.
  const scenes = [
    {
      start: () => player(laden),
      line: fc.tuple(
        from('drop|leave|put down|give|x|put|throw|offer'),
        from('wing|all|the eye and the wing|all but the eye'),
        from('|in cauldron|to witches'),
      ),
      extra: from('north|about leg|with|from|for|under|with ladle|behind thunder|not|never|later|twice|if'),
    },
    {
      start: () => player('n. w'),
      line: fc.tuple(
        from('take|pick up|pull|tear|lift|remove'),
        from('eye|the big eyes'),
        from('|off poster|from wall'),
      ),
      extra: from('south|about stranger|with|to|for|with hat|under bunting|not|later'),
    },
    {
      start: () => player(flies, opera),
      line: fc.tuple(
        from('walk|climb|cross|go along|follow|use|enter|jump on'),
        from('plank|the plank'),
        from('|west'),
      ),
      extra: from('east|down|to the north|out|with|from|about moon|with moon|under|not|later'),
    },
    {
      start: () => player(wings, opera),
      line: fc.tuple(from('climb|ascend|go up|climb up|use'), from('ladder|the iron ladder'), from('|up')),
      extra: from('down|east|to the west|out|with|off|about ropes|with ropes|behind|not|later'),
    },
  ];

  test.each(scenes)('in scene %#, a word that a command has no use for stops it', ({ start, line, extra }) => {
    const { type, session } = start();
    const { seq } = session.get();
    const did = (parts) => {
      session.rewind(seq);
      return type(parts.join(' ')).did;
    };
    let stopped = 0;
    fc.assert(
      fc.property(line, extra, fc.integer({ min: 1, max: 3 }), (parts, words, at) => {
        fc.pre(did(parts) !== '');
        const longer = [...parts.slice(0, at), words, ...parts.slice(at)];
        expect(did(longer), longer.join(' ')).toBe('');
        stopped++;
      }),
      { numRuns: 250 },
    );
    expect(stopped).toBe(250);
  });
});

test.each([
  'witch, east and south',
  'witch, east then south',
  'witches, go east. drop all',
  'witches, hello, drop all',
  'say north, east',
  'shout drop all and go north',
  'say to the witches, go north',
  'tell witches, go north',
  'ask the witches to go north and south',
  'go north, witches',
  'hey witches, go north',
  'drop all, witch',
  'ask witches about north and south',
  'write north, east',
  'say “stop. north. please”',
])('the player does not obey %j, which is said to somebody else', (line) => {
  expect(player(laden).type(line).did).toBe('');
});

test.each([
  'drop all, hang on to the wing',
  'drop all. hang on to the wing',
  'drop all. other than wing',
  'drop all, wait, keep wing',
  'drop all; spare the wing',
  "drop all. don't drop the wing",
  'drop all then leave the wing out',
  'north, unless it is dark',
  'drop wing. if you must',
  'leave wing about leg',
])('no part of %j is done', (line) => expect(player(laden).type(line).did).toBe(''));

test.each([
  [laden, 'say hello and go north', 'move north'],
  [laden, 'witches, hello. north', 'move north'],
  [laden, 'drop all. take wing', 'drop all, take wing'],
  [laden, 'put wing in cauldron and leg in cauldron', 'drop wing, drop leg'],
  [laden, 'give eye and leg to witches, and give wing to them', 'drop eye, drop leg, drop wing'],
  [laden, 'put wing in cauldron and leg in pocket', 'drop wing'],
  ['n. w', 'tear eye off poster', 'take eye'],
  ['n. w', 'rip the eye off', 'take eye'],
  ['n. w', 'pull eye from poster', 'take eye'],
  ['n. w', 'tear eye', ''],
  ['n. w', 'tear eye off stranger', ''],
])('after %j, %j plays %j', (opening, line, commands) => {
  expect(player(opening).type(line).did).toBe(commands);
});

describe('a pronoun', () => {
  test.each([
    ['x cauldron. put leg in it', 'put wing in it', 'drop wing'],
    ['give wing to them', 'give eye to them', 'drop eye'],
    ['x wing. i', 'put them in the cauldron', 'drop eye, drop leg, drop wing'],
    ['i. x cauldron', 'put them in it', 'drop eye, drop leg, drop wing'],
    ['x wing. i', 'drop it', 'drop wing'],
    ['x wing', 'drop them', ''],
    ['x eyes', 'drop them', 'drop eye'],
    ['put leg in cauldron', 'take it', 'take leg'],
  ])('after %j, in %j, plays %j', (before, line, commands) => {
    expect(player(`${laden}. ${before}`).type(line).did).toBe(commands);
  });

  test.each([
    ['n. e. x king', 'her', 'queen'],
    ['n. e. x queen', 'him', 'king'],
    ['n. e. x guests. x king', 'them', 'guests'],
    ['w. w. x policeman. x counter', 'him', 'policeman'],
    ['e', 'them', 'lady'],
  ])('after %j, %j is the %s', (opening, pronoun, person) => {
    const { type } = player(opening);
    expect(type(`talk to ${pronoun}`).text).toBe(type(`talk to ${person}`).text);
  });

  test.each(['e', 'w. w'])('after %j, "him" is nobody in particular', (opening) => {
    expect(player(opening).type('talk to him').text).toBe('I am not sure what "him" refers to.');
  });
});

describe('a character called Mrs. Down', () => {
  const world = operaWorld();
  Object.assign(world.characters[0], { name: 'Mrs. Down', words: [] });
  const meet = () => player('s. take pie. n. e. e', createAdventure(world));

  test.each(['talk to Mrs. Down', 'talk to mrs down.', 'Mrs. Down, hello', 'say hello to Mrs. Down'])(
    'answers %j',
    (line) => expect(meet().type(line)).toMatchObject({ did: '', text: expect.stringContaining("Can't lend keys") }),
  );

  test.each(['give pie to Mrs. Down. west', 'give Mrs. Down the pie, then west'])('trades on %j', (line) => {
    expect(meet().type(line).did).toBe('give pie, move west');
  });

  test('does not hold up a line that looks like the end of her name', () => {
    expect(player('', createAdventure(world)).type('s. down').did).toBe('move south, move down');
  });

  test('has no article', () => expect(meet().type('open mrs. down').text).toBe('You find no way to open Mrs. Down.'));
});

describe('what an answer has named', () => {
  test('is there, as part of the thing described', () => {
    expect(player('s. x wing').type('read label').text).toContain('not suitable for cooking');
    expect(player('e. x ropes', opera).type('read the label').text).toContain('SUN, MOON');
  });

  test('is there after a reply or a trade, until the player leaves', () => {
    const { type } = player('s. take pie. n. e. e. give pie', opera);
    expect(type('x pastry').text).toContain('nothing more');
    expect(type('w. x pastry').text).not.toContain('nothing more');
    expect(player('talk to witches').type('x nail').text).toContain('nothing more');
  });

  test('does not include what was only denied', () => {
    const { type } = player('n');
    expect([type('x cauldron').text, type('x cauldron').text]).toEqual(Array(2).fill('You see no cauldron here.'));
  });
});

test.each(['drop wnig / n', 'drop / wnig / n'])('in %j, "n" is no step to the north', (lines) => {
  const { type } = player(laden);
  expect(lines.split(' / ').map((line) => type(line).did)).not.toContain('move north');
});

test('"leave" takes the only exit, and does not choose among several', () => {
  expect([player('s').type('leave').did, player('n').type('leave').did]).toEqual(['move east', '']);
});

test('what is fed to somebody is not asked to eat', () => {
  expect(player('s. take wing. e').type('feed wing to yourself').text).toContain('appetite from yourself');
});

test('the witches say where to look only for what has not been found', () => {
  const { type } = player(`${laden}. drop eye`);
  expect(type('ask witches about wing').text).toContain("You are carrying the owlet's wing");
  expect(type('ask witches about eye').text).toBe('You have already delivered the eye of newt.');
  expect(type('ask witches about toe').text).toContain('through the wood');
});

test.each(['combine wing and leg', 'combine wing with leg'])('%j is not about stirring', (line) => {
  expect(player(laden, cauldron).type(line).text).toBe(
    "You find no way to combine the owlet's wing with the lizard's leg.",
  );
});
