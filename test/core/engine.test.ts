import { expect, test, vi } from 'vitest';
import { createSession, defineGame, legalCommands, seeded } from '../../src';
import { checkRollCount } from '../../src/core/dice';
import { engineOf } from '../../src/core/engine';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';

test('the engine of a spread copy is derived once', () => {
  const copy = { ...wumpus, help: '' };
  expect(engineOf(copy)).toBe(engineOf(copy));
});

test('a spread copy that keeps start and reduce runs each rule once', () => {
  const [setUp, decide] = [vi.fn(() => [{ type: 'began' }]), vi.fn(() => [])];
  createSession({ ...counter({ setUp, decide }) }, { seed: 1 }).dispatch({ type: 'tick' });
  expect([setUp.mock.calls, decide.mock.calls.length]).toEqual([[[{}, expect.any(Function)]], 1]);
});

test('no game at all is refused', () => {
  expect(errorOf(() => legalCommands(undefined)).code).toBe('invalid-game');
});

test('options that are not an object are refused before any schema sees them', () => {
  expect(errorOf(() => wumpus.start(seeded(1), [])).message).toContain('must be an object, not []');
});

test('the limit on rolls allows that many, and no more', () => {
  checkRollCount(9, 10);
  expect(errorOf(() => checkRollCount(10, 10))).toMatchObject({
    code: 'invalid-game',
    message: expect.stringContaining('10 times'),
  });
});

test('a narration that returns nothing says nothing', () => {
  expect(counter({ narrate() {} }).narrate({ type: 'began' })).toBe('');
});

test('an error about a view or an event keeps the original as its cause', () => {
  for (const action of [() => wumpus.recap(), () => wumpus.narrate({ type: 'entered' })]) {
    expect(errorOf(action).cause).toBeInstanceOf(TypeError);
  }
});

test('a missing rule is named, with nothing after it', () => {
  const { state, ...rules } = counter().rules;
  expect(errorOf(() => defineGame(rules)).message).toMatch(/needs state$/);
  expect(errorOf(() => counter({ commands: undefined })).message).toContain('commands, or else schemas.command');
});

test('an unknown setting is answered with the list of settings', () => {
  expect(errorOf(() => createSession(wumpus, { sead: 1 })).message).toContain('{ seed, options, undo }');
});
