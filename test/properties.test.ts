import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventsOf, project, redact } from '../src';
import { cauldron, score } from '../src/cauldron';
import { cauldronChecks, checkGame, playthroughs, wumpusChecks } from '../src/testing';
import { neighbour, wumpus } from '../src/wumpus';

const isOverPit = ({ pits, wumpus }) => pits.includes(wumpus);

// The three headline properties. Each also checks that the games reached its case, or it could pass untested.

test('bats never share a room', () => {
  let flights = 0;
  fc.assert(
    fc.property(playthroughs(wumpus, wumpusChecks), ({ steps }) => {
      for (const { events, after } of steps) {
        expect(new Set(after.bats).size).toBe(after.bats.length);
        if (after.bats.length > 1 && events.some(({ type }) => type === 'batRoosted')) flights++;
      }
    }),
  );
  expect(flights).toBeGreaterThan(10);
});

test('the Wumpus never falls', () => {
  let stepsOverPit = 0;
  fc.assert(
    fc.property(playthroughs(wumpus, wumpusChecks), ({ steps }) => {
      for (const { before, command, after } of steps) {
        if (before?.status !== 'playing' || ![before, after].some(isOverPit)) continue;
        stepsOverPit++;
        const isShot = command.type === 'shoot';
        const isHit = isShot && neighbour(before.cave, before.player, command.direction) === before.wumpus;
        // Over a pit, it still dies only by an arrow, and stays put unless a shot wakes it.
        expect(after.status === 'won').toBe(isHit);
        if (!isShot) expect(after.wumpus).toBe(before.wumpus);
      }
    }),
  );
  expect(stepsOverPit).toBeGreaterThan(10);
});

test('the score never passes 15', () => {
  let best = 0;
  fc.assert(
    fc.property(playthroughs(cauldron, cauldronChecks), ({ steps }) => {
      best = Math.max(best, ...steps.map(({ after }) => score(after)));
      return steps.every(({ after }) => score(after) <= 15);
    }),
    { numRuns: 20 },
  );
  expect(best).toBe(15);
});

test.each([
  ['Hunt the Wumpus', wumpus, wumpusChecks],
  ['the Cauldron', cauldron, cauldronChecks],
])('%s keeps the laws and its invariants, in games that reach each rare case', (_, game, checks) => {
  const { reached } = checkGame(game, checks);
  expect(Math.min(...Object.values(reached))).toBeGreaterThan(2);
});

const hunter = ({ player, arrows, turn, status }) => ({ room: player, arrows, turn, status });
const adventurer = (state) => ({ room: state.room, score: score(state), turn: state.turn, status: state.status });

test.each([
  ['hunter', wumpus, wumpusChecks, hunter],
  ['adventurer', cauldron, cauldronChecks, adventurer],
])('what the %s knows is true, and comes from the public events alone', (_, game, checks, truth) => {
  const isTrue = ({ steps, log }) => {
    let view = undefined as unknown;
    for (const { events, after } of steps) {
      view = events.reduce(game.evolveView, view);
      expect(view).toMatchObject(truth(after));
    }
    expect(project(game, redact(game, eventsOf(log)))).toEqual(view);
  };
  fc.assert(fc.property(playthroughs(game, checks), isTrue), { numRuns: 40 });
});

test.each([wumpus, cauldron])('$name reads each command as it writes it', (game) => {
  for (const command of game.commands) expect(game.parse(game.format(command))).toEqual({ ok: true, command });
});
