import { describe, expect, test } from 'vitest';
import { createSession, defineGame, formatLog, respond, resumeSession, verifyLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { errorOf } from '../error-of';

const layout = { player: 1, wumpus: 40, pits: [], bats: [2] };
const hunt = (settings) => createSession(wumpus, { seed: 'quiet-seed', options: { layout }, ...settings });
const move = (direction) => ({ type: 'move', direction });
const look = { type: 'look' };

describe('a snapshot', () => {
  test('tells of the last entry, and is the same object until the next', () => {
    const { get, dispatch } = hunt();
    const events = dispatch(move('south'));
    expect(get()).toEqual({
      seq: 1,
      view: expect.objectContaining({ room: 9 }),
      events,
      text: 'You are in room 9.',
      legal: wumpus.commands,
      canUndo: true,
      canRedo: false,
    });
    expect(get()).toBe(get());
  });

  test('holds no secret, nor does what dispatch returns', () => {
    const session = hunt();
    const shown = JSON.stringify([session.get(), session.dispatch(move('east')), session.get(), session]);
    expect(shown).toContain('snatched');
    expect(shown).not.toMatch(/"type":"(caveDealt|batRoosted)"|quiet-seed|"wumpus":\d/);
    expect(JSON.stringify(session.entry(1))).toContain('batRoosted');
  });
});

test('events() gives the public events of the present line of play', () => {
  const session = hunt();
  const opening = session.get().events;
  session.dispatch(move('south'));
  session.undo();
  const flight = session.dispatch(move('east'));
  expect(session.events()).toEqual([...opening, ...flight]);
});

test('refusals and looks are logged, and what is no command is not', () => {
  const session = createSession(cauldron, { seed: 7 });
  const early = session.log();
  session.dispatch(look);
  session.dispatch({ type: 'takeAll' });
  expect(errorOf(() => session.dispatch({ type: 'dance' })).code).toBe('invalid-command');
  expect(session.log().entries.map(({ command }) => command)).toEqual([undefined, look, { type: 'takeAll' }]);
  expect(early).toMatchObject({ header: { game: 'cauldron', seed: '7', options: {} }, entries: { length: 1 } });
});

test("the log keeps none of the caller's objects", () => {
  const [options, command] = [{ layout: structuredClone(layout) }, move('south')];
  const session = hunt({ options });
  session.dispatch(command);
  command.direction = 'north';
  options.layout.bats.push(3);
  expect(verifyLog(wumpus, session.log()).ok).toBe(true);
});

test('a session needs a game and a seed', () => {
  expect(errorOf(() => createSession(wumpus, {})).code).toBe('invalid-seed');
  expect(errorOf(() => createSession('wumpus', { seed: 1 })).code).toBe('invalid-game');
});

test('a setting that is misspelt or misplaced is an error, and allows nothing', () => {
  const log = hunt().log();
  for (const action of [
    () => createSession(wumpus),
    () => createSession(wumpus, { seed: 1, width: 5 }),
    () => createSession(wumpus, { seed: 1, undo: 'false' }),
    () => resumeSession(wumpus, log, { allowUndo: false }),
    () => verifyLog(wumpus, log, 'other-seed'),
    () => verifyLog(wumpus, log, null),
    () => respond(wumpus, 'look'),
  ]) {
    expect(errorOf(action).code).toBe('invalid-argument');
  }
});

test('changing the events that a session gave out does not spoil its log', () => {
  const session = createSession(cauldron, { seed: 1 });
  session.get().events[1].exits.sort();
  session.dispatch(look)[0].key = 1;
  expect(verifyLog(cauldron, session.log()).ok).toBe(true);
});

describe('undo', () => {
  test("of a bat's flight rewinds the dice too", () => {
    const session = hunt();
    const flight = session.dispatch(move('east'));
    expect(session.undo()).toBe(true);
    expect(session.get()).toMatchObject({ seq: 2, events: [], text: '', view: { room: 1 }, canUndo: false });
    session.dispatch(look);
    expect(session.dispatch(move('east'))).toEqual(flight);
  });

  test('passes over what changed nothing, and only adds to the log', () => {
    const session = hunt();
    for (const command of [look, move('south'), move('south'), look, { type: 'map' }]) session.dispatch(command);
    expect([session.undo(), session.undo(), session.undo()]).toEqual([true, true, false]);
    expect(session.log().entries.slice(6)).toEqual([
      { seq: 6, rewind: 2 },
      { seq: 7, rewind: 1 },
    ]);
  });

  test('can be redone by a rewind, but not to an entry that is not there', () => {
    const session = hunt();
    session.dispatch(move('south'));
    session.undo();
    session.rewind(1);
    expect(session.get()).toMatchObject({ view: { room: 9 }, canUndo: true });
    for (const action of [session.rewind, session.entry])
      expect(errorOf(() => action(4)).code).toBe('invalid-argument');
  });

  test('can be forbidden, on resuming too', () => {
    const first = hunt({ undo: false });
    first.dispatch(move('south'));
    for (const session of [first, resumeSession(wumpus, first.log(), { undo: false })]) {
      expect([session.get().canUndo, session.undo(), session.get().seq]).toEqual([false, false, 1]);
      expect(errorOf(() => session.rewind(0)).code).toBe('undo-forbidden');
    }
  });
});

describe('resuming', () => {
  const logWith = (header) => {
    const session = hunt();
    session.dispatch(move('east'));
    const log = structuredClone(session.log());
    return { ...log, header: { ...log.header, ...header } };
  };

  test('verifies the log first', () => {
    const error = errorOf(() => resumeSession(wumpus, logWith({ seed: 'other' })));
    expect(error).toMatchObject({ code: 'unverified-log', message: expect.stringContaining('entry 1, the rolls') });
  });

  test('a log of older rules checks only its form, and keeps its header', () => {
    const [log, newer] = [logWith({ seed: 'other' }), defineGame({ ...wumpus.rules, rulesVersion: 2 })];
    expect(resumeSession(newer, log, { trustOlder: true }).log()).toEqual(log);
    log.entries[1].events[0].room = 'two';
    expect(errorOf(() => resumeSession(newer, log, { trustOlder: true })).code).toBe('invalid-log');
  });

  test('a seedless log needs a seed, and stays seedless', () => {
    const log = logWith({ seed: undefined });
    expect(errorOf(() => resumeSession(wumpus, log)).message).toContain('this log has no seed');
    const session = resumeSession(wumpus, log, { seed: 9 });
    session.dispatch({ type: 'shoot', direction: 'north' });
    expect(formatLog(session.log())).not.toContain('seed');
    expect(verifyLog(wumpus, session.log()).ok).toBe(true);
  });

  test("with another seed than the log's, or as another game, is an error", () => {
    expect(resumeSession(wumpus, logWith({}), { seed: 'quiet-seed' }).get().seq).toBe(1);
    expect(errorOf(() => resumeSession(wumpus, logWith({}), { seed: 9 })).code).toBe('invalid-seed');
    expect(errorOf(() => resumeSession(cauldron, logWith({}))).code).toBe('wrong-game');
  });
});

describe('listeners', () => {
  const listen = (session, then = () => {}) => {
    const heard = [];
    const stop = session.subscribe(({ seq }) => {
      heard.push(seq);
      then(seq);
    });
    return { heard, stop };
  };

  test('are told at once and on each change, until they unsubscribe', () => {
    const session = hunt();
    const { heard, stop } = listen(session);
    session.dispatch(move('south'));
    session.undo();
    stop();
    session.dispatch(look);
    expect(heard).toEqual([0, 1, 2]);
  });

  test('that dispatch leave every listener hearing every entry in order', () => {
    const session = hunt();
    const eager = listen(session, (seq) => seq % 3 !== 1 && session.dispatch(look));
    const other = listen(session);
    expect(session.dispatch(move('south'))[0].type).toBe('moved');
    expect([eager.heard, other.heard]).toEqual([
      [0, 1, 2, 3, 4],
      [1, 2, 3, 4],
    ]);
    expect(verifyLog(wumpus, session.log()).ok).toBe(true);
  });

  test('that throw leave the change standing and the others told', () => {
    const session = hunt();
    listen(session, (seq) => seq === 1 && expect.fail('oops'));
    const other = listen(session);
    expect(() => session.dispatch(move('south'))).toThrow('oops');
    session.dispatch(look);
    expect([other.heard, session.state().player]).toEqual([[0, 1, 2], 9]);
  });

  test('that throw at once are not subscribed', () => {
    const session = hunt();
    expect(() => listen(session, () => expect.fail('oops'))).toThrow('oops');
    expect(() => session.dispatch(look)).not.toThrow();
    expect(errorOf(() => session.subscribe()).code).toBe('invalid-argument');
  });

  test('may come and go while others are being told', () => {
    const session = hunt();
    let late = null;
    listen(session, (seq) => {
      if (seq !== 1) return;
      leaving.stop();
      late = listen(session);
    });
    const leaving = listen(session);
    session.dispatch(look);
    session.dispatch(look);
    expect([leaving.heard, late.heard]).toEqual([[0], [1, 2]]);
  });
});
