import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createParser, createSession, defineGame } from '../../src';
import { interpret } from '../../src/session/interpret';
import { wumpus } from '../../src/wumpus';
import { typing } from './typing';

const options = { layout: { player: 28, wumpus: 64, pits: [], bats: [] } };
const typed = typing(options);

describe('in the hunt', () => {
  test.each([
    ['go north, I mean south', 'I mean south'],
    ['north, sorry, south', 'sorry'],
    ['s, scratch that, w', 'scratch that'],
    ['look north then south', 'look north'],
    ['north, no, south', 'no'],
    ['north. oh wait, not north', 'oh wait'],
    ['shoot north. never mind', 'never mind'],
    ['north, shoot', 'shoot'],
    ['north and undo that', 'undo that'],
  ])('%j plays nothing, and names %j', (line, piece) => {
    const text = expect.stringContaining(`Nothing was done, because "${piece}" is not a command.`);
    expect(typed(wumpus, line)).toEqual({ played: [], text, understood: false, quit: false });
  });

  test.each([
    ['east, nroth, west / yes', 'move east,move north,move west'],
    ['east, nroth, wets / yes / yes', 'move east,move north,move west'],
    ['east, nroth / no / yes', ''],
    ['suoth / west, no', ''],
    ['suoth / west, n', 'move west,move north'],
    ['shoot / north. flub / east', 'shoot east'],
    ['east, flub / again', ''],
    ['29, 30, shoot 31', 'move east,move east,shoot east'],
  ])('%s plays %j', (lines, played) => {
    expect(typed(wumpus, ...lines.split(' / ')).played.join()).toBe(played);
  });

  test('a chain that plays, with a word misspelt in any one piece, plays nothing', () => {
    const piece = fc.constantFrom('north', 'go east', 'walk left', 'look', 'map', 'again', 'help', 'fire down');
    const pieces = fc.array(fc.tuple(piece, fc.constantFrom(', ', '. ', '; ', ' and ', ' then ')), {
      minLength: 2,
      maxLength: 5,
    });
    const lineOf = (chain) => `go west. ${chain.map((pair) => pair.join('')).join('')}look`;
    let whole = 0;
    const holds = (chain, which, at) => {
      const sound = typed(wumpus, lineOf(chain));
      expect(sound.played).not.toEqual([]);
      if (sound.understood) whole++;
      const [text, separator] = chain[which % chain.length];
      const misspelt = `${text.slice(0, at % text.length)}z${text.slice(at % text.length)}`;
      const spoilt = typed(wumpus, lineOf(chain.with(which % chain.length, [misspelt, separator])));
      expect(spoilt).toMatchObject({ played: [], understood: false });
    };
    fc.assert(
      fc.property(
        pieces.filter((chain) => !/down(, | and | then )north/.test(lineOf(chain))),
        fc.nat(),
        fc.nat(),
        holds,
      ),
      { numRuns: 300 },
    );
    expect(whole).toBeGreaterThan(200);
  });
});

describe("a dialogue of one's own", () => {
  const parse = createParser(['east', 'west'].map((direction) => [direction, { type: 'move', direction }]));
  const complaint = { ok: false, reason: 'unknown-command', message: 'Not here.' };
  const withRead = (read) => defineGame({ ...wumpus.rules, parse, dialogue: { parse, read } });

  test('is tried with the memory of the piece before, which is then thrown away', () => {
    const game = withRead((text, { memory }) => {
      if (text === 'same') return { steps: [memory ? parse(memory) : complaint] };
      return { steps: [parse(text)], memory: text };
    });
    expect(typed(game, 'east, same').played).toEqual(['move east', 'move east']);
    expect(typed(game, 'east, flub', 'same')).toMatchObject({ played: [], text: 'Not here.' });
  });

  test('may complain now of a piece that parse accepts', () => {
    const game = withRead((text, { view }) =>
      text === 'west' && view.room === 28 ? { steps: [complaint] } : undefined,
    );
    expect(typed(game, 'east, west').played).toEqual(['move east', 'move west']);
  });

  test('can let a piece wait for its turn', () => {
    const game = withRead((text, { view, trial }) => {
      if (text === 'home') return { steps: trial ? [] : [view.room === 29 ? parse('west') : complaint] };
    });
    expect(typed(game, 'east, home').played).toEqual(['move east', 'move west']);
    expect(typed(game, 'west, home, east')).toMatchObject({ played: ['move west'], understood: false });
  });
});

test('a front end may play the commands of a line itself, one at a time, and answer a refusal without logging it', () => {
  const session = createSession(wumpus, { seed: 1, options });
  const answer = interpret(session, 'east, north, west');
  const first = answer.next().value;
  expect([first, session.get().seq]).toEqual([{ type: 'move', direction: 'east' }, 0]);
  expect(answer.next(session.dispatch(first)).value).toEqual({ type: 'move', direction: 'north' });
  const { done, value } = answer.next([{ type: 'refused', reason: 'wall', direction: 'north' }]);
  expect([done, value.parts.at(-1).text, session.get().seq]).toEqual([true, 'Not done: "west".', 1]);
});
