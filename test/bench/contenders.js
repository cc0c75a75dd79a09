// Each contender plays a game `{ seed, rng, commands }` from its deal, and returns the last state.
// A peer's store is made once and deals again, as in a real front end.
import { createRequire } from 'node:module';
import { configureStore, createSlice, original } from '@reduxjs/toolkit';
import { createSession, defineGame } from 'wumpus-cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { assign, createActor, initialTransition, setup, transition } from 'xstate';
import { deal, move, shoot } from './peer-rules.js';

const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const boardgameImmer = createRequire(require.resolve('boardgame.io/client'))('immer');
// The CommonJS build is a copy of its own, so it does not disturb what the compiler has learnt of the library's.
const immer = new (require('../../node_modules/immer').Immer)({ autoFreeze: false });

// The dice of the game in hand. The peers get the library's, so that all play the same games.
let rng;

const slice = createSlice({
  name: 'hunt',
  initialState: {},
  reducers: {
    deal: () => deal(rng),
    move: (state, { payload }) => move(state, payload, rng, original(state)),
    shoot: (state, { payload }) => shoot(state, payload, rng),
  },
});
const store = configureStore({ reducer: slice.reducer, devTools: false });

const onCopy = (rule) =>
  assign(({ context, event }) => {
    const copy = { ...context };
    rule(copy, event.direction, rng, context);
    return copy;
  });
const machine = setup({
  actions: { deal: assign(() => deal(rng)), move: onCopy(move), shoot: onCopy(shoot) },
}).createMachine({
  context: {},
  on: { deal: { actions: 'deal' }, move: { actions: 'move' }, shoot: { actions: 'shoot' } },
});
const actor = createActor(machine).start();
const [idle] = initialTransition(machine);

const client = Client({
  debug: false,
  numPlayers: 1,
  game: {
    disableUndo: true,
    moves: {
      deal: () => deal(rng),
      move: ({ G }, direction) => move(G, direction, rng, boardgameImmer.original(G)),
      shoot: ({ G }, direction) => shoot(G, direction, rng),
    },
  },
});
client.start();

const notShallow = defineGame({ ...wumpus.rules, state: { ...wumpus.rules.state, shallow: false } });

const reducing =
  (game) =>
  ({ commands }) => {
    let { state } = game.start(rng);
    for (const command of commands) state = game.reduce(state, command, rng).state;
    return state;
  };

const dispatching =
  (read) =>
  ({ seed, commands }) => {
    const session = createSession(wumpus, { seed });
    read(session.get());
    for (const command of commands) {
      session.dispatch(command);
      read(session.get());
    }
    return session.state();
  };

const players = {
  'wumpus.reduce': reducing(wumpus),
  'wumpus.reduce, not shallow': reducing(notShallow),
  'dispatch, then view': dispatching(({ view }) => view),
  'dispatch, then view, text and legal': dispatching((snapshot) => ({ ...snapshot })),
  'XState actor'({ commands }) {
    actor.send({ type: 'deal' });
    for (const command of commands) actor.send(command);
    return actor.getSnapshot().context;
  },
  'XState transition'({ commands }) {
    let [snapshot] = transition(machine, idle, { type: 'deal' });
    for (const command of commands) [snapshot] = transition(machine, snapshot, command);
    return snapshot.context;
  },
  'Redux Toolkit'({ commands }) {
    store.dispatch(slice.actions.deal());
    for (const { type, direction } of commands) store.dispatch(slice.actions[type](direction));
    return store.getState();
  },
  'boardgame.io'({ commands }) {
    // Its log is copied at each move, so it starts each game with an empty one.
    client.reset();
    client.moves.deal();
    for (const { type, direction } of commands) client.moves[type](direction);
    return client.getState().G;
  },
  'immer alone'({ commands }) {
    let state = deal(rng);
    for (const { type, direction } of commands) {
      state = immer.produce(state, (draft) => (type === 'move' ? move : shoot)(draft, direction, rng, state));
    }
    return state;
  },
  'plain mutation'({ commands }) {
    const state = deal(rng);
    for (const { type, direction } of commands) (type === 'move' ? move : shoot)(state, direction, rng, state);
    return state;
  },
};

export const contenders = Object.entries(players).map(([name, play]) => [
  name,
  (game) => {
    rng = game.rng;
    return play(game);
  },
]);
