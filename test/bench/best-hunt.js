// Compares the hunter's chance of winning with the best that any player can have, in three small caves. Both are exact:
// the first is summed over every deal and every roll. Run on the built package: node test/bench/best-hunt.js
import assert from 'node:assert/strict';
import { hunter } from '../../dist/agents.js';
import { openings, outcomes, project, redact, solveGame } from '../../dist/index.js';
import { wumpus } from '../../dist/wumpus.js';

// A cave with a bat takes minutes, so there are none.
const caves = [
  { width: 3, height: 3, edges: 'walls', pits: 1, bats: 0, arrows: 2 },
  { width: 3, height: 3, edges: 'walls', pits: 2, bats: 0, arrows: 1 },
  { width: 3, height: 3, edges: 'wrap', pits: 1, bats: 0, arrows: 1 },
];

/** Returns the hunter's chance over some outcomes, having seen `earlier`. It rolls no dice, and can take over at any point. */
function chanceOver(results, earlier) {
  let chance = 0;
  for (const { probability, state, events } of results) {
    if (state.status === 'won') chance += probability;
    if (state.status !== 'playing') continue;
    const seen = [...earlier, ...redact(wumpus, events)];
    const command = hunter()({ seq: state.turn, view: project(wumpus, seen), events: [] }, () => seen);
    chance += probability * chanceOver(outcomes(wumpus, state, command), seen);
  }
  return chance;
}

const percent = (chance) => `${(100 * chance).toFixed(2)}%`;
for (const options of caves) {
  const { value, exact, states } = solveGame(wumpus, { options });
  const chance = chanceOver(openings(wumpus, options), []);
  assert.ok(exact && chance <= value + 1e-9);
  console.log(JSON.stringify(options));
  console.log(`  best play wins ${percent(value)} (${states} states and beliefs), and the hunter ${percent(chance)}`);
}
