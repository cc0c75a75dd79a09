// Shows that ten times the line costs about ten times the time. Run `node test/bench/lines.js` on the built package.

import { cauldron } from '../../dist/cauldron.js';
import { createSession, respond } from '../../dist/index.js';
import { wumpus } from '../../dist/wumpus.js';

/** A game, a line that comes first, and the start and the repeated part of the line that is timed. */
const cases = {
  'a list of items': [cauldron, 'south. take wing', 'drop ', 'wing,'],
  'a chain': [cauldron, 'look', '', 'look. '],
  'a chain in the hunt': [wumpus, 'look', '', 'look, '],
  speech: [cauldron, 'look', 'say ', 'a, '],
  'a list of shots': [wumpus, 'look', 'shoot ', 'n,'],
  'a list of answers': [wumpus, 'shoot', '', 'n,'],
};

/** Returns the CPU time of one line of this length, in milliseconds. */
function time([game, first, start, part], length, runs) {
  const line = start + part.repeat(length / part.length);
  const sessions = Array.from({ length: runs }, () => createSession(game, { seed: 1 }));
  for (const session of sessions) respond(session, first);
  const before = process.cpuUsage();
  for (const session of sessions) respond(session, line);
  return process.cpuUsage(before).user / 1000 / runs;
}

const rows = Object.entries(cases).map(([line, details]) => {
  const [, short, long] = [time(details, 900, 30), time(details, 900, 30), time(details, 9000, 5)];
  if (long > 20 * short) process.exitCode = 1;
  return { line, '900 characters': short.toFixed(1), '9,000': long.toFixed(1), ratio: (long / short).toFixed(1) };
});
console.table(rows);
