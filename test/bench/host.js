// The server's CPU time for a hosted move, against boardgame.io with its file store. Run `node test/bench/host.js` on the
// built package. Twenty tables play the same games of Connect Four, and a move is done once both players have heard of it.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connect, createSession, seeded } from '../../dist/index.js';
import game from '../../examples/connect-four.js';
import { connectFour } from './host-peer.js';

process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');

const TABLES = 20;
const ROUNDS = Number(process.env.ROUNDS ?? 9);
const WARM_UP = Number(process.env.WARM_UP ?? 6);

const here = fileURLToPath(new URL('.', import.meta.url));
// The temporary folder may be in memory, where a flush is free.
const folder = mkdtempSync(join(here, 'node_modules', '.games-'));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const post = async (url, body) => {
  const headers = { 'Content-Type': 'application/json' };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
};

async function startServer(kind) {
  const child = fork(join(here, 'host-server.js'), [kind, join(folder, kind)]);
  const [port] = await once(child, 'message');
  async function cpu() {
    child.send('cpu');
    const [{ user, system }] = await once(child, 'message');
    return user + system;
  }
  /** Returns a job's result, and the microseconds that the server spent on it. */
  async function time(job) {
    const before = await cpu();
    return [await job(), (await cpu()) - before];
  }
  return { url: `http://127.0.0.1:${port}`, time, stop: () => child.disconnect() };
}

/** Resolves once a client, of either kind, has a state that passes. */
async function until(client, passes) {
  let unsubscribe;
  await new Promise((resolve) => {
    unsubscribe = client.subscribe((state) => state && passes(state) && resolve());
  });
  unsubscribe();
}

async function ourTable(url, name = game.name) {
  const { players } = await post(`${url}/games`, { game: name });
  const seats = await Promise.all(players.map((address) => connect(url + address)));
  return {
    move: (command, at) =>
      Promise.all([seats[at % 2].dispatch(command), ...seats.map((seat) => until(seat, ({ seq }) => seq > at))]),
    end: () => [seats[0].get().view.cells, seats[0].get().status !== 'playing'],
    close: () => seats.map((seat) => seat.close()),
  };
}

async function peerTable(url) {
  const { matchID } = await post(`${url}/games/connect-four/create`, { numPlayers: 2 });
  const clients = [];
  for (const playerID of ['0', '1']) {
    const joined = await post(`${url}/games/connect-four/${matchID}/join`, { playerID, playerName: playerID });
    const multiplayer = SocketIO({ server: url, socketOpts: { transports: ['websocket'], forceNew: true } });
    const credentials = joined.playerCredentials;
    const client = Client({ game: connectFour, multiplayer, matchID, playerID, credentials, debug: false });
    client.start();
    await until(client, () => true);
    clients.push(client);
  }
  return {
    move({ column }, at) {
      clients[at % 2].moves.drop(column);
      return Promise.all(clients.map((client) => until(client, ({ _stateID }) => _stateID > at)));
    },
    end: () => [clients[0].getState().G.cells, clients[0].getState().ctx.gameover !== undefined],
    close: () => clients.map((client) => client.stop()),
  };
}

function randomGame(seed) {
  const [session, dice, commands] = [createSession(game, { seed }), seeded(seed)(0), []];
  for (let { legal } = session.get(); legal.length > 0; { legal } = session.get()) {
    commands.push(legal[dice(legal.length)]);
    session.dispatch(commands.at(-1));
  }
  return { commands, cells: session.state().cells };
}

async function play(table, commands, from = 0) {
  for (const [i, command] of commands.entries()) await table.move(command, from + i);
}

async function round({ url, time }, newTable, games) {
  const [tables, seating] = await time(() => Promise.all(games.map(() => newTable(url))));
  const [, playing] = await time(() => Promise.all(games.map(({ commands }, i) => play(tables[i], commands))));
  for (const [i, table] of tables.entries()) assert.deepEqual(table.end(), [games[i].cells, true]);
  const [, leaving] = await time(() => tables.map((table) => table.close()));
  const moves = games.flatMap(({ commands }) => commands).length;
  return { move: playing / moves, whole: (seating + playing + leaving) / moves };
}

/** Times 50 moves from entry 10 and from entry 900, at a few tables of a game that never ends. */
async function earlyAndLate({ url, time }) {
  const tables = await Promise.all(Array.from({ length: 5 }, () => ourTable(url, 'endless')));
  const costs = [];
  let at = 0;
  for (const to of [10, 60, 900, 950]) {
    const rolls = Array(to - at).fill({ type: 'roll' });
    const [, spent] = await time(() => Promise.all(tables.map((table) => play(table, rolls, at))));
    costs.push(spent / rolls.length / tables.length);
    at = to;
  }
  for (const table of tables) table.close();
  return { early: costs[1], late: costs[3] };
}

const [ours, peer] = [await startServer('wumpus-cauldron'), await startServer('boardgame.io')];
try {
  const rounds = [];
  for (let i = 0; i < WARM_UP + ROUNDS; i++) {
    const games = Array.from({ length: TABLES }, (_, table) => randomGame(i * TABLES + table));
    rounds.push([await round(ours, ourTable, games), await round(peer, peerTable, games)]);
  }
  for (const [field, title] of [
    ['move', 'A move'],
    ['whole', 'A move, with its share of starting and leaving the game'],
  ]) {
    const [own, other] = [0, 1].map((side) => median(rounds.slice(WARM_UP).map((pair) => pair[side][field])));
    const ratio = (own / other).toFixed(2);
    console.log(
      `${title}: ${Math.round(own)} µs of CPU, flushed; boardgame.io ${Math.round(other)} µs; ratio ${ratio}`,
    );
  }
  // The first run warms this game up.
  await earlyAndLate(ours);
  const { early, late } = await earlyAndLate(ours);
  console.log(`A move at entry 10: ${Math.round(early)} µs; at entry 900: ${Math.round(late)} µs`);
} finally {
  for (const server of [ours, peer]) server.stop();
  rmSync(folder, { recursive: true });
}
