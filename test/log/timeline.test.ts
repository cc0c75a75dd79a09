import { expect, test, vi } from 'vitest';
import { createSession, eventsOf, parseLog, project, redact, replay, timeline } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { golden } from './golden';

test.each([wumpus, cauldron])('a $name timeline agrees with replay at every entry, in any order', (game) => {
  const { log } = parseLog(game, golden(`v1-${game.name}.jsonl`));
  const { at } = timeline(game, log);
  for (const { seq, events: all = [] } of [...log.entries].reverse()) {
    const events = redact(game, all);
    expect(at(seq)).toEqual({
      state: replay(game, eventsOf(log, seq)),
      view: project(game, eventsOf(log, seq)),
      events,
      text: events.map(game.narrate).filter(Boolean).join('\n'),
    });
  }
});

test('what it returns is frozen, and the log is neither frozen nor shared', () => {
  const { log } = parseLog(wumpus, golden('v1-wumpus.jsonl'));
  const { at } = timeline(wumpus, log);
  const { state, view, events } = at(1);
  expect([state.bats, view.cave, events[0], log.entries[1].events[0]].map(Object.isFrozen)).toEqual([
    true,
    true,
    true,
    false,
  ]);
  log.entries[1].events.length = 0;
  expect(at(1).events).toEqual(events);
});

test('it names an entry that is not there, a misshapen one, and a log of another game', () => {
  const log = createSession(wumpus, { seed: 1 }).log();
  expect(errorOf(() => timeline(wumpus, log).at(1)).code).toBe('invalid-argument');
  expect(errorOf(() => timeline(wumpus, { ...log, entries: [...log.entries, { seq: 1, rewind: 1 }] })).code).toBe(
    'invalid-log',
  );
  expect(errorOf(() => timeline(cauldron, log)).code).toBe('wrong-game');
});

test('a jump applies fewer than 128 entries, and a sweep applies each once, however play branched', () => {
  const evolve = vi.fn((state, event) => void (event.type === 'ticked' && state.turn++));
  const game = counter({ state: { initial: () => ({ turn: 0, status: 'playing' }), evolve, shallow: true } });
  const session = createSession(game, { seed: 1 });
  const turns = [0];
  for (let seq = 1; seq <= 3000; seq++) {
    if (seq % 700 === 0) session.rewind(seq - 333);
    else session.dispatch({ type: 'tick' });
    turns.push(session.state().turn);
  }
  const { at } = timeline(game, session.log());
  for (let i = 1; i < 40; i++) {
    evolve.mockClear();
    const seq = (i * 1237) % 3000;
    expect([at(seq).state.turn, evolve.mock.calls.length < 128]).toEqual([turns[seq], true]);
  }
  evolve.mockClear();
  expect(turns.map((_, seq) => at(seq).state.turn)).toEqual(turns);
  expect(evolve.mock.calls.length).toBeLessThan(3000 + 5 * 128);
});

test('its text has a line for each public event that has something to say', () => {
  const events = ['one', '', 'two'].map((words) => ({ type: 'ticked', words }));
  const game = counter({ decide: () => events, narrate: ({ words = '' }) => words });
  const session = createSession(game, { seed: 1 });
  session.dispatch({ type: 'tick' });
  expect(timeline(game, session.log()).at(1).text).toBe('one\ntwo');
});

test('it checks every entry against the game, though it has no text to go by', () => {
  const session = createSession(counter(), { seed: 1 });
  session.dispatch({ type: 'tick' });
  const log = structuredClone(session.log());
  log.entries[1].events[0].type = 'tocked';
  expect(errorOf(() => timeline(counter(), log)).message).toMatch(/^entry 1: bad event "tocked"/);
});
