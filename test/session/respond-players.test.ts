import { expect, test } from 'vitest';
import { createParser, createSession, defineGame, respond } from '../../src';

const anything = { '~standard': { version: 1, vendor: 'none', validate: (value) => ({ value }) } };

/** Each player holds two secret cards, and plays them in turn. Its `candidates` are the hand of the player to move. */
const rules = {
  name: 'cards',
  rulesVersion: 1,
  schemas: { event: anything, command: anything, options: anything },
  players: { count: 2, toMove: ({ turn }) => turn % 2, sees: ({ owner }, player) => (owner ?? player) === player },
  payoff: () => 0,
  setUp: ({ other = 'queen' }) => [
    { type: 'began' },
    { type: 'dealt', owner: 0, cards: ['king', 'seven'] },
    { type: 'dealt', owner: 1, cards: [other, 'eight'] },
  ],
  candidates: ({ hands, turn }) => hands[turn % 2].map((card) => ({ type: 'play', card })),
  decide: (_, { card }) => [{ type: 'played', card }],
  state: {
    initial: () => ({ turn: 0, status: 'playing', hands: [] }),
    evolve(state, { type, cards }) {
      if (type === 'dealt') state.hands.push([...cards]);
      if (type === 'played') state.turn++;
    },
  },
  narrate: ({ type, card = '' }) => `${type} ${card}`,
};
const cards = defineGame(rules);

const parse = createParser([
  ['play', 'Play what?'],
  ...['king', 'queen'].map((card) => [`play ${card}`, { type: 'play', card }]),
]);
const chained = defineGame({ ...rules, parse, dialogue: { parse } });

test('a player types their own move, and is told when it is not their turn', () => {
  const session = createSession(cards, { seed: 1 });
  expect(respond(session.player(1), 'play queen')).toEqual({
    text: 'It is not your turn.',
    quit: false,
    understood: false,
  });
  expect(respond(session.player(0), 'Play King').text).toBe('played king');
  expect(respond(session.player(1), 'play qeuen').text).toContain('Did you mean "play queen"?');
  expect(respond(session.player(1), 'yes').text).toBe('played queen');
});

test("no answer to a player, or to an onlooker's typo, depends on another's hand", () => {
  const lines = ['help', 'play qeuen', 'yes', 'play jcak', 'play', 'queen', 'jack'];
  const answers = (other, seatOf, more) => {
    const session = createSession(cards, { seed: 1, options: { other } });
    return ['play king', ...lines, ...more].map((line) => respond(seatOf(session), line));
  };
  for (const [seatOf, more] of [
    [(session) => session.player(0), ['play queen', 'play jack']],
    [(session) => session, []],
  ]) {
    expect(answers('queen', seatOf, more)).toEqual(answers('jack', seatOf, more));
  }
});

test('a player cannot go back, and is not offered that', () => {
  const session = createSession(cards, { seed: 1 });
  respond(session.player(0), 'play king');
  for (const line of ['undo', 'redo', 'restart'])
    expect(respond(session.player(1), line).text).toContain('without undo');
  expect(respond(session.player(1), 'help').text).toBe('Commands: play queen, play eight.\n\nAlso: help, quit.');
  expect(session.get().seq).toBe(1);
});

test('each player has a conversation of their own', () => {
  const session = createSession(chained, { seed: 1 });
  respond(session.player(0), 'play');
  expect(respond(session.player(1), 'help').text).not.toContain('Play what?');
  expect(respond(session.player(1), 'king').understood).toBe(false);
  expect(respond(session.player(1), 'play').text).toBe('It is not your turn.');
  expect(respond(session.player(0), 'king').text).toBe('played king');
  expect(respond(session.player(1), 'queen').understood).toBe(false);
});

test("a whole session plays for whoever is to move, and a line never runs on into the next player's turn", () => {
  const session = createSession(chained, { seed: 1 });
  expect(respond(session, 'play king, play queen').text).toBe('played king\nNot done: "play queen".');
  expect(respond(session, 'again').text).toBe('There is nothing to repeat.');
  expect(respond(session, 'play queen').text).toBe('played queen');
  expect(respond(session, 'undo').text).toBe('Undone.');
});

test('when no command is on offer, help says why', () => {
  const evolve = (state, event) => {
    rules.state.evolve(state, event);
    if (state.turn === 1) state.status = 'ended';
  };
  const session = createSession(defineGame({ ...rules, state: { ...rules.state, evolve } }), { seed: 1 });
  for (const seat of [session.player(1), session.player()])
    expect(respond(seat, 'help').text).toMatch(/^It is not your turn/);
  respond(session.player(0), 'play king');
  for (const seat of [session, session.player(1), session.player()])
    expect(respond(seat, 'help').text).toMatch(/^The game is over/);
});
