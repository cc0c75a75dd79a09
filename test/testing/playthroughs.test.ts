import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventsOf, replay, verifyLog } from '../../src';
import { cauldron, createAdventure, macbeth } from '../../src/cauldron';
import { cauldronChecks, playthroughs, wumpusChecks } from '../../src/testing';
import { wumpus } from '../../src/wumpus';
import { counter } from '../counter';
import { pig } from '../pig';

const wins = (games) => games.filter(({ state }) => state.status === 'won').length;
const shrunk = (games, holds) => fc.check(fc.property(games, holds)).counterexample[0];

test.each([wumpus, cauldron, pig])('the steps, state and log of a game of $name tell one story', (game) => {
  for (const { steps, state, log } of fc.sample(playthroughs(game), 10)) {
    expect(Object.keys(steps[0])).toEqual(['events', 'after']);
    expect(steps.slice(1).map(({ before }) => before)).toEqual(steps.slice(0, -1).map(({ after }) => after));
    expect(log.entries.map(({ command, events }) => [command, events])).toEqual(
      steps.map(({ command, events }) => [command, events]),
    );
    expect([steps.at(-1).after, replay(game, eventsOf(log))]).toEqual([state, state]);
    expect(verifyLog(game, log)).toMatchObject({ ok: true, state });
  }
});

test('hunts go deep: small dense caves, both kinds of edge, long games, wins and losses', () => {
  const hunts = fc.sample(playthroughs(wumpus, wumpusChecks), 200);
  const count = (test) => hunts.filter(({ state }) => test(state)).length;
  for (const edges of ['wrap', 'walls']) expect(count(({ cave }) => cave.edges === edges)).toBeGreaterThan(50);
  expect(count(({ cave, pits, bats }) => pits.length + bats.length >= (cave.width * cave.height) / 4)).toBeGreaterThan(
    50,
  );
  expect(count(({ cave }) => cave.width === 8)).toBeGreaterThan(5);
  expect(count(({ turn }) => turn >= 30)).toBeGreaterThan(20);
  for (const end of ['won', 'lost']) expect(count(({ status }) => status === end)).toBeGreaterThan(20);
});

test('the Cauldron is won amid noise: every command is tried, some after the end', () => {
  const errands = fc.sample(playthroughs(cauldron, cauldronChecks), 40);
  const steps = errands.flatMap((errand) => errand.steps.slice(1));
  expect(wins(errands)).toBeGreaterThan(10);
  expect(new Set(steps.map(({ command }) => command)).size).toBe(cauldron.commands.length);
  expect(steps.filter(({ before }) => before.status === 'won').length).toBeGreaterThan(5);
});

test('a game that the kit has never heard of is sometimes won, and often once it is given progress', () => {
  const stranger = createAdventure({ ...macbeth, name: 'stranger' });
  expect(wins(fc.sample(playthroughs(stranger), 150))).toBeGreaterThan(0);
  expect(wins(fc.sample(playthroughs(stranger, { progress: cauldronChecks.progress }), 30))).toBeGreaterThan(8);
});

test('generated dice get past long odds', () => {
  // Fair dice would get this far, about 75 rolls with no one among them, once in a million games.
  const games = fc.sample(playthroughs(pig, { options: fc.constant({ target: 300 }) }), 100);
  expect(wins(games)).toBeGreaterThan(0);
});

test('a game that never ends stops at maxCommands', () => {
  const lengths = (settings) => fc.sample(playthroughs(counter(), settings), 3).map(({ steps }) => steps.length - 1);
  expect([lengths(), lengths({ maxCommands: 7 })]).toEqual([
    [200, 200, 200],
    [7, 7, 7],
  ]);
});

test('a seed gives the same games again', () => {
  const sample = (seed) => fc.sample(playthroughs(wumpus), { seed, numRuns: 5 });
  expect(sample(1)).toEqual(sample(1));
  expect(sample(1)).not.toEqual(sample(2));
});

test('a command keeps its own rolls when others are removed', () => {
  const lottery = counter({ decide: (_, __, dice) => [{ type: 'ticked', ticket: dice(1e9) }] });
  const games = playthroughs(lottery, { maxCommands: 30 });
  const tickets = ({ steps }) => steps.slice(1).map(({ events }) => events[0].ticket);
  const [first] = fc.sample(games, 1).map(tickets);
  const lucky = [first[7], first[22]];
  expect(tickets(shrunk(games, (game) => !lucky.every((ticket) => tickets(game).includes(ticket))))).toEqual(lucky);
});

test('rolls shrink to the lowest that fail', () => {
  const { log } = shrunk(playthroughs(pig), ({ steps }) => steps.every(({ events }) => !(events[0].face >= 4)));
  expect(log.entries.slice(1)).toMatchObject([{ rolls: [3] }]);
});

test('a walk in a circle is cut out, and several drops become one', () => {
  const stranger = createAdventure({ ...macbeth, name: 'stranger' });
  const areTwoOnOneFloor = ({ items }) => items.wing === 6 && items.leg === 6;
  const { steps } = shrunk(playthroughs(stranger), ({ steps }) => !steps.some(({ after }) => areTwoOnOneFloor(after)));
  // Five moves, two takes and `drop all`.
  expect(steps.length - 1).toBe(8);
});

test('it combines with other arbitraries, and fast-check prints it as a transcript', () => {
  const property = fc.property(playthroughs(pig), fc.nat(9), ({ state }, extra) => state.total + extra < 1);
  expect(() => fc.assert(property)).toThrow(/Counterexample: \[\noptions: {}\n {2}0 {2}\(opening\): began\n/);
});

test('if the rules throw, so does it', () => {
  const game = counter({ decide: () => JSON.parse('{') });
  expect(() => fc.sample(playthroughs(game), 1)).toThrow(SyntaxError);
});
