// Compares mcts with boardgame.io's MCTSBot on Connect Four: iterations a second, and then a match at equal time.
// Both bots play by the example's own decide and evolve. Run on the built package, after npm --prefix test/bench ci:
//   node test/bench/mcts.js [games] [MCTSBot's iterations for each move, a multiple of 25]
import { createRequire } from 'node:module';
import { mcts } from '../../dist/agents.js';
import { createSession, defineGame } from '../../dist/index.js';
import connectFour from '../../examples/connect-four.js';

// Without this, boardgame.io checks that each state can be serialised.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');

const [games = 100, peerIterations = 100] = process.argv.slice(2).map(Number);
const { decide, state: fold } = connectFour.rules;
const notShallow = defineGame({ ...connectFour.rules, state: { ...fold, shallow: false } });

const peerGame = ProcessGameConfig({
  disableUndo: true,
  setup: fold.initial,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G }, column) {
      // Reading a draft is slow, so the peer decides on the plain state behind it, as this library does.
      for (const event of decide(original(G), { column })) fold.evolve(G, event);
    },
  },
  endIf: ({ G }) =>
    G.status === 'playing' ? undefined : G.winner === null ? { draw: true } : { winner: `${G.winner}` },
});
const { original } = createRequire(require.resolve('boardgame.io/ai'))('immer');
const peerReducer = CreateGameReducer({ game: peerGame });
const enumerate = ({ cells }) =>
  connectFour.commands
    .filter(({ column }) => cells[column] === '.')
    .map(({ column }) => ({ move: 'drop', args: [column] }));

/** A game that is kept in both libraries at once. */
function openTable() {
  const session = createSession(connectFour, { seed: 1 });
  let state = InitializeGame({ game: peerGame, numPlayers: 2 });
  return {
    session,
    ours: (game, seed, iterations) => mcts(game, session.events(), { seed, iterations }).command.column,
    async peer(seed, iterations) {
      const bot = new MCTSBot({ game: peerGame, enumerate, seed, iterations });
      return (await bot.play(state, state.ctx.currentPlayer)).action.payload.args[0];
    },
    drop(column) {
      session.dispatch({ type: 'drop', column });
      const payload = { type: 'drop', args: [column], playerID: state.ctx.currentPlayer };
      state = peerReducer(state, { type: 'MAKE_MOVE', payload });
      if (JSON.stringify(state.G) !== JSON.stringify(session.state())) throw new Error('the two games differ');
    },
  };
}

async function timed(action) {
  const before = process.cpuUsage();
  const result = await action();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

// The bots take turns to search the empty board. The first three rounds warm up the compiler.
const empty = openTable();
const racers = [
  ["boardgame.io's MCTSBot", 100, empty.peer],
  ['mcts with an ordinary fold', 2000, (seed, iterations) => empty.ours(notShallow, seed, iterations)],
  ['mcts with a shallow fold', 10_000, (seed, iterations) => empty.ours(connectFour, seed, iterations)],
].map(([name, iterations, search]) => ({ name, iterations, search, rates: [] }));
for (let round = 1; round <= 12; round++) {
  for (const { iterations, search, rates } of racers) {
    rates.push(iterations / (await timed(() => search(round, iterations))).seconds);
  }
}
const medians = racers.map(({ rates }) => rates.slice(3).sort((a, b) => a - b)[4]);
for (const [i, { name }] of racers.entries()) {
  console.log(`${name}: ${Math.round(medians[i])} iterations a second, ${(medians[i] / medians[0]).toFixed(0)} times`);
}

// The ratio gives mcts its iterations for each move. It gets half as many while it has used more time than MCTSBot.
const results = { won: 0, drawn: 0, lost: 0 };
const spent = { ours: 0, peer: 0 };
const iterations = Math.round((peerIterations * medians[2]) / medians[0]);
for (let seed = 1; seed <= games; seed++) {
  const { session, ours, peer, drop } = openTable();
  const seat = seed % 2;
  while (session.state().status === 'playing') {
    const side = session.get().toMove === seat ? 'ours' : 'peer';
    const share = spent.ours > spent.peer ? 0.5 : 1;
    const { result, seconds } = await timed(() =>
      side === 'ours' ? ours(connectFour, seed, Math.ceil(share * iterations)) : peer(seed, peerIterations),
    );
    spent[side] += seconds;
    drop(result);
  }
  const { winner } = session.state();
  results[winner === null ? 'drawn' : winner === seat ? 'won' : 'lost']++;
}
if (games > 0) {
  console.log(`At equal time, mcts won ${results.won}, drew ${results.drawn} and lost ${results.lost}.`);
  console.log(`It took ${spent.ours.toFixed(1)} s, and MCTSBot ${spent.peer.toFixed(1)} s.`);
}
