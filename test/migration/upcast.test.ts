import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  createSession,
  defineGame,
  eventsOf,
  formatLog,
  parseLog,
  replay,
  resumeSession,
  timeline,
  verifyLog,
} from '../../src';
import { counter } from '../counter';
import { errorOf } from '../error-of';
import { golden, linesOf } from '../log/golden';
import { v1, v2, v3, versions } from './purse';

const resumeOwn = (games, log) => resumeSession(games, log, { trustOlder: true });

// Version 1 played 0 to 2. Version 2 played 3, rewound to 1 at 4, and played 5. Version 3 undid that at 6, and played 7.
const text = golden('v1-three-versions.jsonl');
const upTo = (seq) =>
  `${linesOf(text)
    .slice(0, seq + 2)
    .join('\n')}\n`;
const step = (session) => session.dispatch(session.game.commands[0]);

/** A log put together from its stored lines, as a database gives them. */
function rowsOf(text, change = () => {}) {
  const [header, ...entries] = linesOf(text).map((line) => JSON.parse(line));
  change(entries, header);
  return { header, entries };
}

const journeys = {
  'as it is': (log) => log,
  'through JSON': (log) => JSON.parse(JSON.stringify(log)),
  'through structuredClone': structuredClone,
  'from its stored rows': (log) => rowsOf(formatLog(log)),
  'resumed once already': (log, game) => resumeOwn(game, log).log(),
  'written out without formatLog': (log, game) =>
    parseLog(game, [log.header, ...log.entries].map((line) => JSON.stringify(line)).join('\n')).log,
};

test('a game played under three versions in a row keeps its lines and its money, and no edit to it verifies', () => {
  const actions = fc.array(fc.oneof(fc.constant('step'), fc.constant('step'), fc.constant('undo'), fc.nat()), {
    maxLength: 6,
  });
  const stage = fc.tuple(actions, fc.constantFrom(...Object.values(journeys)));
  const reached = { allThree: 0, rewindsAcross: 0 };
  const property = (seed, stages, forgedAt) => {
    let session = createSession(v1, { seed });
    // The model is the cents after each entry.
    const cents = [100 * session.state().total];
    for (const [index, [actions, journey]] of stages.entries()) {
      const [game, before] = [versions[index], formatLog(session.log())];
      session = resumeOwn(game, journey(parseLog(game, before).log, game));
      const first = cents.length;
      for (const action of actions) {
        if (action === 'step') {
          const [{ n, amount = n, tax }] = step(session);
          cents.push(cents.at(-1) + (game === v3 ? amount - tax : 100 * amount));
          continue;
        }
        if (action !== 'undo') session.rewind(action % cents.length);
        else if (!session.undo()) continue;
        const { rewind } = session.entry(cents.length);
        cents.push(cents[rewind]);
        if (index > 0 && rewind < first - 1) reached.rewindsAcross++;
      }
      expect(formatLog(session.log()).startsWith(before)).toBe(true);
    }
    const [log, stored] = [session.log(), formatLog(session.log())];
    const state = { ...session.state(), cents: cents.at(-1) };
    expect([session.state(), replay(v3, eventsOf(log)), verifyLog(versions, log).state]).toEqual([state, state, state]);
    expect(verifyLog(versions, rowsOf(stored)).state).toEqual(state);
    const { at } = timeline(v3, log);
    expect(cents.map((_, seq) => at(seq).state.cents)).toEqual(cents);
    if (log.entries.filter((entry) => entry.rulesVersion).length === 2) reached.allThree++;

    const played = log.entries.filter((entry) => entry.events);
    const { seq } = played[forgedAt % played.length];
    const forged = rowsOf(stored, (entries) => entries[seq].events[0][seq === 0 ? 'start' : 'had']++);
    expect(verifyLog(versions, parseLog(versions, formatLog(forged)).log)).toMatchObject({ seq, reason: 'events' });
  };
  fc.assert(fc.property(fc.nat(), fc.tuple(stage, stage, stage), fc.nat(), property), { numRuns: 150, seed: 1 });
  expect(Math.min(reached.allThree, reached.rewindsAcross)).toBeGreaterThan(50);
});

