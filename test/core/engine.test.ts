import { expect, test } from 'vitest';
import { createSession, defineGame, legalCommands, seeded } from '../../src';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';

test('no game at all is refused', () => {
  expect(errorOf(() => legalCommands(undefined)).code).toBe('invalid-game');
});

test('options that are not an object are refused before any schema sees them', () => {
  expect(errorOf(() => wumpus.start(seeded(1), [])).message).toContain('must be an object, not []');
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
  expect(errorOf(() => createSession(wumpus, { sead: 1 })).message).toContain('{ seed, options, undo, cheats, meta }');
});

test.each([[false], [null], [{ kind: 'ticked' }], [[{ type: 'ticked' }]]])(
  'a rule that gives %j among its events is refused, and nothing is logged',
  (event) => {
    const session = createSession(counter({ decide: () => [{ type: 'ticked' }, event] }), { seed: 1 });
    expect(errorOf(() => session.dispatch({ type: 'tick' })).message).toContain('decide must return events');
    expect(session.log().entries).toHaveLength(1);
    const opening = counter({ setUp: () => [{ type: 'began' }, event] });
    expect(errorOf(() => createSession(opening, { seed: 1 })).message).toContain('setUp must return events');
  },
);
