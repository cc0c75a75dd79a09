import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from 'vitest';
import { killServers, look, outcome, startServer, until } from './server';

const folder = mkdtempSync(join(tmpdir(), 'wumpus-pglite-'));
const env = { DATA_DIR: folder };

afterEach(killServers);
afterAll(() => rmSync(folder, { recursive: true }));

const failure = (settings) => startServer(settings).catch(({ status, message }) => [status, message]);

async function listensOn(HOST) {
  const server = await startServer({ ...env, HOST });
  expect(await server.stop('SIGINT')).toBe(0);
  return new URL(server.url).hostname;
}

test.each([undefined, ''])('it listens on loopback when HOST is %j', async (HOST) => {
  expect(await listensOn(HOST)).toBe('127.0.0.1');
});

// Other systems have only one loopback address.
test.runIf(process.platform === 'linux')('it listens where HOST says', async () => {
  expect(await listensOn('127.0.0.2')).toBe('127.0.0.2');
});

test('PGlite keeps a game through a stop, and through a kill', async () => {
  const first = await startServer(env);
  const { id } = await first.create('wumpus');
  expect(await first.stop('SIGTERM')).toBe(0);

  const second = await startServer(env);
  const played = await second.play(id, 0, look);
  expect(outcome(played)).toBe('200');
  expect(await second.stop('SIGKILL')).toBe('SIGKILL');

  const third = await until(() => startServer(env));
  expect((await third.send(`/games/${id}`)).body).toEqual(played.body);
  await third.stop('SIGTERM');
});

test("a second server cannot have the first one's folder", async () => {
  const first = await startServer(env);
  expect(await failure(env)).toEqual([1, expect.stringMatching(/^The server stopped: another server is using .*\n$/)]);
  await first.stop('SIGTERM');
});

test('a bad setting stops it with one line', async () => {
  expect(await failure({ ...env, PORT: 'http' })).toEqual([
    1,
    'The server stopped: PORT must be 0 to 65535, not http\n',
  ]);
  expect(await failure({ DATABASE_URL: `postgresql://test@/games?host=${encodeURIComponent(folder)}` })).toEqual([
    1,
    expect.stringMatching(/^The server stopped: connect ENOENT .*\n$/),
  ]);
});
