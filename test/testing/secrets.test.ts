import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import cloak from '../../examples/cloak-of-darkness.json';
import connectFour from '../../examples/connect-four.js';
import crazyEights from '../../examples/crazy-eights.js';
import liarsDice from '../../examples/liars-dice.js';
import lighthouse from '../../examples/lighthouse.json';
import longbow from '../../examples/longbow.js';
import lostProperty from '../../examples/lost-property.json';
import minesweeper from '../../examples/minesweeper.js';
import opera from '../../examples/opera.json';
import textbook from '../../examples/textbook-wumpus.js';
import twoWumpuses from '../../examples/two-wumpuses.js';
import yob from '../../examples/yob-wumpus.js';
import { defineGame, extendGame } from '../../src';
import { createAdventure } from '../../src/cauldron';
import { checkGame } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';
import {
  cards,
  cauldronWithDie,
  faceDown,
  halfTheTime,
  halfTheTimeUntold,
  hide,
  mapped,
  nextHand,
  padded,
  theSecret,
  ticking,
} from './secret-games';
import { refusal, ticked } from './ticks';

const settings = { numRuns: 30, maxShrinkSteps: 2000 };
const failureOf = (game, more = {}) => errorOf(() => checkGame(game, { ...settings, ...more }));
const seeing = (isShown) => cards({ sees: (event, player) => event.type !== 'drew' || isShown(event, player) });
const imagining = (imagine) => defineGame({ ...liarsDice.rules, imagine });
const repeating = ticking({ setUp: (_, dice) => [dice(4)].flatMap((cup) => [{ type: 'began', cup }, hide(cup)]) });
const [ONLOOKER, IMAGINE] = ['an onlooker sees no more than a player', 'imagine fits what the player saw'];

describe('a leak is caught', () => {
  test.each([
    ['sees has !player', seeing((event, player) => !player || event.player === player), ONLOOKER, /from player 1/],
    ['sees reads a misspelt field', seeing((event, player) => event.playr === player), ONLOOKER, /"drew".*player 0/],
    [
      'a public event spreads in a field that its schema lacks',
      cards({ knock: ({ deck }) => ({ deck }) }),
      'an event has no undeclared field',
      /after 1 command: its schema lacks knocked.deck/,
    ],
    [
      'a field is spread in deep inside an event',
      ticking({
        schemas: { event: v.object({ type: v.string(), seats: v.array(v.object({ name: v.string() })) }) },
        setUp: () => [{ type: 'began', seats: [{ name: 'Ann', role: 'spy' }] }],
        decide: () => [],
      }),
      'an event has no undeclared field',
      /lacks began.seats.0.role/,
    ],
    [
      'a public event repeats the only secret',
      repeating,
      'secrets stay secret',
      /the player sees that began.cup is \d or \d.*secretsDeducible/,
    ],
    ['imagine returns what it was given', imagining((seen) => seen), IMAGINE, /30 of 30 games .* never returned one/],
    [
      'imagine returns an event that the schema refuses',
      imagining((seen) => [...seen, { type: 'rolled', player: 3, hand: [7] }]),
      IMAGINE,
      /bad event .*hand.0/,
    ],
    [
      'imagine changes what is legal',
      ticking({
        setUp: (_, dice) => [{ type: 'began' }, hide(dice(3))],
        decide: ({ secret }) => (secret > 2 ? refusal('lost') : [ticked]),
        imagine: (seen) => [...seen, hide(3)],
      }),
      IMAGINE,
      /only one list has "tick"/,
    ],
  ])('if %s', (_, game, claim, words) => {
    expect(failureOf(game)).toMatchObject({ code: 'check-failed', claim, message: expect.stringMatching(words) });
  });

  const mate = (event) => ({
    name: 'mate',
    schemas: { event },
    secret: ['mateMovd'],
    setUp: (_, dice) => [{ type: 'mateMoved', room: dice(64) }],
  });
  const mateMoved = v.object({ type: v.literal('mateMoved'), room: v.number() });

  test('as the game is defined, if a type in secret is misspelt', () => {
    expect(errorOf(() => cards({ rules: { secret: ['burnt', 'stackd'] } })).message).toContain('"stackd"');
    expect(errorOf(() => extendGame(wumpus, mate(mateMoved))).message).toContain('"mateMovd"');
  });

  test('or listed as unsure, if a type in secret is misspelt and the schema cannot say so', () => {
    const game = cards({ rules: { schemas: { event: v.any() }, secret: ['burnt', 'stackd'] } });
    expect(checkGame(game, settings)).toMatchObject({
      seenBy: { stacked: 'everybody' },
      unsure: [expect.stringContaining('"stackd"')],
    });
    const extended = extendGame(
      wumpus,
      mate(v.lazy(() => v.union([mateMoved, v.object({ type: v.literal('slain') })]))),
    );
    expect(checkGame(extended, { numRuns: 3 }).unsure).toContainEqual(expect.stringContaining('"mateMovd"'));
  });

  test('or listed as unsure, if sees hides nothing', () => {
    const game = seeing((event, player) => event.owner === undefined || event.owner === player);
    expect(checkGame(game, settings).unsure).toEqual([expect.stringContaining('sees hid no event')]);
  });

  test('or listed as unsure, if too few games were played to be sure', () => {
    expect(checkGame(repeating, { numRuns: 3 }).unsure).toEqual([expect.stringContaining('gives it away')]);
    const lazy = imagining((seen) => seen);
    expect(checkGame(lazy, { numRuns: 3 }).unsure).toEqual([expect.stringContaining('never returned one')]);
  });
});

