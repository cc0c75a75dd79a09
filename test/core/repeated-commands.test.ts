import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createSession, seeded } from '../../src';
import { counter } from '../counter';

const command = v.strictObject({ type: v.literal('tick'), by: v.optional(v.number(), 1) });
const schemas = { event: v.any(), command };

test('a rule that changes its command does not change the next one like it', () => {
  const game = counter({ schemas, decide: (_, command) => [{ type: 'ticked', by: command.by++ }] });
  const { state } = game.start(seeded(1));
  const steps = [1, 2, 3].map(() => game.reduce(state, { type: 'tick' }, seeded(1)).events[0].by);
  expect(steps).toEqual([1, 1, 1]);
});

test('a command that only resembles an earlier one is checked for itself', () => {
  const game = counter({ schemas });
  const tick = { type: 'tick', by: 2 };
  const others = [{ ...tick, by: '2' }, { ...tick, by: [2] }, { ...tick, more: 1 }, Object.create(tick)];
  expect([tick, tick, ...others].map(game.isCommand)).toEqual([true, true, false, false, false, false]);
});

test('each command is logged as it was given, even if the caller reuses the object', () => {
  const session = createSession(counter({ schemas }), { seed: 1 });
  const reused = { type: 'tick' };
  for (const by of [undefined, 2, 3, 2]) session.dispatch(Object.assign(reused, { by }));
  expect(session.log().entries.map((entry) => entry.command?.by)).toEqual([undefined, undefined, 2, 3, 2]);
});

test('a listed command is found by its fields, in any order and at any depth', () => {
  const commands = [0, 1, '1', null, [1], [1, 2], { a: 1, b: 2 }, undefined].map((at) => ({ type: 'put', at }));
  const game = counter({ commands });
  const found = [...commands, { at: { b: 2, a: 1 }, type: 'put' }].map((each) => game.isCommand(structuredClone(each)));
  expect(found).not.toContain(false);
  expect([2, false, ['1'], [2, 1], { a: 1 }].map((at) => game.isCommand({ type: 'put', at }))).not.toContain(true);
});
