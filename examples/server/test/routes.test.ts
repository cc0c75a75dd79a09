import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createSession, formatLog, parseLog, verifyLog } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { startPostgres } from './postgres';
import { killServers, look, outcome, startServer } from './server';

const shoot = { type: 'shoot', direction: 'north' };
const fetchAll = 's,take wing,e,e,w,take hair,e,n,n,take leg,s,w,w,w,take toe,n,take eye,e,s,drop all'.split(',');

describe.each(['PGlite', 'PostgreSQL'])('on %s', (kind) => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let remove: () => unknown;

  beforeAll(async () => {
    if (kind === 'PGlite') {
      const folder = mkdtempSync(join(tmpdir(), 'wumpus-pglite-'));
      remove = () => rmSync(folder, { recursive: true });
      server = await startServer({ DATA_DIR: folder });
    } else {
      const postgres = await startPostgres();
      remove = postgres.remove;
      server = await startServer((await postgres.createDatabase()).env());
    }
  });

  afterAll(async () => {
    await killServers();
    await remove?.();
  });

  test('a new game is at its Location, under a random id', async () => {
    const { status, headers, body } = await server.post('/games', { game: 'wumpus', options: { width: 20 } });
    expect(status).toBe(201);
    expect(Object.keys(body)).toEqual(['id', 'game', 'seq', 'view', 'events', 'text', 'legal', 'canUndo']);
    expect(body).toMatchObject({ game: 'wumpus', seq: 0, view: { cave: { width: 20, height: 8 } } });
    expect(body.id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[\da-f]{4}-[\da-f]{12}$/);
    expect((await server.send(headers.get('location'))).body).toEqual(body);
  });

  test("the Cauldron can be won, and its log is the library's own, byte for byte", async () => {
    const { id } = await server.create('cauldron');
    const commands = fetchAll.map((line) => cauldron.parse(line).command);
    for (const [seq, command] of commands.entries()) expect(outcome(await server.play(id, seq, command))).toBe('200');
    expect((await server.send(`/games/${id}`)).body).toMatchObject({ view: { status: 'won', score: 15 }, legal: [] });

    const { text, headers } = await server.send(`/games/${id}/log`);
    const local = createSession(cauldron, { seed: parseLog(cauldron, text).log.header.seed });
    for (const command of commands) local.dispatch(command);
    expect(text).toBe(formatLog(local.log()));
    expect(headers.get('content-type')).toBe('application/jsonl; charset=utf-8');
  });

  test('the seed, the cave and the log are secret until the end, and then the log is final', async () => {
    const opening = await server.create('wumpus', { arrows: 1 });
    const { id } = opening;
    const early = [await server.play(id, 0, look), await server.send(`/games/${id}/log`)];
    expect(early.map(outcome)).toEqual(['200', '403 log-secret']);

    expect((await server.play(id, 1, shoot)).body.view.status).not.toBe('playing');
    expect(outcome(await server.play(id, 1, shoot))).toBe('409 wrong-seq');
    expect(outcome(await server.play(id, 2, look))).toBe('403 game-over');
    const { text } = await server.send(`/games/${id}/log`);
    const { log } = parseLog(wumpus, text);
    expect(verifyLog(wumpus, log).ok).toBe(true);
    expect(log.entries).toHaveLength(3);

    const told = JSON.stringify([opening, early.map(({ body }) => body)]);
    for (const secret of [log.header.seed, 'caveDealt', '"pits"', '"wumpus":', '"rolls"']) {
      expect(text).toContain(secret);
      expect(told).not.toContain(secret);
    }
  });

  test('map and undo are off', async () => {
    const { id, legal } = await server.create('wumpus');
    expect(legal).toEqual(wumpus.commands.filter(({ type }) => type !== 'map'));
    expect(outcome(await server.play(id, 0, { type: 'map' }))).toBe('403 map-forbidden');

    expect(outcome(await server.play((await server.create('cauldron')).id, 0, { type: 'map' }))).toBe(
      '403 map-forbidden',
    );

    const moved = await server.play((await server.create('cauldron')).id, 0, { type: 'move', direction: 'north' });
    expect(moved.body).toMatchObject({ view: { turn: 1 }, canUndo: false });
    expect(outcome(await server.play(moved.body.id, 1, { type: 'undo' }))).toBe('400 invalid-command');
  });

  test('a hunt can start quietly', async () => {
    const { events } = await server.create('wumpus', { width: 20, height: 20, start: 'quiet' });
    expect(events.at(-1)).toMatchObject({ type: 'sensed', flutter: false, stench: false, draft: false });
  });

  test('a move that the rules refuse is stored like any other', async () => {
    const { status, body } = await server.play((await server.create('cauldron')).id, 0, { type: 'dropAll' });
    expect([status, body.seq, body.events]).toEqual([200, 1, [{ type: 'refused', reason: 'nothing-carried' }]]);
  });

  test('a doubled, stale or early command gets 409, and changes nothing', async () => {
    const { id } = await server.create('wumpus');
    const doubled = await Promise.all([server.play(id, 0, look), server.play(id, 0, look)]);
    expect(doubled.map(outcome).sort()).toEqual(['200', '409 wrong-seq']);
    for (const seq of [0, 2, 2 ** 40]) expect(outcome(await server.play(id, seq, shoot))).toBe('409 wrong-seq');
    expect((await server.send(`/games/${id}`)).body).toMatchObject({ seq: 1, view: { arrows: 4 } });
  });

  test.each([
    [{ game: 'wumpus', seed: 1 }, 'invalid-body', 'seed is not one of game, options'],
    [{ game: 'wumpus', options: { seed: 1 } }, 'invalid-options', 'options.seed is not one of'],
    [
      { game: 'wumpus', options: { layout: { player: 1, wumpus: 2, pits: [], bats: [] } } },
      'invalid-options',
      'options.layout is not one of',
    ],
    [{ game: 'wumpus', options: { width: 21 } }, 'invalid-options', 'width'],
    [{ game: 'wumpus', options: { height: 100, pits: 399 } }, 'invalid-options', '20 at most'],
    [{ game: 'wumpus', options: { pits: 1e9 } }, 'invalid-options', 'pits'],
    [{ game: 'wumpus', options: { width: '100' } }, 'invalid-options', 'width'],
    [{ game: 'wumpus', options: { edges: '\0\ud800' } }, 'invalid-options', 'edges'],
    [{ game: 'cauldron', options: { width: 8 } }, 'invalid-options', 'it takes none'],
    [{ game: 'wumpus', options: [] }, 'invalid-options', 'must be an object'],
    [{ game: 'wumpus', options: null }, 'invalid-options', 'must be an object'],
    [{ game: 'constructor' }, 'invalid-body', 'game must be'],
    [{}, 'invalid-body', 'game is missing'],
  ])('no game starts from %j', async (body, code, cause) => {
    const response = await server.post('/games', body);
    expect(outcome(response)).toBe(`400 ${code}`);
    expect(response.body.error.message).toContain(cause);
  });

  test.each([
    ['', 'invalid-body'],
    ['{"seq":0,', 'invalid-body'],
    ['null', 'invalid-body'],
    ['[]', 'invalid-body'],
    ['{"command":{"type":"look"}}', 'invalid-body'],
    ['{"seq":"0","command":{"type":"look"}}', 'invalid-body'],
    ['{"seq":-1,"command":{"type":"look"}}', 'invalid-body'],
    ['{"seq":0.5,"command":{"type":"look"}}', 'invalid-body'],
    ['{"seq":1e999,"command":{"type":"look"}}', 'invalid-body'],
    ['{"seq":0,"command":null}', 'invalid-body'],
    ['{"seq":0,"command":{"type":"look"},"rolls":[0]}', 'invalid-body'],
    ['{"seq":0,"command":{"type":"takeAll"}}', 'invalid-command'],
    ['{"seq":0,"command":{"type":["map"]}}', 'invalid-command'],
    ['{"seq":0,"command":{"type":"look","__proto__":{}}}', 'invalid-command'],
    ['{"seq":0,"command":{"type":"move","direction":"\\u0000"}}', 'invalid-command'],
  ])('the body %j plays nothing', async (body, code) => {
    const { id } = await server.create('wumpus');
    expect(outcome(await server.send(`/games/${id}/commands`, { method: 'POST', body }))).toBe(`400 ${code}`);
    expect((await server.send(`/games/${id}`)).body.seq).toBe(0);
  });

  test.each([
    ['with a length', (text) => text],
    ['in chunks', (text) => new Blob([text]).stream()],
  ])('a body sent %s is 1,024 bytes at most', async (_, wrap) => {
    const send = (size) =>
      server.send('/games', { method: 'POST', body: wrap('{"game":"wumpus"}'.padEnd(size)), duplex: 'half' });
    expect(outcome(await send(1025))).toBe('413 too-large');
    expect(outcome(await send(1024))).toBe('201');
  });

  test('a chunked body is refused without waiting for its end', async () => {
    const body = new ReadableStream({ start: (controller) => controller.enqueue(new Uint8Array(2000)) });
    expect(outcome(await server.send('/games', { method: 'POST', body, duplex: 'half' }))).toBe('413 too-large');
  });

  test('an unknown or odd id is not found, on every route', async () => {
    const { id } = await server.create('wumpus');
    const odd = [randomUUID(), '%00', `${id}%00`, `${id}%0A`, '%FF', '%', "o'clock", '🦇', '1', 'a'.repeat(5000)];
    for (const other of odd) {
      const gets = [server.send(`/games/${other}`), server.send(`/games/${other}/log`)];
      const responses = await Promise.all([...gets, server.play(other, 0, look)]);
      expect(responses.map(outcome), other).toEqual(Array(3).fill('404 not-found'));
    }
  });

  test('games cannot be listed', async () => {
    expect(outcome(await server.send('/games'))).toBe('404 not-found');
  });
});
