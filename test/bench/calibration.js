// How well `dangers` forecasts. Run on the built package; it fails if the truth is ruled out or a bin is 5 points off:
//   node test/bench/calibration.js [games] [row of the table below, from 1]
import { dangers, hunter, runAgent } from '../../dist/agents.js';
import { wumpus } from '../../dist/wumpus.js';
import { calibrate, reckless } from './calibrate.js';

const [games = 3000, row] = process.argv.slice(2).map(Number);
// In fewer games than this, chance alone would often put a bin 5 points off.
const WELL_FILLED = 400;

const table = [
  ['hunter', hunter, {}, 1],
  ['reckless', reckless, {}, 1],
  ['reckless', reckless, { width: 6, height: 6, pits: 5, bats: 8, edges: 'walls' }, 1],
  ['reckless', reckless, { width: 24, height: 24 }, 1 / 4],
  ['hunter', hunter, { start: 'quiet' }, 1],
  ['reckless', reckless, { start: 'quiet' }, 1],
];

for (const [player, agent, options, share] of row ? [table[row - 1]] : table) {
  const settings = { agent, options, games: Math.ceil(games * share), from: 1, maxCommands: 30 };
  const { bins, ...totals } = await calibrate({ wumpus, dangers, runAgent }, settings);
  const judged = bins.filter((bin) => bin.games >= WELL_FILLED);
  const worst = Math.max(0, ...judged.map(({ said, happened }) => Math.abs(said - happened)));
  console.log(`\n${player}, ${settings.games} games, ${JSON.stringify(options)}`, JSON.stringify(totals));
  console.table(bins.map((bin) => ({ ...bin, said: +bin.said.toFixed(1), happened: +bin.happened.toFixed(1) })));
  console.log(`worst of ${judged.length} well-filled bins: ${worst.toFixed(1)} points`);
  if (totals.ruledOut > 0 || worst > 5) process.exitCode = 1;
}
