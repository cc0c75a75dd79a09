// Measures how the cost of `mcts` grows with the history of a game with secrets: node test/bench/mcts-history.js
import * as v from 'valibot';
import { mcts } from '../../dist/agents.js';
import { advanceTurn, createSession, defineGame } from '../../dist/index.js';

/** The coin is hidden at the opening, so every imagined history differs from its start. Calling it ends the game. */
const waiting = (shallow) =>
  defineGame({
    name: 'waiting',
    rulesVersion: 1,
    schemas: { event: v.looseObject({ type: v.string() }) },
    commands: [{ type: 'wait' }, { type: 'call', coin: 0 }, { type: 'call', coin: 1 }],
    secret: ['hid'],
    state: {
      initial: () => ({ coin: 0, turn: 0, status: 'playing' }),
      evolve(state, event) {
        if (event.type === 'hid') state.coin = event.coin;
        if (event.type === 'waited') advanceTurn(state);
        if (event.type === 'called') state.status = event.coin === state.coin ? 'won' : 'lost';
      },
      shallow,
    },
    setUp: (_options, dice) => [{ type: 'hid', coin: dice(2) }, { type: 'began' }],
    decide: (_state, { type, coin }) => [type === 'wait' ? { type: 'waited' } : { type: 'called', coin }],
    imagine: (seen, dice) => [{ type: 'hid', coin: dice(2) }, ...seen],
  });

for (const shallow of [false, true]) {
  const game = waiting(shallow);
  const histories = [90, 900].map((moves) => {
    const session = createSession(game, { seed: 1 });
    for (let i = 0; i < moves; i++) session.dispatch({ type: 'wait' });
    return session.events();
  });
  const times = [[], []];
  for (let seed = 0; seed < 12; seed++) {
    for (const [i, events] of histories.entries()) {
      const before = process.cpuUsage();
      mcts(game, events, { seed });
      const { user, system } = process.cpuUsage(before);
      times[i].push((user + system) / 1000);
    }
  }
  // The first three rounds warm up the compiler.
  const [short, long] = times.map((list) => list.slice(3).sort((a, b) => a - b)[4]);
  const figures = `${short.toFixed(0)} ms after 90 moves, ${long.toFixed(0)} ms after 900`;
  console.log(`${shallow ? 'a shallow' : 'an ordinary'} fold: ${figures}, ${(long / short).toFixed(2)} times`);
}
