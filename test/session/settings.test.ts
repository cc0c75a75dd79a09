import { describe, expect, test } from 'vitest';
import { createSession, formatLog, parseLog, resumeSession, verifyLog } from '../../src';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';

const layout = { player: 1, wumpus: 40, pits: [], bats: [] };
const hunt = (settings) => createSession(wumpus, { seed: 1, options: { layout }, ...settings });
const east = { type: 'move', direction: 'east' };
const reopen = (session, settings) => resumeSession(wumpus, parseLog(wumpus, formatLog(session.log())).log, settings);

describe('redo', () => {
  const afterTwoUndos = () => {
    const session = hunt();
    [east, east].forEach(session.dispatch);
    session.undo();
    session.undo();
    return session;
  };

  test.each([
    ['in a session', afterTwoUndos],
    ['after a resume', () => reopen(afterTwoUndos())],
  ])('takes back each undo in turn, %s', (_, open) => {
    const { get, redo, log } = open();
    const steps = [1, 2, 3].map(() => [get().canRedo, redo(), get().view.room]);
    expect(steps).toEqual([
      [true, true, 2],
      [true, true, 3],
      [false, false, 3],
    ]);
    expect(verifyLog(wumpus, log())).toMatchObject({ ok: true, rewinds: 4 });
  });

  test('takes back a restart too', () => {
    const { get, dispatch, rewind, redo } = hunt();
    [east, east].forEach(dispatch);
    rewind(0);
    expect([redo(), get().view.room]).toEqual([true, 3]);
  });

  test('can itself be undone', () => {
    const { get, redo, undo } = afterTwoUndos();
    expect([redo, undo, redo, redo].map((step) => step() && get().view.room)).toEqual([2, 1, 2, 3]);
  });

  test('ends at the next command, and is forbidden with undo', () => {
    const session = afterTwoUndos();
    const strict = reopen(session, { undo: false });
    session.dispatch({ type: 'look' });
    expect([session, strict].flatMap(({ get, redo }) => [get().canRedo, redo()])).toEqual([false, false, false, false]);
  });
});

describe('cheats: false', () => {
  test.each([
    ['a new session', () => hunt({ cheats: false })],
    ['a resumed one', () => reopen(hunt(), { cheats: false })],
    ["a player's part", () => hunt({ cheats: false }).player(0)],
  ])('%s neither offers a cheat nor plays it', (_, open) => {
    const { get, dispatch } = open();
    expect(get().legal).toEqual(wumpus.commands.filter(({ type }) => type !== 'map'));
    expect(errorOf(() => dispatch({ type: 'map' })).code).toBe('invalid-command');
    expect(get().seq).toBe(0);
  });

  test('anything but true or false is refused', () => {
    expect(errorOf(() => hunt({ cheats: 'no' })).message).toBe('cheats is true or false, not "no"');
  });
});

describe('meta', () => {
  test('is copied into the header and the entry, and is there again on reopening', () => {
    const meta = { at: 5 };
    const session = hunt({ meta: { name: 'Hecate' } });
    session.dispatch(east, { meta });
    session.dispatch(east);
    meta.at = 6;
    const { header, entries } = reopen(session).log();
    expect([header.meta, ...entries.map((entry) => entry.meta)]).toEqual([
      { name: 'Hecate' },
      undefined,
      { at: 5 },
      undefined,
    ]);
  });

  test('that a log could not hold is refused, and nothing is played', () => {
    const session = hunt();
    expect(errorOf(() => session.dispatch(east, { meta: 1n })).code).toBe('invalid-argument');
    expect(session.get().seq).toBe(0);
  });
});

describe('the header', () => {
  const map = { type: 'map' };
  const fair = { undo: false, cheats: false };

  test('records each false, and nothing else', () => {
    const recorded = (settings) => (({ undo, cheats }) => ({ undo, cheats }))(hunt(settings).log().header);
    expect([fair, { undo: false }, { undo: true, cheats: true }, {}].map(recorded)).toEqual([
      fair,
      { undo: false },
      {},
      {},
    ]);
  });

  test('binds a resumed game', () => {
    const begun = hunt(fair);
    begun.dispatch(east);
    const session = reopen(begun);
    expect([session.undoable, session.undo(), session.get().canUndo]).toEqual([false, false, false]);
    expect(session.get().legal).not.toContainEqual(map);
    expect(errorOf(() => session.dispatch(map)).code).toBe('invalid-command');
  });

  test.each(['undo', 'cheats'])('with %s: false refuses a session that asks for more', (name) => {
    expect(errorOf(() => reopen(hunt(fair), { [name]: true })).message).toContain(`begun with ${name}: false`);
  });

  test('is not changed by a session that asks for less', () => {
    const strict = reopen(hunt(), fair);
    strict.dispatch(east);
    const session = reopen(strict);
    expect([strict.undo(), session.undo(), session.dispatch(map).length > 0]).toEqual([false, true, true]);
  });

  test.each([
    ['undo', (session) => session.rewind(0), 'entry 1 is a rewind, but the header has undo: false'],
    ['cheats', (session) => session.dispatch(map), 'entry 1 is the cheat "map", but the header has cheats: false'],
  ])('with %s: false does not verify if the log breaks it', (name, act, message) => {
    const session = hunt();
    act(session);
    const log = session.log();
    log.header[name] = false;
    expect(verifyLog(wumpus, log)).toEqual({ ok: false, seq: 1, reason: 'entry', message });
    expect(errorOf(() => resumeSession(wumpus, log)).code).toBe('unverified-log');
  });
});
