// Measures how surely two false claims are refuted, and how short the games come out, with the built package.
// node test/bench/refute.js [seeds]
import { cauldron, score } from '../../dist/cauldron.js';
import { cauldronChecks, checkGame, wumpusChecks } from '../../dist/testing.js';
import { wumpus } from '../../dist/wumpus.js';

const seeds = Number(process.argv[2] ?? 200);

for (const [game, { options, progress }, claim, holds] of [
  [wumpus, wumpusChecks, 'the Wumpus is never over a pit', ({ after }) => !after.pits.includes(after.wumpus)],
  [cauldron, cauldronChecks, 'the score stays under 15', ({ after }) => score(after) < 15],
]) {
  const seedsByResult = {};
  const began = process.cpuUsage();
  for (let seed = 1; seed <= seeds; seed++) {
    let result = 'not refuted';
    try {
      checkGame(game, { options, progress, invariants: { [claim]: holds }, seed });
    } catch (error) {
      if (error.claim !== claim) throw error;
      result = `commands: ${error.log.entries.length - 1}`;
    }
    seedsByResult[result] = (seedsByResult[result] ?? 0) + 1;
  }
  const { user, system } = process.cpuUsage(began);
  console.log(claim, seedsByResult, `${Math.round((user + system) / 1000 / seeds)} ms of CPU a seed`);
}
