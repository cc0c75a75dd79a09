import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventsOf, project, redact } from '../src';
import { cauldron, score } from '../src/cauldron';
import { cauldronChecks, checkGame, playthroughs, wumpusChecks } from '../src/testing';
import { wumpus } from '../src/wumpus';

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
  ['hunter', wumpus, hunter],
  ['adventurer', cauldron, adventurer],
])('what the %s knows is true, and comes from the public events alone', (_, game, truth) => {
  const isTrue = ({ steps, log }) => {
    let view = undefined as unknown;
    for (const { events, after } of steps) {
      view = events.reduce(game.evolveView, view);
      expect(view).toMatchObject(truth(after));
    }
    expect(project(game, redact(game, eventsOf(log)))).toEqual(view);
  };
  fc.assert(fc.property(playthroughs(game), isTrue), { numRuns: 40 });
});

test.each([wumpus, cauldron])('$name reads each command as it writes it', (game) => {
  for (const command of game.commands) expect(game.parse(game.format(command))).toEqual({ ok: true, command });
});