test('secretsDeducible lets the clues fix the secret', () => {
  expect(checkGame(repeating, { ...settings, secretsDeducible: true })).toMatchObject({
    secretsCompared: 0,
    unsure: [],
  });
});

test('the report says who saw each type of event', () => {
  expect(checkGame(cards(), settings).seenBy).toEqual({
    began: 'everybody',
    burnt: 'nobody',
    stacked: 'nobody',
    drew: 'some players',
    knocked: 'everybody',
    passed: 'everybody',
    refused: 'some players',
  });
  const faceUp = seeing((event, player) => event.card === 0 || event.player === player);
  expect(checkGame(faceUp, settings).seenBy.drew).toBe('some players');
});

describe('a hidden claim', () => {
  const [name] = Object.keys(nextHand);
  const showing = cards({ knock: ({ hands }, player) => ({ hand: hands[player] }) });

  test.each([
    ['every draw is public but the burnt card is not', seeing(() => true), /look the same to player 0 differ in it/],
    ['one player sees every draw', seeing((event, player) => player === 1 || event.player === player), /to player 1/],
    ['nothing is hidden at all', cards({ sees: () => true, rules: { secret: [] } }), /no hidden roll or move/],
    [
      'a later event gives the value away',
      cards({ knock: ({ hands }) => ({ hand: hands.flat() }) }),
      /player 0 can tell it after the event "knocked"/,
    ],
  ])('fails if %s, which the laws alone pass', (_, game, words) => {
    expect(checkGame(game, settings).games).toBe(30);
    expect(failureOf(game, { hidden: nextHand })).toMatchObject({ claim: name, message: expect.stringMatching(words) });
  });

  test('fails if an event gives away only what its mover holds', () => {
    expect(failureOf(showing, { hidden: nextHand }).message).toContain(
      'player 0 can tell it after the event "knocked" in a move of player 1.',
    );
  });

  test('fails if an event gives the value away in a game where few twins last until then', () => {
    const game = ticking({
      setUp: (_, dice) => [{ type: 'began' }, hide(dice(160))],
      // The first tick tells most twins apart, and the second shows the secret.
      decide: ({ secret, turn }) =>
        [[{ ...ticked, rest: secret % 80 }], [{ type: 'shown', secret }, ticked], [ticked]][turn],
    });
    const { message } = failureOf(game, { hidden: theSecret, numRuns: 100, seed: 1 });
    expect(message).toContain('can tell it after the event "shown"');
  });

  test('returns undefined once the value may be known', () => {
    const shown = ({ hands, status }, player) => (status === 'playing' ? hands[1 - player] : undefined);
    const short = { ...settings, options: fc.constant({ dice: 2 }) };
    expect(checkGame(liarsDice, { ...short, hidden: { shown } }).unsure).toEqual([]);
    expect(failureOf(liarsDice, { ...short, hidden: nextHand }).message).toContain('after the event "won"');
  });

  test('is not asked after a cheat', () => {
    const game = cards({ knock: ({ hands }) => ({ hand: hands.flat() }), rules: { cheats: ['knock'] } });
    expect(checkGame(game, { ...settings, hidden: nextHand }).seenBy.knocked).toBe('everybody');
  });

  test.each([
    ['always returns undefined', () => undefined, /undefined at every step/],
    ['is async', async () => 1, /plain JSON, but its value is a Promise/],
    ['throws', ({ hand }) => hand[0], /at the opening: Cannot read/],
  ])('fails if it %s', (_, claim, words) => {
    expect(failureOf(cards(), { hidden: { claim } }).message).toMatch(words);
  });
});

