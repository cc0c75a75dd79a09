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
