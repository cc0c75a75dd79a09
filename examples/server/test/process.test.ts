import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, expect, test } from 'vitest';
import { killServers, look, newFolder, outcome, startServer } from './server';

afterEach(killServers);

const failure = (env) => startServer(env).catch(({ status, message }) => [status, message]);

async function listensOn(HOST) {
  const server = await startServer({ DATA_DIR: newFolder(), HOST });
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

test('its folder keeps a game through a stop and a kill, and a second server cannot have it', async () => {
  const env = { DATA_DIR: newFolder() };
  const first = await startServer(env);
  const { id } = await first.create('wumpus');
  expect(await failure(env)).toEqual([1, expect.stringContaining('another host is using')]);
  expect(await first.stop('SIGTERM')).toBe(0);

  const second = await startServer(env);
  const played = await second.play(id, 0, look);
  expect(outcome(played)).toBe('200');
  await second.stop('SIGKILL');
  expect((await (await startServer(env)).send(`/games/${id}`)).body).toEqual(played.body);
});

test('a client may ask for any options but a layout or a huge cave', async () => {
  const server = await startServer({ DATA_DIR: newFolder() });
  const start = async (game, options) => outcome(await server.post('/games', { game, options }));
  expect(await start('wumpus', { width: 20, height: 20, start: 'quiet' })).toBe('201');
  expect(await start('liars-dice', { players: 3, dice: 2 })).toBe('201');
  const layout = { player: 1, wumpus: 2, pits: [], bats: [] };
  for (const options of [{ layout }, { width: 21 }, { height: 21 }, { width: '9' }, { seed: 1 }]) {
    expect(await start('wumpus', options)).toBe('400 invalid-options');
  }
});

test('told to stop, however often, it ends its streams and waits for no client that stalls', async () => {
  const server = await startServer({ DATA_DIR: newFolder() });
  const { hostname, port } = new URL(server.url);
  const stalled = connect(Number(port), hostname).resume();
  await once(stalled, 'connect');
  stalled.write('POST /games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 17\r\n\r\n{"game":');
  const stream = await fetch(`${server.url}/games/${(await server.create('wumpus')).id}/stream`);

  server.stop('SIGTERM');
  expect(await stream.text()).toContain('huntBegan');
  expect([await server.stop('SIGINT'), server.stderr()]).toEqual([0, '']);
});

test('a bad setting stops it, with one line', async () => {
  const line = (text) => [1, expect.stringMatching(new RegExp(`^The server stopped: ${text}.*\n$`))];
  expect(await failure({ DATA_DIR: newFolder(), PORT: 'http' })).toEqual(line('PORT must be 0 to 65535, not http'));
  const DATABASE_URL = `postgresql://test@/games?host=${encodeURIComponent(newFolder())}`;
  expect(await failure({ DATABASE_URL })).toEqual(line('connect ENOENT'));
  const PORT = new URL((await startServer({ DATA_DIR: newFolder() })).url).port;
  expect(await failure({ DATA_DIR: newFolder(), PORT })).toEqual(line('listen EADDRINUSE'));
});
