import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { defineGame, scripted, verifyLog } from '../../src';
import { cauldron, score } from '../../src/cauldron';
import { cauldronChecks, checkGame, wumpusChecks } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { withFootprints } from '../../src/wumpus/footprints';
import { errorOf } from '../error-of';
import { buggyCauldron, buggyWumpus, changing, upon } from './variants';

const without = (type) => changing(type, () => []);
const otherBat = ({ bats }, from) => bats.find((bat) => bat !== from);
const sharedRoost = changing('batRoosted', (event, state) => ({
  ...event,
  to: event.to === 1 ? (otherBat(state, event.from) ?? 1) : event.to,
}));

const wumpusBugs = [
  ['bats never share a room', sharedRoost],
  ['no bat is lost or gained', upon('dropped', (state) => state.bats.pop())],
  ['pits never move', upon('wumpusWoke', (state) => state.pits.reverse())],
  ['everything is in a room of the cave', changing('batRoosted', (event) => ({ ...event, to: event.to - 1 }))],
  [
    'the Wumpus never falls',
    upon('wumpusMoved', (state) => {
      if (state.pits.includes(state.wumpus)) state.status = 'won';
    }),
  ],
  [
    'the Wumpus is never lifted',
    upon('moved', (state) => {
      if (state.bats.includes(state.wumpus)) state.wumpus = (state.wumpus % 9) + 1;
    }),
  ],
  [
    'the Wumpus moves only after a miss, by one room at most',
    changing('wumpusMoved', (event) => ({ ...event, to: 1 })),
  ],
  ['the Wumpus moves only after a miss, by one room at most', upon('won', (state) => (state.wumpus = state.player))],
  ['a living player shares a room with no hazard', without('batRoosted')],
  ['arrows fall by one a shot', changing('arrowLoosed', (event, { arrows }) => ({ ...event, arrowsLeft: arrows }))],
  ['arrows fall by one a shot', upon('snatched', (state) => state.arrows++)],
  ['senses are true', without('sensed')],
  ...['flutter', 'stench', 'draft'].map((sense) => [
    'senses are true',
    changing('sensed', (event) => ({ ...event, [sense]: false })),
  ]),
  ['footprints are true', changing('entered', (event) => ({ ...event, footprints: false }))],
  ['footprints are true', upon('wumpusWoke', (state) => (state.footprints = withFootprints(state.footprints, 1)))],
  ['footprints are true', without('entered')],
  ['the hunt is won exactly when an arrow hits', without('won')],
  [
    'the hunt is lost exactly when the player is eaten, falls or has no arrow left',
    changing('lost', (event) => (event.cause === 'arrows' ? [] : event)),
  ],
];

const cauldronBugs = [
  ['the score is rooms plus deposits', changing('scoreTold', (event) => ({ ...event, score: 1 }))],
  ['the score is rooms plus deposits', upon('taken', (state) => (state.goal = 2))],
  ['the score never passes 15', changing('entered', (event) => ({ ...event, firstVisit: true }))],
  ['the rooms visited are those that the player has stood in', upon('taken', (state) => state.visited.shift())],
  ['each item is in exactly one place', upon('dropped', (state, { item }) => delete state.items[item])],
  ['each item is in exactly one place', changing('inventoryListed', (event) => ({ ...event, items: ['eye'] }))],
  ['each item is in exactly one place', changing('entered', (event) => ({ ...event, items: [] }))],
  [
    'an item moves only between the floor and the hands of the player',
    changing('dropped', (event) => ({ ...event, room: 1 })),
  ],
  ['the game is won exactly when all five lie in room 1', without('won')],
  ['the game is won exactly when all five lie in room 1', upon('dropped', (state) => (state.status = 'won'))],
  ['every win scores 15', changing('entered', (event) => ({ ...event, firstVisit: false }))],
];

