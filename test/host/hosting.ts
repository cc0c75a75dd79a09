import { spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import pg from 'pg';
import { expect, onTestFinished, vi } from 'vitest';
import liarsDice from '../../examples/liars-dice.js';
import { connect, createSession, formatLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { createHost, folderStore, postgresStore } from '../../src/host';
import { wumpus } from '../../src/wumpus';
import { endless, shell } from './games.js';

export const games = [wumpus, cauldron, liarsDice, shell, endless];
export const [look, roll] = [{ type: 'look' }, { type: 'roll' }];

/** Tries until it no longer throws. The limit only stops a test that hangs. */
export const until = (attempt) => vi.waitFor(attempt, { timeout: 60_000, interval: 10 });

/** A response in short: `200`, or `409 wrong-seq`. */
export const outcome = ({ status, body }) => (body?.error ? `${status} ${body.error.code}` : `${status}`);

/** Keeps what a host logs for its operator off the screen, and returns a function that gives it. */
export function operatorLog() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.flat().join('\n');
}

/** An empty folder of games. It and `databasePlace` give a test one way to reach either store. */
export function folderPlace() {
  const folder = mkdtempSync(join(tmpdir(), 'wumpus-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const fileOf = (id) => join(folder, `${id}.jsonl`);
  const write = async (id, log) => writeFileSync(fileOf(id), formatLog(log));
  return {
    folder,
    fileOf,
    env: () => ({ FOLDER: folder }),
    store: () => folderStore(folder),
    write,
    restore: write,
    remove: async (id) => rmSync(fileOf(id)),
    async read(id) {
      const [header, ...entries] = readFileSync(fileOf(id), 'utf8')
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
      return { header, entries };
    },
  };
}

export async function databasePlace(postgres) {
  const database = await postgres.createDatabase();
  function store() {
    const pool = new pg.Pool({ connectionString: database.env().DATABASE_URL });
    onTestFinished(() => pool.end());
    return postgresStore(pool);
  }
  const remove = (id) => database.query('delete from games where id = $1', [id]);
  return {
    ...database,
    store,
    remove,
    restore: (id, { entries }) =>
      database.query('delete from entries where game_id = $1 and seq >= $2', [id, entries.length]),
    async write(id, { header, entries }) {
      // Any request makes the tables.
      await createHost(games, { store: store() }).fetch(new Request(`http://localhost/games/${id}`));
      await database.query(
        `with game as (insert into games (id, header) values ($1, $2))
         insert into entries select $1, (entry->>'seq')::integer, entry from json_array_elements($3) as entry`,
        [id, header, JSON.stringify(entries)],
      );
    },
    async read(id) {
      const [{ header }] = await database.query('select header from games where id = $1', [id]);
      const rows = await database.query('select entry from entries where game_id = $1 order by seq', [id]);
      return { header, entries: rows.map(({ entry }) => entry) };
    },
  };
}

/** Stores a game whose dice the test chooses, and returns its addresses. */
export async function plant(place, game, settings, commands = []) {
  const [id, secrets] = [randomUUID(), ['first', 'second']];
  const secretHashes = secrets.map((secret) => createHash('sha256').update(secret).digest('hex'));
  const session = createSession(game, { ...settings, meta: { secretHashes } });
  for (const command of commands) session.dispatch(command);
  await place.write(id, session.log());
  return { id, address: `/games/${id}`, players: secrets.map((secret) => `/games/${id}/players/${secret}`) };
}

function clientOf(port) {
  const url = `http://127.0.0.1:${port}`;
  async function send(path, init?) {
    const response = await fetch(url + path, init);
    const { status, headers } = response;
    const text = await response.text();
    return { status, headers, text, body: headers.get('content-type') === 'application/json' && JSON.parse(text) };
  }
  const post = (path, body) => send(path, { method: 'POST', body: JSON.stringify(body) });
  return {
    url,
    port,
    send,
    post,
    move: (address, seq, move) =>
      post(`${address}/commands`, { seq, [typeof move === 'string' ? 'text' : 'command']: move }),
    async create(game, options?) {
      const { body, headers } = await post('/games', { game, options });
      return { ...body, address: headers.get('location') };
    },
    /** Takes a seat. `heard` has all the events that it was told of, and `cuts` each `seq` at which it was cut off. */
    async seat(address) {
      const seat = await connect(url + address);
      onTestFinished(seat.close);
      const heard = seat.events();
      const first = seat.get();
      seat.subscribe((snapshot) => snapshot === first || heard.push(...snapshot.events));
      const cuts = [];
      seat.subscribe(({ seq, connected }) => connected || cuts.push(seq));
      const reaches = (fields) => until(() => expect(seat.get()).toMatchObject(fields));
      return { ...seat, heard, cuts, reaches };
    },
  };
}

/** Starts a host in this process, on loopback. It allows any options, unless `settings` says otherwise. */
export async function startHost(place = folderPlace(), { port = 0, list = games, ...settings } = {}) {
  const host = createHost(list, { store: settings.store ?? place.store(), allow: () => true, ...settings });
  const server = serve({ fetch: host.fetch, hostname: '127.0.0.1', port, overrideGlobalObjects: false });
  await once(server, 'listening');
  async function stop() {
    server.close();
    server.closeAllConnections();
    await host.close();
  }
  onTestFinished(stop);
  return { ...clientOf(server.address().port), host, server, stop };
}

/** Starts a host of `endless` as a process. It inherits no setting, so it cannot reach anyone's own database. */
export async function spawnHost(env, shellSetting = ':') {
  const words = ['-c', `${shellSetting}; exec "$0" test/host/process.js`, process.execPath];
  const child = spawn('/bin/sh', words, { env });
  const closed = once(child, 'close');
  const kill = () => {
    child.kill('SIGKILL');
    return closed;
  };
  onTestFinished(kill);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const [line] = await Promise.race([once(child.stdout, 'data'), closed.then(() => Promise.reject(new Error(stderr)))]);
  return { ...clientOf(Number(line)), kill, stderr: () => stderr };
}
