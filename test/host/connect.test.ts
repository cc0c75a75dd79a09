import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { build } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, GameError } from '../../src';
import { folderPlace, look, roll, startHost, until } from './hosting';

/** A server on loopback that is no host. */
async function mock(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/games/1`;
}

const message = (seq) =>
  `data: ${JSON.stringify({ seq, status: 'playing', events: [{ type: 'tick' }], text: '' })}\n\n`;

test('a seat taken in mid-game has the snapshot of the last entry, and the whole story', async () => {
  const server = await startHost();
  const { address, text: opening } = await server.create('cauldron');
  await server.move(address, 0, 'south. take wing');
  const seat = await server.seat(`/#${address}/`);
  expect(seat.get()).toEqual({ ...(await server.send(address)).body, connected: true });
  expect(seat.story()).toEqual([
    { text: opening },
    { label: 'move south', text: expect.stringContaining('The Battlements') },
    { label: 'take wing', text: "You take the owlet's wing." },
  ]);
});

test('a snapshot is one frozen object until something changes, and a move is told once', async () => {
  const server = await startHost();
  const { get, subscribe, dispatch, events, close } = await server.seat((await server.create('wumpus')).address);
  const calls = [];
  subscribe(({ seq, connected }) => calls.push([seq, connected]));
  expect(get()).toBe(get());
  expect(Object.isFrozen(get().view)).toBe(true);
  events()[0].type = 'spoilt';
  expect(events()[0].type).toBe('huntBegan');
  await dispatch(look);
  await dispatch(look);
  close();
  expect(calls).toEqual([
    [0, true],
    [1, true],
    [2, true],
    [2, false],
  ]);
  await expect(dispatch(look)).rejects.toMatchObject({ code: 'disconnected' });
});

test('a double click plays once', async () => {
  const server = await startHost();
  const seat = await server.seat((await server.create('wumpus')).address);
  const results = await Promise.allSettled([seat.dispatch(look), seat.dispatch(look)]);
  expect(results.map(({ reason }) => reason?.code).sort()).toEqual(['wrong-seq', undefined]);
});

test('a move whose connection is lost is sent again, and is never played twice', async () => {
  const { server, create, seat: sit, send } = await startHost();
  const { address } = await create('wumpus');
  const seat = await sit(address);
  await seat.dispatch(look);
  await setImmediate();
  // So it is when a bot thinks for longer than the host keeps an idle connection.
  server.closeIdleConnections();
  expect((await seat.dispatch(look))[0].type).toBe('looked');

  server.prependOnceListener('request', (request, response) => {
    response.end = () => request.socket.destroy();
  });
  await expect(seat.dispatch(look)).rejects.toMatchObject({ code: 'disconnected' });
  await seat.reaches({ seq: 3 });
  expect((await send(address)).body.seq).toBe(3);
});

test('a seat says when it is cut off, and then hears once of all that it missed', async () => {
  const place = folderPlace();
  const first = await startHost(place);
  const { players } = await first.create('endless');
  const seat = await first.seat(players[0]);
  await first.stop();
  await seat.reaches({ connected: false, events: [] });
  await expect(seat.dispatch(roll)).rejects.toMatchObject({ code: 'disconnected' });

  const elsewhere = await startHost(place);
  for (const seq of [0, 1, 2]) await elsewhere.move(players[seq % 2], seq, roll);
  const { history } = (await elsewhere.send(players[0])).body;
  await elsewhere.stop();
  await startHost(place, { port: first.port });
  await seat.reaches({ seq: 3, connected: true, events: history.slice(1) });
  expect(seat.heard).toEqual(history);
});

test('a stream that ends in good order is followed by another unnoticed, and a 503 is not the end', async () => {
  const asked = [];
  const url = await mock((request, response) => {
    asked.push(request.url);
    if (asked.length === 3) return response.writeHead(503).end('Bad luck');
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(message(Math.min(asked.length - 1, 2)));
    if (asked.length < 3) response.end();
  });
  const seat = await connect(new URL(url));
  onTestFinished(seat.close);
  const calls = [];
  seat.subscribe(({ seq, connected }) => calls.push(`${seq} ${connected}`));
  await until(() => expect(calls).toEqual(['0 true', '1 true', '1 false', '2 true']));
  expect(asked.map((path) => path.replace('/games/1/stream', ''))).toEqual(['', '?after=0', '?after=1', '?after=1']);
});

test('a stream that falls silent counts as cut off', async () => {
  const url = await mock((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(message(0)),
  );
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const seat = await connect(url);
  onTestFinished(seat.close);
  const cut = new Promise((resolve) => seat.subscribe(({ connected }) => connected || resolve(true)));
  vi.advanceTimersByTime(15_000);
  expect(await cut).toBe(true);
});

test('connect fails at once, with a GameError that does not quote the address', async () => {
  const server = await startHost();
  const { address } = await server.create('endless');
  const page = await mock((_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('<p>'));
  const faultOf = (url) =>
    connect(url).catch((error) => error instanceof GameError && `${error.code}: ${error.message}`);
  expect(await faultOf(`${server.url}${address}/players/secret`)).toBe(
    'not-found: no player of this game has this address',
  );
  expect(await faultOf(page)).toMatch(/^disconnected: .*status 200, is not from a host/);
  expect(await faultOf(undefined)).toMatch(/^invalid-argument: /);
  expect(await faultOf(address)).toMatch(/^invalid-argument: .*http/);
  await server.stop();
  expect(await faultOf(server.url + address)).toBe('disconnected: the host did not answer');
});

test('connect costs a bundle nothing unless it is imported, and brings no server with it', async () => {
  async function bundle(name) {
    const stdin = { contents: `export { ${name} } from './dist/index.js'`, resolveDir: '.' };
    return (await build({ stdin, bundle: true, minify: true, format: 'esm', write: false })).outputFiles[0].text;
  }
  expect(await bundle('createSession')).not.toMatch(/event-stream|ParseError/);
  expect(await bundle('connect')).toMatch(/event-stream/);
  expect(await bundle('connect')).not.toMatch(/log-secret|node:/);
});