describe('a failed law of secrets shows the difference', () => {
  const say = (number) => ({ type: 'say', number });
  const offering = (numbersOf) =>
    ticking({
      commands: Array.from({ length: 60 }, (_, number) => say(number)),
      setUp: (_, dice) => [{ type: 'began', padding: '.'.repeat(500) }, hide(dice(2))],
      candidates: ({ secret }) => [...Array(50).keys(), ...numbersOf(secret)].map(say),
    });

  test.each([
    [(secret) => (secret ? [55] : []), /only one list has "say 55", in/],
    [(secret) => [55 + secret], /only one list has "say 55", and only the other "say 56"/],
    [(secret) => (secret ? [56, 55] : [55, 56]), /another order: number 51 is "say 55" or "say 56"/],
  ])('between two long lists of commands: case %#', (numbersOf, words) => {
    const { message } = failureOf(offering(numbersOf));
    expect(message).toMatch(words);
    expect(message).toContain('cannot tell apart: state.secret is 0 or 1');
  });
});

describe('a sound game passes, on any seed', () => {
  // Set SEEDS to try more.
  const seeds = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, i) => i + 1);
  const inPlay = (read) => ({
    claim: (state, player) => (state.status === 'playing' ? read(state, player) : undefined),
  });

  test.each([
    ['cards', cards(), { hidden: { ...nextHand, burnt: ({ burnt }) => burnt } }],
    ['a hidden event half the time', halfTheTime, { hidden: { claim: ({ secret }) => secret ?? undefined } }],
    ['a hidden event half the time, untold', halfTheTimeUntold, { hidden: theSecret }],
    ['a secret behind a one-time pad', padded, { hidden: theSecret }],
    [
      'a card that is played face down by its name',
      faceDown,
      { hidden: { card: ({ card }, player) => (player ? card : undefined) } },
    ],
    ['one secret roll in the midst of 60', mapped(60, 31), { hidden: theSecret }],
    ['the Cauldron with a public die', cauldronWithDie, { maxCommands: 5 }],
    ['the hunt', wumpus, { hidden: inPlay((state) => state.pits), maxCommands: 20 }],
    ['two Wumpuses', twoWumpuses, { hidden: inPlay((state) => state.pits), maxCommands: 20 }],
    ["Yob's hunt", yob, { hidden: inPlay((state) => state.wumpus), maxCommands: 10 }],
    ["the textbook's hunt", textbook, { hidden: inPlay((state) => state.pits), maxCommands: 20 }],
    [
      'Crazy Eights',
      crazyEights,
      {
        options: fc.record({ players: fc.integer({ min: 2, max: 4 }) }),
        hidden: inPlay(({ hands }, player) => [...hands[(player + 1) % hands.length]].sort()),
        maxCommands: 15,
      },
    ],
    [
      'Minesweeper',
      minesweeper,
      {
        options: fc.constant({ width: 5, height: 5, mines: 6 }),
        hidden: inPlay(({ mines }) => (mines.length > 0 ? [...mines].sort() : undefined)),
        maxCommands: 8,
      },
    ],
    [
      "Liar's Dice",
      liarsDice,
      {
        options: fc.record({ players: fc.integer({ min: 2, max: 4 }), dice: fc.integer({ min: 1, max: 2 }) }),
        hidden: inPlay(({ hands }, player) => hands.find((hand, other) => other !== player && hand.length > 0)),
        maxCommands: 15,
      },
    ],
  ])('%s', (_, game, more) => {
    for (const seed of seeds) expect(checkGame(game, { numRuns: 15, seed, ...more }).games).toBe(15);
  });

  test.each([connectFour, longbow, ...[cloak, lighthouse, lostProperty, opera].map((world) => createAdventure(world))])(
    '$name',
    (game) => {
      for (const seed of seeds) expect(checkGame(game, { numRuns: 10, maxCommands: 3, seed }).games).toBe(10);
    },
  );

  test('one secret roll among thousands may be missed, which is no failure', () => {
    expect(checkGame(mapped(2000, 777), { numRuns: 10, maxCommands: 1, hidden: theSecret }).games).toBe(10);
  });
});
