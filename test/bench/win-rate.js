// The hunter's win rate, and where its losses come from. Run on the built package:
//   node test/bench/win-rate.js [anywhere | quiet] [games] [first seed]
import { hunter, runAgent } from '../../dist/agents.js';
import { wumpus } from '../../dist/wumpus.js';

const [start = 'anywhere', ...numbers] = process.argv.slice(2);
const [games = 20_000, from = 1] = numbers.map(Number);
const percent = (count) => `${((100 * count) / games).toFixed(2)}%`;
const isQuiet = ({ type, draft, flutter, stench }) => type === 'sensed' && !draft && !flutter && !stench;

const losses = {
  'on the first command': {},
  'later, with a warning in every room so far': {},
  'after a quiet room': {},
};
const [first, warned, afterQuiet] = Object.values(losses);
let won = 0;

for (let seed = from; seed < from + games; seed++) {
  const { result, view, log } = await runAgent(wumpus, hunter, { seed, options: { start } });
  if (result === 'won') won++;
  else {
    const row = view.turn === 1 ? first : log.entries.some(({ events }) => events.some(isQuiet)) ? afterQuiet : warned;
    const dropped = log.entries.at(-1).events.some(({ type }) => type === 'dropped');
    const cause = dropped ? "bat's drop" : (view.cause ?? result);
    row[cause] = (row[cause] ?? 0) + 1;
  }
}

console.log(`seeds ${from} to ${from + games - 1}: won ${won}, ${percent(won)}`);
for (const [when, row] of Object.entries(losses)) {
  const causes = Object.entries(row).map(([cause, count]) => `${cause} ${percent(count)}`);
  console.log(`lost ${when}: ${causes.join(', ') || 'none'}`);
}
