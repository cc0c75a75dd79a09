import { expect, onTestFinished, test, vi } from 'vitest';
import { look, outcome, roll, startHost, until } from './hosting';

function fakeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
}

test('a lone player gives `maxCommands` at most, and a line is played as far as that', async () => {
  const server = await startHost(undefined, { maxCommands: 3 });
  const { address } = await server.create('wumpus');
  await server.move(address, 0, 'look. look');
  expect(outcome(await server.move(address, 2, 'look. look'))).toBe('403 game-too-long');
  expect((await server.send(address)).body).toMatchObject({ seq: 3, legal: [], labels: [] });
  expect(outcome(await server.move(address, 3, look))).toBe('403 game-too-long');
  expect(outcome(await server.send(`${address}/log`))).toBe('403 log-secret');
});

test('each of several players has `maxCommands` of their own', async () => {
  const server = await startHost(undefined, { maxCommands: 2 });
  const { players } = await server.create('endless');
  const outcomes = [];
  for (let seq = 0; seq < 5; seq++) outcomes.push(outcome(await server.move(players[seq % 2], seq, roll)));
  expect(outcomes).toEqual([...Array(4).fill('200'), '403 game-too-long']);
});

test('an address has 100 streams and waits at most, which keep no other address out, and a hang-up frees one', async () => {
  const server = await startHost();
  const { address, players } = await server.create('endless');
  for (let i = 0; i < 99; i++) await server.host.fetch(new Request(`${server.url}${address}/stream`));
  expect(outcome(await server.send(`${address}/stream`, { method: 'HEAD' }))).toBe('200');
  const seat = await server.seat(address);
  for (const path of ['/stream', '?after=0'])
    expect(outcome(await server.send(address + path))).toBe('429 too-many-streams');
  await server.seat(players[0]);
  seat.close();
  await until(() => server.seat(address));
});

test('a stream is never silent for long, and ends after 5 minutes; a wait ends after 25 seconds', async () => {
  const server = await startHost();
  const { address } = await server.create('endless');
  fakeTimers();
  const waiting = server.host.fetch(new Request(`${server.url}${address}?after=0`));
  const text = (await server.host.fetch(new Request(`${server.url}${address}/stream?after=0`))).text();
  await vi.advanceTimersByTimeAsync(25_000);
  expect(await (await waiting).json()).toMatchObject({ seq: 0 });
  await vi.advanceTimersByTimeAsync(275_000);
  expect(await text).toMatch(/^(:\n\n){60,61}$/);
});

test('close answers the move under way and those who wait, ends the streams, and then gives 503', async () => {
  const { host, url, create, send } = await startHost();
  const { address, players } = await create('endless');
  const idle = await create('endless');
  const waiting = host.fetch(new Request(`${url}${idle.address}?after=0`));
  const streamed = (await host.fetch(new Request(`${url}${address}/stream`))).text();
  const body = JSON.stringify({ seq: 0, command: roll });
  const moving = host.fetch(new Request(`${url}${players[0]}/commands`, { method: 'POST', body }));
  await new Promise(setImmediate);
  await host.close();
  expect([(await moving).status, (await waiting).status]).toEqual([200, 200]);
  expect(await streamed).toContain('id: 1');
  expect(outcome(await send(address))).toBe('503 database-error');
});