describe('reading', () => {
  test('is by the newest version, in whatever order they are given', () => {
    for (const games of [
      [v1, v3, v2],
      [v3, v1],
      [v1, v3],
    ])
      expect(parseLog(games, upTo(2)).game).toBe(v3);
  });

  test("gives today's entry, with the stored one beside it", () => {
    const stored = rowsOf(text).entries[1];
    const { n, had } = stored.events[0];
    const { log } = parseLog(v3, text);
    expect(log.entries[1]).toEqual({
      ...stored,
      command: { type: 'dig' },
      events: [{ type: 'found', amount: 100 * n, had: 100 * had, tax: 0 }],
      stored: { command: stored.command, events: stored.events },
    });
    expect(resumeOwn(v3, log).entry(1)).toEqual(stored);
  });

  test.each(Object.entries(journeys))('a log %s is upcast once', (_, journey) => {
    const [log, { state }] = [journey(parseLog(v3, text).log, v3), verifyLog(versions, rowsOf(text))];
    expect([resumeOwn(v3, log).state(), timeline(v3, log).at(7).state, verifyLog(versions, log).state]).toEqual([
      state,
      state,
      state,
    ]);
    expect(formatLog(log)).toBe(text);
  });

  test('starts from the stored line when another version has read the log before', () => {
    const { log } = parseLog(v2, upTo(2));
    expect(resumeOwn(v3, structuredClone(log)).state()).toEqual(resumeOwn(v3, rowsOf(upTo(2))).state());
    expect(resumeOwn(v1, log).state()).toEqual(verifyLog(v1, rowsOf(upTo(2))).state);
  });

  test.each([
    ['is missing', undefined, 'invalid-log', /entry 1: .*"roll".* needs an upcast/],
    [
      'leaves an event as it was',
      ({ events }) => ({ command: { type: 'dig' }, events }),
      'invalid-log',
      /bad event "rolled"/,
    ],
    ['throws', () => expect.fail('oops'), 'invalid-log', /entry 0: upcast threw: .*oops/],
    ['returns nothing', () => {}, 'invalid-game', /upcast must return/],
  ])('fails, and says why, if upcast %s', (_, upcast, code, cause) => {
    const game = defineGame({ ...v2.rules, upcast });
    for (const open of [() => parseLog(game, upTo(2)), () => resumeOwn(game, rowsOf(upTo(2)))]) {
      expect(errorOf(open)).toMatchObject({ code, message: expect.stringMatching(cause) });
    }
  });
});

describe("an old event goes through today's schema", () => {
  const began = v.object({ type: v.literal('began') });
  const stored = { type: 'ticked', by: 2, cards: [{ rank: 1, suit: 'x' }] };
  const old = counter({ decide: () => [stored] });
  const session = createSession(old, { seed: 1 });
  step(session);
  const ticked = (fields) => v.object({ type: v.literal('ticked'), ...fields });
  const changing = (change) => v.pipe(ticked({ by: v.number() }), v.transform(change));

  test.each([
    ['a new name', changing(({ by }) => ({ type: 'stepped', by })), { type: 'stepped', by: 2, cards: stored.cards }],
    ['a renamed field', changing(({ type, by }) => ({ type, size: by })), { type: 'ticked', size: 2 }],
    ['a default', ticked({ bonus: v.optional(v.number(), 0) }), { ...stored, bonus: 0 }],
    ['undeclared fields', ticked({ cards: v.array(v.object({ rank: v.number() })) }), stored],
  ])('with %s', (_, schema, expected) => {
    const game = counter({ rulesVersion: 2, schemas: { event: v.union([began, schema]) } });
    expect(eventsOf(parseLog(game, formatLog(session.log())).log)[1]).toEqual(expected);
    expect(resumeOwn(game, session.log()).get().events).toEqual([expected]);
  });

  test('but an event of the present rules is read, and verified, exactly as it was played', () => {
    const game = counter({
      schemas: { event: v.union([began, changing(({ type, by }) => ({ type, by: 2 * by }))]) },
      decide: old.rules.decide,
    });
    const saved = formatLog(session.log());
    expect(eventsOf(parseLog(game, saved).log)[1]).toEqual(stored);
    expect(verifyLog(game, parseLog(game, saved).log).ok).toBe(true);
    expect(verifyLog(game, parseLog(game, saved.replace('"by"', '"extra":1,"by"')).log).reason).toBe('events');
  });
});

