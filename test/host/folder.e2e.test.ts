import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { verifyLog } from '../../src';
import { endless } from './games.js';
import { folderPlace, outcome, plant, roll, spawnHost, startHost } from './hosting';
import { testKill } from './kill';

describe('a kill', () => testKill(folderPlace));

test('of two processes that want one folder, at most one gets it, and a kill frees it at once', async () => {
  const place = folderPlace();
  const racers = await Promise.allSettled([spawnHost(place.env()), spawnHost(place.env())]);
  const winners = racers.flatMap(({ value }) => value ?? []);
  expect(winners.length).toBeLessThan(2);
  const first = winners[0] ?? (await spawnHost(place.env()));
  await expect(spawnHost(place.env())).rejects.toThrow(/another host is using .* \(process \d+\)/);
  await first.kill();
  await spawnHost(place.env());
});

test('when the disk fills in the middle of a line, the move gets 503, the log stays whole, and play goes on later', async () => {
  const place = folderPlace();
  // No file of this process can grow past two blocks.
  const full = await spawnHost(place.env(), 'ulimit -f 2');
  const { id, address, players } = await full.create('endless');
  const seat = await full.seat(address);
  let seq = 0;
  while (seq < 100 && (await full.move(players[seq % 2], seq, roll)).status === 200) seq++;
  expect(outcome(await full.move(players[seq % 2], seq, roll))).toBe('503 database-error');
  const log = await place.read(id);
  expect([verifyLog(endless, log).ok, log.entries.length, (await full.send(address)).body.seq]).toEqual([
    true,
    seq + 1,
    seq,
  ]);
  await seat.reaches({ seq });
  await full.kill();

  const empty = await spawnHost(place.env(), 'ulimit -f 0');
  expect(outcome(await empty.post('/games', { game: 'endless' }))).toBe('503 database-error');
  expect(readdirSync(place.folder).filter((name) => !name.endsWith('.lock'))).toEqual([`${id}.jsonl`]);
  expect((await empty.send(address)).body.seq).toBe(seq);
  await empty.kill();
  expect(outcome(await (await spawnHost(place.env())).move(players[seq % 2], seq, roll))).toBe('200');
});

test('a host keeps only so many games in memory, and reads the others again', async () => {
  const place = folderPlace();
  const store = place.store();
  const opened = [];
  const open = (id, games) => opened.push(id) && store.open(id, games);
  const server = await startHost(place, { store: { ...store, open } });
  const [idle, watched] = [await server.create('endless'), await server.create('endless')];
  await server.seat(watched.address);
  for (let i = 0; i < 1000; i++)
    await server.host.fetch(new Request(server.url + (await plant(place, endless, { seed: i })).address));
  opened.length = 0;
  for (const { players } of [idle, watched]) expect(outcome(await server.move(players[0], 0, roll))).toBe('200');
  expect(opened).toEqual([idle.id]);
});

test('a host has 10,000 streams at most', async () => {
  const server = await startHost();
  const open = (address) => server.host.fetch(new Request(`${server.url}${address}/stream`));
  for (let i = 0; i < 100; i++) {
    const { address } = await server.create('endless');
    for (let j = 0; j < 100; j++) expect((await open(address)).status).toBe(200);
  }
  expect((await open((await server.create('endless')).address)).status).toBe(429);
});
