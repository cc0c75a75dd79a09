// The hunter's win rate, where its losses come from, and a ceiling for any player. Run on the built package:
//   node test/agents/win-rate.js [games] [first seed]
import { seeded } from 'wumpus-cauldron';
import { hunter, runAgent } from 'wumpus-cauldron/agents';
import { wumpus } from 'wumpus-cauldron/wumpus';

const [games = 20_000, from = 1] = process.argv.slice(2).map(Number);
const percent = (count) => `${((100 * count) / games).toFixed(2)}%`;

// The default cave wraps, so at the opening a player knows only three senses, and one direction is as good as another.
// For each set of senses, the ceiling takes the better of a step and a shot, and grants a win to all who survive it.
// A shot with no smell about is safe, but only puts off the step, so it is not counted as a choice.
const firstDeaths = new Map();
const losses = { 'first command': {}, later: {} };
let won = 0;

for (let seed = from; seed < from + games; seed++) {
  const { result, view, log } = await runAgent(wumpus, hunter, { seed });
  if (result === 'won') won++;
  else {
    const row = losses[view.turn === 1 ? 'first command' : 'later'];
    const dropped = log.entries.at(-1).events.some(({ type }) => type === 'dropped');
    const cause = dropped ? "bat's drop" : (view.cause ?? result);
    row[cause] = (row[cause] ?? 0) + 1;
  }

  const { state, events } = wumpus.start(seeded(seed));
  const { draft, flutter, stench } = events.at(-1);
  const senses = `${[draft, flutter, stench]}`;
  const deaths = firstDeaths.get(senses) ?? { move: 0, shoot: stench ? 0 : Infinity };
  firstDeaths.set(senses, deaths);
  for (const { type, direction } of wumpus.commands.filter((command) => command.direction)) {
    if (wumpus.reduce(state, { type, direction }, seeded(seed)).state.status === 'lost') deaths[type] += 1 / 4;
  }
}

const unavoidable = [...firstDeaths.values()].reduce((sum, { move, shoot }) => sum + Math.min(move, shoot), 0);
console.log(`seeds ${from} to ${from + games - 1}: won ${won}, ${percent(won)}`);
for (const [when, row] of Object.entries(losses)) {
  console.log(
    `lost, ${when}:`,
    Object.entries(row)
      .map(([cause, count]) => `${cause} ${percent(count)}`)
      .join(', '),
  );
}
console.log(`ceiling, from the first risk alone: ${percent(games - unavoidable)}`);