describe('the version of an entry', () => {
  test('is recorded by the first new entry, a rewind included, and by no other', () => {
    let session = createSession(v1, { seed: 'purse' });
    const stages = [
      [step, step],
      [step, ({ rewind }) => rewind(1), step],
      [({ undo }) => undo(), step],
    ];
    for (const [index, actions] of stages.entries()) {
      for (const action of actions) {
        session = resumeOwn(versions[index], session.log());
        action(session);
      }
    }
    expect(formatLog(session.log())).toBe(text);
    expect(
      session.log().entries.flatMap(({ seq, rulesVersion }) => (rulesVersion ? [[seq, rulesVersion]] : [])),
    ).toEqual([
      [3, 2],
      [6, 3],
    ]);
  });

  test.each([
    ['goes down', 7, 2],
    ['is repeated', 5, 2],
    ['is on the opening', 0, 2],
    ['is no whole number', 3, 1.5],
    ['is text', 3, '2'],
    ['is null', 3, null],
  ])('is refused if it %s', (_, seq, rulesVersion) => {
    const log = rowsOf(text, (entries) => Object.assign(entries[seq], { rulesVersion }));
    expect(verifyLog(versions, log)).toMatchObject({ ok: false, seq, reason: 'entry' });
    expect(errorOf(() => parseLog(versions, formatLog(log)))).toMatchObject({ code: 'invalid-log', line: seq + 2 });
    expect(errorOf(() => resumeOwn(versions, log)).code).toBe('unverified-log');
  });

  test.each([
    ['the header', 0, (_, header) => (header.rulesVersion = 99)],
    ['a command', 7, (entries) => (entries[7].rulesVersion = 99)],
    ['a rewind', 6, (entries) => (entries[6].rulesVersion = 99)],
  ])('is refused in %s if it is from the future', (_, seq, change) => {
    const log = rowsOf(text, change);
    for (const games of [versions, v3]) {
      expect(verifyLog(games, log)).toMatchObject({ seq, reason: 'rules-version', expected: 3, stored: 99 });
      for (const open of [
        () => parseLog(games, formatLog(log)),
        () => resumeOwn(games, log),
        () => timeline(v3, log),
      ]) {
        expect(errorOf(open).code).toBe('newer-format');
      }
    }
  });

  test('cannot be moved, so that other rules judge an entry', () => {
    expect(
      verifyLog(
        versions,
        rowsOf(text, (entries) => delete entries[6].rulesVersion),
      ),
    ).toMatchObject({ ok: false, seq: 7 });
    expect(
      verifyLog(
        versions,
        rowsOf(text, (entries) => {
          entries[3].rulesVersion = 3;
          delete entries[6].rulesVersion;
        }),
      ),
    ).toMatchObject({ ok: false, seq: 3 });
  });
});

