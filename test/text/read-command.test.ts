import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createSession, extendGame, respond } from '../../src';
import { counter } from '../counter';

const rules = {
  schemas: { event: v.any(), command: v.object({ type: v.picklist(['open', 'close']), thing: v.string() }) },
  commands: undefined,
  candidates: ({ turn }) => [{ type: turn % 2 ? 'close' : 'open', thing: 'door' }],
};
const door = counter(rules);
const answer = (game, line) => respond(createSession(game, { seed: 1 }), line);

test.each([door, extendGame(door, { name: 'more' })])(
  '$name does not deny a word that it knows at other times',
  (game) => {
    expect(answer(game, 'close door')).toMatchObject({
      text: 'That is not one of the commands on offer now. Type "help" for the commands.',
      understood: false,
    });
  },
);

test('a typo in a command on offer still gets a suggestion, which yes accepts', () => {
  const session = createSession(door, { seed: 1 });
  expect(respond(session, 'opne door').text).toBe(
    'That is not one of the commands on offer now. Did you mean "open door"?',
  );
  respond(session, 'yes');
  expect(session.state().turn).toBe(1);
});

test("the answer is in the game's own words", () => {
  const game = counter({ ...rules, messages: { notOnOffer: 'Ahora no.', seeHelp: 'Pide ayuda.' } });
  expect(answer(game, 'close door').text).toBe('Ahora no. Pide ayuda.');
});

test('a game that lists every command can tell that a word is unknown', () => {
  expect(answer(counter({ candidates: () => [{ type: 'tick' }] }), 'xyzzy').text).toContain('the word "xyzzy"');
});

test('a waiting player is not told to type JSON', () => {
  const game = counter({ ...rules, players: { count: 2, toMove: () => 0 }, payoff: () => 0 });
  const waiting = createSession(game, { seed: 1 }).player(1);
  for (const line of ['help', 'open door']) expect(respond(waiting, line).text).toMatch(/^It is not your turn/);
});
