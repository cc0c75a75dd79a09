import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createSession, eventsOf, formatLog, parseLog, resumeSession, timeline, verifyLog } from '../../src';
import { counter } from '../counter';
import { errorOf } from '../error-of';

// The schema says that `hp` is at least 0, but the rules take it down to -2 at entry 3.
const hp = v.pipe(v.number(), v.minValue(0));
const schemaOf = (type) =>
  v.variant('type', [v.object({ type: v.literal('began') }), v.object({ type: v.literal(type), hp })]);
const fight = (changes = {}) =>
  counter({
    schemas: { event: schemaOf('hurt') },
    decide: ({ turn }, _, dice) => [{ type: 'hurt', hp: 4 - 3 * turn, luck: dice(100) }],
    state: {
      initial: () => ({ turn: 0, status: 'playing', hp: 7 }),
      evolve(state, event) {
        if (event.type !== 'began') Object.assign(state, { hp: event.hp, turn: state.turn + 1 });
      },
    },
    ...changes,
  });

function saveOf(game) {
  const session = createSession(game, { seed: 1 });
  for (let i = 0; i < 3; i++) session.dispatch({ type: 'tick' });
  return formatLog(session.log());
}

function hpInEveryReader(games, text) {
  const { log, warnings } = parseLog(games, text);
  expect([warnings, formatLog(log)]).toEqual([[], text]);
  const last = log.entries.length - 1;
  return [resumeSession(games, log).state().hp, verifyLog(games, log).state.hp, timeline(games, log).at(last).state.hp];
}

const game = fight();
const text = saveOf(game);

test("a save whose events break the game's own schema opens in every reader, with a notice", () => {
  expect(hpInEveryReader(game, text)).toEqual([-2, -2, -2]);
  expect(hpInEveryReader(game, text.replace('"seed":"1",', '"seed":"1","meta":1,'))).toEqual([-2, -2, -2]);
  expect(parseLog(game, text, { salvage: true })).toEqual(parseLog(game, text));
  expect(parseLog(game, text).notices).toEqual([
    { code: 'bad-event', seq: 3, message: expect.stringMatching(/^entry 3: bad event "hurt": hp: /) },
  ]);
});

test('a log with no seed opens by its own rolls', () => {
  expect(parseLog(game, text.replace('"seed":"1",', '')).notices).toHaveLength(1);
});

test('the same line is refused where the rules do not give it', () => {
  const again = text.split('\n')[4].replace('"seq":3', '"seq":4');
  expect(errorOf(() => parseLog(game, text + again))).toMatchObject({ code: 'invalid-log', line: 6 });
  expect(errorOf(() => parseLog(game, text.replace('-2', '-3')))).toMatchObject({ code: 'invalid-log', line: 5 });
});

test('under newer rules it opens if the version that played it is given', () => {
  const newer = fight({ rulesVersion: 2, decide: () => [] });
  expect(hpInEveryReader([game, newer], text)).toEqual([-2, -2, -2]);
  expect(parseLog([game, newer], text).notices).toHaveLength(1);
  expect(errorOf(() => parseLog(newer, text))).toMatchObject({ code: 'invalid-log', line: 5 });
});

test('an old event that its own schema passed still needs an upcast', () => {
  const renamed = fight({ rulesVersion: 2, schemas: { event: schemaOf('wounded') } });
  expect(errorOf(() => parseLog([game, renamed], text))).toMatchObject({
    line: 3,
    message: expect.stringContaining('needs an upcast'),
  });
});

test('a save opens too if the schema turns out to be asynchronous for a later event', () => {
  const { type } = eventsOf(parseLog(fight(), text).log).at(-1);
  const validate = (value) => (value?.type === type ? Promise.resolve({ value }) : { value });
  const event = { '~standard': { version: 1, vendor: 'test', validate } };
  const slow = fight({ schemas: { event } });
  expect(hpInEveryReader(slow, text)).toEqual([-2, -2, -2]);
  expect(parseLog(slow, text).notices[0].message).toContain('synchronous');
});
