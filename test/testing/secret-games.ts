// Sound games with secrets. A test plants a leak in one by changing a rule.
import * as v from 'valibot';
import { defineGame, shuffle } from '../../src';
import { cauldron } from '../../src/cauldron';
import { counter } from '../counter';
import { refusal, stateWith, ticked } from './ticks';

const [player, card] = [v.number(), v.number()];
const cardEvents = [
  v.object({ type: v.literal('began') }),
  v.object({ type: v.literal('burnt'), card }),
  v.object({ type: v.literal('stacked'), deck: v.array(card) }),
  v.object({ type: v.literal('drew'), player, card }),
  v.object({ type: v.literal('knocked'), player, hand: v.optional(v.array(card)) }),
  v.object({ type: v.literal('passed'), player }),
];

/** Two players are each dealt a card, and one is burnt. For six turns they draw, knock or pass. */
export const cards = (changes = {}) =>
  defineGame({
    name: 'cards',
    rulesVersion: 1,
    schemas: { event: v.variant('type', cardEvents) },
    commands: [{ type: 'draw' }, { type: 'knock' }, { type: 'pass' }],
    secret: ['burnt', 'stacked'],
    players: {
      count: 2,
      toMove: ({ turn }) => turn % 2,
      sees: changes.sees ?? ((event, player) => event.type !== 'drew' || event.player === player),
    },
    payoff: () => 0,
    setUp(_, dice) {
      const [first, second, burnt, ...deck] = shuffle([...Array(12).keys()], dice);
      const deal = [first, second].map((card, player) => ({ type: 'drew', player, card }));
      return [{ type: 'began' }, { type: 'burnt', card: burnt }, ...deal, { type: 'stacked', deck }];
    },
    decide(state, { type }) {
      const player = state.turn % 2;
      if (type === 'knock') return [{ type: 'knocked', player, ...changes.knock?.(state, player) }];
      return [...(type === 'draw' ? [{ type: 'drew', player, card: state.deck[0] }] : []), { type: 'passed', player }];
    },
    state: {
      initial: () => ({ hands: [[], []], deck: [], burnt: 0, turn: 0, status: 'playing' }),
      evolve(state, event) {
        if (event.type === 'burnt') state.burnt = event.card;
        if (event.type === 'stacked') state.deck = [...event.deck];
        if (event.type === 'drew') state.hands[event.player].push(event.card);
        if (event.type === 'drew') state.deck.shift();
        if (event.type === 'knocked' || event.type === 'passed') state.turn++;
        if (state.turn === 6) state.status = 'ended';
      },
    },
    ...changes.rules,
  });

export const nextHand = { "the next player's hand": ({ hands }, player) => hands[(player + 1) % hands.length] };

/** A game of three ticks, whose state keeps the `secret` of the latest event that has one. */
export const ticking = (changes) =>
  counter({
    schemas: { event: v.any() },
    secret: ['hidden'],
    state: stateWith({ secret: null }, (state, { type, secret }) => {
      if (type === 'hidden') state.secret = secret;
      if (state.turn === 3) state.status = 'won';
    }),
    ...changes,
  });
export const hide = (secret) => ({ type: 'hidden', secret });
export const theSecret = { 'the secret': ({ secret }) => secret };

/** Its hidden event happens in half of the games, and the player is told which. */
export const halfTheTime = ticking({
  setUp: (_, dice) => (dice(2) ? [{ type: 'began', isSet: true }, hide(dice(3))] : [{ type: 'began' }]),
  imagine: ([began, ...later], dice) => [began, ...(began.isSet ? [hide(dice(3))] : []), ...later],
});

/** The same, but the player is not told, so `imagine` too returns a hidden event only half the time. */
export const halfTheTimeUntold = ticking({
  setUp: (_, dice) => [{ type: 'began' }, ...(dice(2) ? [hide(1)] : [])],
  imagine: ([began, ...later], dice) => [began, ...(dice(2) ? [hide(1)] : []), ...later],
});

/** Each tick shows the secret plus a roll, which says nothing of the secret. */
export const padded = ticking({
  setUp: (_, dice) => [{ type: 'began' }, hide(dice(4))],
  decide: ({ secret }, _, dice) => [{ ...ticked, sum: (secret + dice(4)) % 4 }],
});

/** Player 0 must play their one card face down, so a twin with another card needs another command. */
export const faceDown = counter({
  schemas: { event: v.any() },
  commands: [0, 1, 2].map((card) => ({ type: 'play', card })),
  players: { count: 2, toMove: () => 0, sees: (event, player) => event.card === undefined || player === 0 },
  payoff: () => 0,
  setUp: (_, dice) => [{ type: 'began' }, { type: 'dealt', card: dice(3) }],
  decide: (state, { card }) => (card === state.card ? [{ type: 'played', card }, ticked] : refusal('not-held')),
  state: stateWith({ card: 0 }, (state, { card = state.card }) => {
    state.card = card;
    if (state.turn === 1) state.status = 'ended';
  }),
});

/** A public map of many rolls, with one secret roll among them. The secret changes with the map too. */
export const mapped = (size, at) =>
  ticking({
    setUp(_, dice) {
      const rolls = Array.from({ length: size }, () => dice(6));
      const map = rolls.filter((_, i) => i !== at).join('');
      return [{ type: 'began', map }, hide(rolls.reduce((sum, roll) => sum + roll))];
    },
  });

/** The Cauldron's secrets never vary, although this set-up rolls. */
export const cauldronWithDie = defineGame({
  ...cauldron.rules,
  schemas: { event: v.any() },
  setUp: (options, dice) => [...cauldron.rules.setUp(options, dice), { type: 'scoreTold', score: dice(6) }],
  narrate: () => '',
});