describe('verifying', () => {
  test("gives the newest version's state and commands", () => {
    expect(verifyLog([v3, v1, v2], rowsOf(text))).toEqual({
      ok: true,
      state: resumeOwn(v3, rowsOf(text)).state(),
      rewinds: 2,
      commands: { dig: 5 },
      cheats: [],
    });
  });

  test('needs every version that played, and a session says if it lacked one', () => {
    const log = rowsOf(text);
    expect(verifyLog(v3, log)).toMatchObject({ seq: 0, reason: 'rules-version', stored: 1 });
    expect(verifyLog([v1, v3], log)).toMatchObject({ seq: 3, reason: 'rules-version', stored: 2 });
    expect([v3, [v1, v3], versions].map((games) => resumeOwn(games, log).verified)).toEqual([false, false, true]);
    expect(createSession(v3, { seed: 1 }).verified).toBe(true);
  });

  test.each([
    ['removes or renames it', ['roll'], [], ['roll']],
    ['lists it only later', [], ['dig'], []],
  ])('judges a cheat by the version that played it, if the next one %s', (_, before, after, cheats) => {
    const games = [defineGame({ ...v1.rules, cheats: before }), defineGame({ ...v2.rules, cheats: after })];
    expect(verifyLog(games, parseLog(games, upTo(2)).log).cheats).toEqual(cheats);
  });

  test('gives a verdict on old entries that the newest rules cannot apply', () => {
    const game = defineGame({ ...v2.rules, state: { ...v2.rules.state, evolve: (state) => void state.purse.coins++ } });
    expect(verifyLog(game, rowsOf(upTo(2))).reason).toBe('rules-version');
    expect(errorOf(() => resumeOwn(game, rowsOf(upTo(2)))).code).toBe('invalid-log');
  });

  test('still finds a forgery among the entries that it can check', () => {
    const log = rowsOf(text, (entries) => (entries[7].events[0].tax = 0));
    expect(verifyLog(v3, log)).toMatchObject({ seq: 7, reason: 'events' });
    expect(errorOf(() => resumeOwn(v3, log)).code).toBe('unverified-log');
  });

  test("is not dodged by lowering the header's version", () => {
    const log = structuredClone(createSession(v3, { seed: 1 }).log());
    log.header.rulesVersion = 2;
    log.entries[0].events[0].start = 1e6;
    for (const games of [v3, [v1, v3], versions]) {
      expect(errorOf(() => resumeSession(games, log)).code).toBe('unverified-log');
    }
    expect(errorOf(() => resumeSession(v3, log)).message).toContain('trustOlder');
    expect([verifyLog(v3, log).ok, verifyLog(versions, log).ok, resumeOwn(v3, log).verified]).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('checks what was stored, even if upcast would hide the edit', () => {
    const laundering = defineGame({ ...v2.rules, upcast: () => parseLog(v2, upTo(0)).log.entries[0] });
    const { log } = parseLog(laundering, formatLog(rowsOf(upTo(0), (entries) => (entries[0].events[0].start = 1e6))));
    expect(eventsOf(log)).toEqual(eventsOf(rowsOf(upTo(0))));
    expect(verifyLog([v1, laundering], log)).toMatchObject({ seq: 0, reason: 'events' });
  });

  test.each([1, 7])('finds forged events beside an honest stored form, in entry %i', (seq) => {
    const { log } = parseLog(v3, text);
    const { command, events } = rowsOf(text).entries[seq];
    Object.assign(log.entries[seq], {
      events: [{ ...log.entries[seq].events[0], amount: 1e6 }],
      stored: { command, events },
    });
    expect(verifyLog(versions, log)).toMatchObject({ seq, reason: 'entry' });
    expect(errorOf(() => journeys['written out without formatLog'](log, v3)).line).toBe(seq + 2);
    expect(resumeOwn(v3, log).log()).toEqual(parseLog(v3, text).log);
  });

  test('holds the options that are demanded to the version that played the opening', () => {
    const withOptions = defineGame({ ...v3.rules, schemas: { ...v3.rules.schemas, options: v.object({}) } });
    expect(verifyLog([v1, v2, withOptions], rowsOf(text), { options: {} }).ok).toBe(true);
    expect(verifyLog([v1, v2, withOptions], rowsOf(text), { options: { hard: true } }).reason).toBe('options');
  });
});

test('an old opening must keep an event that begins the game, but any other entry may be emptied', () => {
  const dropping = (type) => {
    const upcast = ({ events }) => ({ events: events.filter((event) => event.type !== type) });
    return defineGame({ ...v1.rules, rulesVersion: 2, upcast });
  };
  const refusal = { type: 'refused', reason: 'game-over' };
  const refusing = rowsOf(upTo(0), (entries) => entries[0].events.push(refusal));
  for (const open of [() => parseLog(dropping('began'), upTo(1)), () => resumeOwn(dropping('began'), refusing)]) {
    expect(errorOf(open)).toMatchObject({
      code: 'invalid-log',
      message: expect.stringContaining('the opening has no'),
    });
  }
  expect(resumeOwn(dropping('rolled'), refusing).state().turn).toBe(0);
  expect(parseLog(dropping('rolled'), upTo(1)).log.entries[1]).toMatchObject({ command: { type: 'roll' }, events: [] });
});