describe.each([
  { name: 'wumpusChecks', checks: wumpusChecks, plant: buggyWumpus, bugs: wumpusBugs },
  { name: 'cauldronChecks', checks: cauldronChecks, plant: buggyCauldron, bugs: cauldronBugs },
])('$name', ({ checks, plant, bugs }) => {
  test('passes the copy of the game that bugs are planted in', () => {
    expect(checkGame(plant({}), { ...checks, reaches: {}, numRuns: 20 }).games).toBe(20);
  });

  test('has a planted bug for each of its invariants', () => {
    expect(new Set(bugs.map(([claim]) => claim))).toEqual(new Set(Object.keys(checks.invariants)));
  });

  test.each(bugs)('catches bug %#, which breaks "%s"', (claim, bug) => {
    const settings = { ...checks, invariants: { [claim]: checks.invariants[claim] } };
    expect(errorOf(() => checkGame(plant(bug), settings))).toMatchObject({ code: 'check-failed', claim });
  });
});

test('wumpusChecks passes a hunt with a new command, event and field, and still catches a bug in its shots', () => {
  const { decide, schemas, state } = wumpus.rules;
  const whittler = (arrowsLost) =>
    defineGame({
      ...wumpus.rules,
      name: 'whittler',
      commands: [...wumpus.commands, { type: 'whittle' }],
      schemas: { ...schemas, event: v.any() },
      state: {
        initial: (first) => ({ ...state.initial(first), whittled: 0 }),
        evolve(hunt, event) {
          if (event.type === 'whittled') return void [hunt.arrows++, hunt.whittled++];
          state.evolve(hunt, event);
          if (event.type === 'arrowLoosed' && hunt.arrows > 5) hunt.arrows -= arrowsLost;
        },
      },
      view: undefined,
      recap: undefined,
      format: undefined,
      narrate: undefined,
      decide: (hunt, command, dice) =>
        command.type === 'whittle' ? [{ type: 'whittled' }] : decide(hunt, command, dice),
    });
  const settings = { ...wumpusChecks, reaches: { whittles: ({ after }) => after.whittled > 0 }, numRuns: 30 };
  expect(checkGame(whittler(0), settings).games).toBe(30);
  expect(errorOf(() => checkGame(whittler(1), settings)).claim).toBe('arrows fall by one a shot');
});

test('a counterexample has rolls and no seed, so it shows when the bug has been fixed', () => {
  const buggy = buggyWumpus(sharedRoost);
  const { log } = errorOf(() => checkGame(buggy, wumpusChecks));
  expect(log.header).not.toHaveProperty('seed');
  expect(verifyLog(buggy, log).ok).toBe(true);
  expect(verifyLog(wumpus, log)).toMatchObject({ ok: false, seq: 1, reason: 'events' });

  const [opening, { command, rolls }] = log.entries;
  const { state } = wumpus.start(scripted(opening.rolls), log.header.options);
  const { bats } = wumpus.reduce(state, command, scripted(rolls)).state;
  expect(new Set(bats).size).toBe(bats.length);
});

describe.each([1, 2, 3, 4, 5])('on seed %i', (seed) => {
  test('"the Wumpus is never over a pit" is refuted in one command', () => {
    const invariants = { 'never over a pit': ({ after }) => !after.pits.includes(after.wumpus) };
    const { log } = errorOf(() => checkGame(wumpus, { invariants, seed }));
    const { state } = verifyLog(wumpus, log);
    expect(state.pits).toContain(state.wumpus);
    expect(log.entries).toHaveLength(2);
  });

  test('"the score stays under 15" is refuted within one command of the shortest, which has 19', () => {
    const invariants = { 'under 15': ({ after }) => score(after) < 15 };
    const { log } = errorOf(() => checkGame(cauldron, { progress: cauldronChecks.progress, invariants, seed }));
    expect(score(verifyLog(cauldron, log).state)).toBe(15);
    expect(log.entries.length - 1).toBeLessThanOrEqual(20);
  });
});
