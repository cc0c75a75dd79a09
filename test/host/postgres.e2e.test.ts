import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { resumeSession, verifyLog } from '../../src';
import { postgresStore } from '../../src/host';
import { testPlay } from './any-store';
import { endless } from './games.js';
import { databasePlace, operatorLog, outcome, roll, spawnHost, startHost, until } from './hosting';
import { testKill } from './kill';
import { startPostgres } from './postgres';
import { testTwins } from './twins';

// Reads go on and inserts wait, which holds each request between its check of seq and its write.
const HOLD_INSERTS = 'lock table entries in share mode';
const LISTENERS = "from pg_stat_activity where query like 'listen %' and datname = current_database()";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
}, 120_000);
afterAll(() => postgres?.remove(), 120_000);

const newPlace = () => databasePlace(postgres);
const spawnTwo = (place) => Promise.all(['a', 'b'].map((label) => spawnHost(place.env(label))));
const untilWaiting = (place, ...labels) => until(async () => expect(await place.waiting()).toEqual(labels));
const untilListening = (place) => until(async () => expect(await place.query(`select ${LISTENERS}`)).toHaveLength(1));

describe('play', () => testPlay(newPlace));
describe('twins', () => testTwins(newPlace));
describe('a kill', () => testKill(newPlace));

test('two processes can create the tables at once, and of their two moves that race, one is stored', async () => {
  const place = await newPlace();
  const [a, b] = await spawnTwo(place);
  const releaseTables = await place.hold('create table games ()');
  const creating = Promise.all([a, b].map((server) => server.create('endless')));
  await untilWaiting(place, 'a', 'b');
  await releaseTables();
  const [{ id, players }] = await creating;

  const release = await place.hold(HOLD_INSERTS);
  const racing = Promise.all([a, b].map((server) => server.move(players[0], 0, roll)));
  await untilWaiting(place, 'a', 'b');
  await release();
  expect((await racing).map(outcome).sort()).toEqual(['200', '409 wrong-seq']);
  // Each goes on from the stored move, and from those that the other stores.
  for (let seq = 1; seq < 7; seq++)
    expect(outcome(await [a, b][seq % 2].move(players[seq % 2], seq, roll))).toBe('200');
  const log = await place.read(id);
  expect([verifyLog(endless, log).ok, log.entries.length]).toEqual([true, 8]);
});

test("a move reaches another host's streams and waits by notice, also after its listener is cut off", async () => {
  const place = await newPlace();
  const [a, b] = [await startHost(place), await startHost(place)];
  const { players } = await a.create('endless');
  // The slow poll never runs, so only a notice can bring the news.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const seat = await b.seat(players[1]);
  vi.useRealTimers();
  await untilListening(place);
  const waiting = b.send(`${players[1]}?after=0`);
  await a.move(players[0], 0, roll);
  await seat.reaches({ seq: 1 });
  expect((await waiting).body.seq).toBe(1);

  await place.query(`select pg_terminate_backend(pid, 5000) ${LISTENERS}`);
  await a.move(players[1], 1, roll);
  await seat.reaches({ seq: 2 });
  await untilListening(place);
  await a.move(players[0], 2, roll);
  await seat.reaches({ seq: 3 });
  expect(seat.cuts).toEqual([]);
});

test('a move that came with no notice, as from an older server, is found by the slow poll', async () => {
  const place = await newPlace();
  const server = await startHost(place);
  const { id, players } = await server.create('endless');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const seat = await server.seat(players[1]);
  const session = resumeSession(endless, await place.read(id));
  session.dispatch(roll);
  await untilListening(place);
  // The store reads once more when it begins to listen.
  await setTimeout(500);
  await place.query('insert into entries values ($1, 1, $2)', [id, session.entry(1)]);
  expect(seat.get().seq).toBe(0);
  vi.advanceTimersByTime(10_000);
  await seat.reaches({ seq: 1 });
  expect(seat.cuts).toEqual([]);
});

test('a move that was stored but never answered is not played again when it is resent', async () => {
  const place = await newPlace();
  const [a, b] = await spawnTwo(place);
  const { id, players } = await a.create('endless');
  const release = await place.hold(HOLD_INSERTS);
  const lost = a.move(players[0], 0, roll).catch(() => 'no answer');
  await untilWaiting(place, 'a');
  await a.kill();
  await release();
  expect(await lost).toBe('no answer');
  await until(async () => expect((await place.read(id)).entries).toHaveLength(2));
  expect(outcome(await b.move(players[0], 0, roll))).toBe('409 wrong-seq');
});

test('the process outlives its database: 503 meanwhile, and then the game and its streams go on', async () => {
  const place = await newPlace();
  const server = await spawnHost(place.env());
  const { address, players } = await server.create('endless');
  const seat = await server.seat(players[1]);
  await untilListening(place);
  await place.hold(HOLD_INSERTS);
  const moving = server.move(players[0], 0, roll);
  await untilWaiting(place, 'server');

  await postgres.crash();
  const meanwhile = [moving, server.send(address), server.post('/games', { game: 'endless' })];
  const outcomes = (await Promise.all(meanwhile).finally(postgres.start)).map(outcome);
  expect([outcomes, seat.get().seq]).toEqual([Array(3).fill('503 database-error'), 0]);
  expect(outcome(await server.move(players[0], 0, roll))).toBe('200');
  await seat.reaches({ seq: 1, connected: true });
});

test('with a full disk, no command of a line is kept, in the database or in memory', async () => {
  const [place, logged] = [await newPlace(), operatorLog()];
  const server = await startHost(place);
  const { id, address } = await server.create('cauldron');
  await place.query(`
    create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger full_disk before insert on entries for each row when (new.seq = 2) execute function full_disk()`);
  expect(outcome(await server.move(address, 0, 'south. east'))).toBe('503 database-error');
  expect([(await server.send(address)).body.seq, (await place.read(id)).entries.length]).toEqual([0, 1]);
  expect(logged()).toContain('disk_full');
  await place.query('drop trigger full_disk on entries');
  expect((await server.move(address, 0, 'south. east')).body.seq).toBe(2);
});

test('a role that may only select and insert can use tables that exist', async () => {
  const place = await newPlace();
  await place.query('create role player login; revoke create on schema public from public');
  const server = await spawnHost(place.env('server', 'player'));
  expect(outcome(await server.post('/games', { game: 'endless' }))).toBe('503 database-error');
  await until(() => expect(server.stderr()).toContain('permission denied'));

  await (await startHost(place)).create('endless');
  await place.query('grant select, insert on games, entries to player');
  expect(outcome(await server.move((await server.create('endless')).players[0], 0, roll))).toBe('200');
});

test('it needs a pool with room for its listener, and does not quote a password', () => {
  expect(() => postgresStore(new pg.Pool({ max: 1 }))).toThrow(/two connections or more, not a pool of 1$/);
  expect(() => postgresStore('postgresql://ann:secret@localhost/games')).toThrow(/not this string$/);
  expect(() => postgresStore(new pg.Client())).toThrow(/needs a pg Pool/);
});
