import { expect, test, vi } from 'vitest';
import { createSession } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';

test('legal and text are worked out once, when they are read, for the entry of their snapshot', () => {
  const decide = vi.fn(({ turn }) => [turn === 0 ? { type: 'ticked' } : { type: 'refused', reason: 'late' }]);
  const narrate = vi.fn(({ type }) => type);
  const session = createSession(counter({ decide, narrate }), { seed: 1 });
  const first = session.get();
  session.dispatch({ type: 'tick' });
  expect([decide, narrate].map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
  expect([first.legal, first.legal, first.text, first.text]).toEqual([
    [{ type: 'tick' }],
    [{ type: 'tick' }],
    'began',
    'began',
  ]);
  expect([decide, narrate].map(({ mock }) => mock.calls.length)).toEqual([2, 1]);
});

test('they are ordinary fields to JSON, spreading, cloning and freezing', () => {
  const open = () => createSession(wumpus, { seed: 1 }).get();
  const copies = [
    JSON.parse(JSON.stringify(open())),
    { ...open() },
    structuredClone(open()),
    Object.freeze(open()),
    new Proxy(open(), {}),
  ];
  for (const copy of copies)
    expect(copy).toEqual({ ...open(), legal: wumpus.commands, text: expect.stringContaining('cave') });
});

test.each([wumpus, cauldron])('a view of $name cannot be changed, so later snapshots are safe', (game) => {
  const session = createSession(game, { seed: 1 });
  session.dispatch({ type: 'move', direction: 'north' });
  const { view } = session.get();
  expect(() => view.exits.pop()).toThrow(TypeError);
  const isFrozen = (value) =>
    Object.isFrozen(value) && (typeof value !== 'object' || Object.values(value ?? {}).every(isFrozen));
  expect(isFrozen(view)).toBe(true);
});
