// Games that earlier releases stored give the same answers at the same addresses, and go on.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../../test/host/postgres';
import { killServers, newFolder, outcome, startServer } from './server';

afterEach(killServers);

const releases = [
  ['0.1.0', 'v1', 4],
  ['0.3.0', 'v1-liars-dice', 2],
];
const golden = (name) => readFileSync(`test/golden/${name}`, 'utf8');

async function expectSameGames(server, name, count) {
  const answers = golden(`${name}-answers.jsonl`).trimEnd().split('\n');
  expect(answers).toHaveLength(count);
  for (const { snapshot, players = {}, log } of answers.map((line) => JSON.parse(line))) {
    const address = `/games/${snapshot.id}`;
    const snapshots = Object.entries({ [address]: snapshot, ...players });
    for (const [path, then] of snapshots) {
      const { status, payoffs, board, labels, ...now } = (await server.send(path)).body;
      // A game's words are no part of what is stored.
      expect(now).toEqual({ ...then, text: expect.any(String) });
    }
    if (log) expect((await server.send(`${address}/log`)).text).toBe(log);

    const [path, { seq, legal }] = snapshots.find(([, { legal }]) => legal.length > 0) ?? snapshots.at(-1);
    const played = await server.post(`${path}/commands`, { seq, command: legal[0] ?? { type: 'look' } });
    expect([outcome(played), played.body.seq]).toEqual(log ? ['403 game-over', undefined] : ['200', seq + 1]);
  }
}

test.each(releases)('the tables of %s, in PostgreSQL', async (_, name, count) => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const database = await postgres.createDatabase();
  await database.query(golden(`${name}-tables.sql`));
  const server = await startServer(database.env());
  await expectSameGames(server, name, count);
  // The stream makes the store listen, and that connection must not keep the process alive.
  await fetch(`${server.url}/games/${(await server.create('wumpus')).id}/stream`);
  expect(await server.stop('SIGTERM')).toBe(0);
});

/** The name, time and content of everything in a folder. */
function fingerprint(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => {
    const stats = statSync(join(folder, name));
    return [
      name,
      stats.mtimeMs,
      stats.isFile() &&
        createHash('sha256')
          .update(readFileSync(join(folder, name)))
          .digest('hex'),
    ];
  });
}

test.each(releases)(
  'the tables of %s, carried over once from a PGlite folder, which is left as it was',
  async (_, name, count) => {
    const DATA_DIR = newFolder();
    const pglite = join(DATA_DIR, 'pglite');
    const database = await PGlite.create(pglite);
    await database.exec(golden(`${name}-tables.sql`));
    await database.close();
    const before = fingerprint(pglite);

    const first = await startServer({ DATA_DIR });
    await expectSameGames(first, name, count);
    await first.stop('SIGTERM');
    const played = fingerprint(join(DATA_DIR, 'games')).filter(([file]) => file.endsWith('.jsonl'));
    await (await startServer({ DATA_DIR })).stop('SIGTERM');
    expect(fingerprint(join(DATA_DIR, 'games'))).toEqual(played);
    expect([readdirSync(DATA_DIR), fingerprint(pglite)]).toEqual([['games', 'pglite'], before]);
  },
);

test('a PGlite folder that is in use, or cannot be read, stops the server, and is tried again next time', async () => {
  const DATA_DIR = newFolder();
  for (const name of ['pglite', 'pglite.lock']) mkdirSync(join(DATA_DIR, name));
  writeFileSync(join(DATA_DIR, 'pglite/PG_VERSION'), 'damaged');
  await expect(startServer({ DATA_DIR })).rejects.toThrow('another server is using');
  rmSync(join(DATA_DIR, 'pglite.lock'), { recursive: true });
  await expect(startServer({ DATA_DIR })).rejects.toThrow('could not be read');
  expect(readdirSync(DATA_DIR)).toEqual(['pglite']);
});
