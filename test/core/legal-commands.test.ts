import { expect, test } from 'vitest';
import { createSession, formatLog, legalCommands, parseLog } from '../../src';
import { counter } from '../counter';

const initial = () => ({ turn: 0, status: 'playing' });

test('a command with no events is legal', () => {
  const game = counter({ decide: () => [] });
  expect(legalCommands(game, initial())).toEqual([{ type: 'tick' }]);
});

test('only the types in afterEnd answer after the end, and that refusal needs no schema', () => {
  const game = counter({
    commands: [{ type: 'tick' }, { type: 'lookAround' }],
    afterEnd: ['lookAround'],
    state: { initial: () => ({ turn: 0, status: 'won' }), evolve() {} },
  });
  const session = createSession(game, { seed: 1 });
  session.dispatch({ type: 'tick' });
  const text = formatLog(session.log());
  expect([session.get().legal, game.help, game.recap(null)]).toEqual([
    [{ type: 'lookAround' }],
    'Commands: tick, look around.',
    '',
  ]);
  expect(parseLog(game, text).log).toEqual(session.log());
  expect(text).not.toContain('rolls');
  expect(() => parseLog(game, text.replace('refused', 'denied'))).toThrow('bad event "denied"');
});

test('a rule that rolls until it likes the result is legal, and does not hang the snapshot', () => {
  const decide = (_, __, dice) => {
    while (dice(6) === 0);
    return [{ type: 'ticked' }];
  };
  const session = createSession(counter({ decide }), { seed: 1 });
  expect([session.get().legal, session.dispatch({ type: 'tick' })]).toEqual([[{ type: 'tick' }], [{ type: 'ticked' }]]);
});

test('a loop of rolls that never ends gets an error, in the set-up and in play', () => {
  const spin = (dice) => {
    while (dice(6) !== 6);
  };
  const session = createSession(counter({ decide: (_, __, dice) => spin(dice) }), { seed: 1 });
  expect(() => session.dispatch({ type: 'tick' })).toThrow('no retry loop');
  expect(() => createSession(counter({ setUp: (_, dice) => spin(dice) }), { seed: 1 })).toThrow('no retry loop');
});

test("a rule's own error is not taken for a roll", () => {
  expect(() => legalCommands(counter({ decide: () => null }), initial())).toThrow('must return an array');
});

test("a game that has 'ended' refuses further commands", () => {
  const state = {
    initial,
    evolve: (state, { type }) => Object.assign(state, type === 'ticked' && { status: 'ended' }),
  };
  const session = createSession(counter({ state }), { seed: 1 });
  session.dispatch({ type: 'tick' });
  expect([session.get().legal, session.dispatch({ type: 'tick' })]).toEqual([
    [],
    [{ type: 'refused', reason: 'game-over' }],
  ]);
});
