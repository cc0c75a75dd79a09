import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession, legalCommands, respond, scripted } from 'wumpus-cauldron';
import { checkGame } from 'wumpus-cauldron/testing';
import eights from '../../examples/crazy-eights.js';

const table = (hands, stock = ['AC', '3C', '4C']) => ({
  stock,
  hands,
  top: '7H',
  toMove: 0,
  turn: 0,
  status: 'playing',
});
const play = (state, card) => eights.reduce(state, { type: 'play', card }, scripted([0, 0])).state;
const payoffs = (state) => state.hands.map((_, player) => eights.rules.payoff(state, player));

test('a card must match the rank or the suit, or be an eight', () => {
  const legal = legalCommands(eights, table([['7S', 'KH', '8D', '9C'], ['5H']]));
  expect(legal.map(eights.format)).toEqual(['play 7S', 'play KH', 'play 8D', 'draw']);
});

test('a two makes the next player draw two', () => {
  expect(play(table([['2H', '9C'], ['5H']]), '2H')).toMatchObject({ hands: [['9C'], ['5H', 'AC', '3C']], toMove: 1 });
});

test('the last card of a hand wins', () => {
  const after = play(table([['KH'], ['5H']]), 'KH');
  expect([after.status, payoffs(after)]).toEqual(['ended', [1, 0]]);
});

test('when the stock runs out, the fewest cards share the win', () => {
  const after = play(table([['2H', '9C'], ['5H'], ['6H']], ['AC']), '2H');
  expect([after.status, payoffs(after)]).toEqual(['ended', [0.5, 0, 0.5]]);
});

test('a player is told their own cards and no others', () => {
  const session = createSession(eights, { seed: 1, options: { players: 3 } });
  const text = `${session.player(0).get().text} ${respond(session.player(0), 'draw').text}`;
  const { hands, top } = session.state();
  expect(new Set(text.match(/\b\w[CDHS]\b/g))).toEqual(new Set([top, ...hands[0]]));
});

test('keeps the laws, every card, and its secrets', () => {
  const report = checkGame(eights, {
    options: fc.record({ players: fc.constantFrom(2, 3, 4) }),
    invariants: {
      'no card is in two places': ({ after: { stock, hands, top } }) => {
        const cards = [top, ...stock, ...hands.flat()];
        return new Set(cards).size === cards.length;
      },
    },
    reaches: { 'the end': ({ after }) => after.status === 'ended' },
    numRuns: 20,
    maxCommands: 60,
  });
  expect(report.seenBy.got).toBe('some players');
  expect(report.secretsCompared).toBeGreaterThan(0);
});
