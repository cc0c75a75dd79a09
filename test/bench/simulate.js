// Compares `simulate` with a bare loop over `reduce`, and the terminal on two threads with the terminal on one.
// Run `node test/bench/simulate.js loop` or `… workers` for one part. The second needs two idle cores.
import { execFileSync } from 'node:child_process';
import { simulate } from '../../dist/agents.js';
import { legalCommands, seeded } from '../../dist/index.js';
import { wumpus } from '../../dist/wumpus.js';

const parts = process.argv.length > 2 ? process.argv.slice(2) : ['loop', 'workers'];
const example = async (name) => (await import(`../../examples/${name}.js`)).default;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Plays at random with nothing but the rules, with the dice that `simulate` uses, and returns the number of turns. */
function bareLoop(game, games) {
  const { players, cheats = [] } = game.rules;
  let turns = 0;
  for (let seed = 1; seed <= games; seed++) {
    const [rng, dice] = [seeded(seed), []];
    let { state } = game.start(rng);
    for (let played = 0; state.status === 'playing' && played < 1000; played++) {
      const player = players?.toMove(state) ?? 0;
      dice[player] ??= seeded(`${players ? `agent ${player}` : 'agent'} of ${seed}`)(0);
      const legal = legalCommands(game, state).filter(({ type }) => !cheats.includes(type));
      ({ state } = game.reduce(state, legal[dice[player](legal.length)], rng));
    }
    turns += state.turn;
  }
  return turns;
}

async function cpuTime(action) {
  const start = process.cpuUsage();
  const result = await action();
  const { user, system } = process.cpuUsage(start);
  return [user + system, result];
}

if (parts.includes('loop')) {
  const games = [[wumpus, 2000]];
  for (const [name, count] of [
    ['connect-four', 500],
    ['liars-dice', 150],
    ['crazy-eights', 150],
    ['minesweeper', 100],
  ]) {
    games.push([await example(name), count]);
  }
  for (const [game, count] of games) {
    const ratios = [];
    // The first two rounds warm up the compiler.
    for (let round = -2; round < 7; round++) {
      const [bare, turns] = await cpuTime(() => bareLoop(game, count));
      const [ours, { agents }] = await cpuTime(() => simulate(game, { games: count }));
      if (agents[0].turns !== turns) throw new Error(`the two played different games of ${game.name}`);
      if (round >= 0) ratios.push(ours / bare);
    }
    console.log(`${game.name}: simulate takes ${median(ratios).toFixed(2)} times the CPU time of a bare loop`);
  }
}

if (parts.includes('workers')) {
  for (const flags of ['--games 50000', '--game examples/connect-four.js --bot 100 --bot 100 --games 1500']) {
    const [one, two] = ['1', '2'].map((workers) => {
      const start = performance.now();
      const words = ['dist/cli.js', 'simulate', ...flags.split(' '), '--json', '--workers', workers];
      const report = execFileSync(process.execPath, words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
      return { report, seconds: (performance.now() - start) / 1000 };
    });
    if (one.report !== two.report) throw new Error(`the reports of ${flags} differ`);
    const ratio = (two.seconds / one.seconds).toFixed(2);
    console.log(`${flags}: ${one.seconds.toFixed(1)} s on one thread, and ${ratio} of that on two`);
  }
}
