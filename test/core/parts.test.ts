import { expect, test, vi } from 'vitest';
import { createParser, createSession, formatLog, legalCommands, parseLog, project, seeded } from '../../src';
import { counter } from '../counter';

const rng = seeded(1);
const initial = () => ({ turn: 0, status: 'playing' });

test('decide, evolve and evolveView are the steps of reduce and project', () => {
  const game = counter({
    decide: (_, __, dice) => [{ type: 'ticked', roll: dice(6) }],
    view: { initial: () => ({ seen: 0 }), evolve: (view) => void view.seen++ },
  });
  const { state, events } = game.start(rng);
  const [ticked] = game.decide(state, game.commands[0], () => 4);
  expect([ticked, game.evolve(state, ticked).turn]).toEqual([{ type: 'ticked', roll: 4 }, 1]);
  expect(game.evolveView(project(game, events), ticked)).toEqual({ seen: 2 });
});

test('a recipe sees no refusal, and a view and a narration no secret', () => {
  const [onState, onView, narrate] = [vi.fn(), vi.fn(), vi.fn()];
  const game = counter({
    secret: ['hid'],
    decide: () => [{ type: 'hid' }, { type: 'refused' }, { type: 'ticked' }],
    state: { initial, evolve: (_, { type }) => onState(type) },
    view: { initial, evolve: (_, { type }) => onView(type) },
    narrate,
  });
  createSession(game, { seed: 1 }).dispatch({ type: 'tick' });
  expect(new Set(onState.mock.calls.flat())).toEqual(new Set(['began', 'hid', 'ticked']));
  expect(onView.mock.calls.flat()).toEqual(['began', 'ticked']);
  expect([game.narrate({ type: 'hid' }), narrate.mock.calls]).toEqual(['', []]);
});

test('a recipe may return its argument', () => {
  const game = counter({ state: { initial, evolve: (state) => state } });
  expect(game.start(rng).state).toEqual(initial());
});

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

test.each([
  ['door open', 'unknown-command', undefined],
  ['opn door', 'unknown-word', 'open door'],
  ['op.en door', 'unknown-word', 'open door'],
  ['sofa open door', 'unknown-word', undefined],
  ['ru', 'unknown-word', 'run'],
  ['rnx', 'unknown-word', undefined],
  ['xru', 'unknown-word', undefined],
  ['rxu', 'unknown-word', undefined],
  ['clmbx', 'unknown-word', undefined],
  ['lstenx', 'unknown-word', 'listen'],
  ['ga', 'unknown-word', undefined],
])('%j is %s, and suggests %j', (text, reason, suggestion) => {
  const parse = createParser([[['open door', 'run', 'climb', 'listen', 'go'], { type: 'act' }]]);
  expect([parse(text).reason, parse(text).suggestion]).toEqual([reason, suggestion]);
});
