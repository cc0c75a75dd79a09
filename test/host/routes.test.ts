import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { defineGame } from '../../src';
import { createHost } from '../../src/host';
import { wumpus } from '../../src/wumpus';
import { bid, challenge, endless } from './games.js';
import { folderPlace, look, operatorLog, outcome, plant, roll, startHost } from './hosting';

let server: Awaited<ReturnType<typeof startHost>>;
beforeEach(async () => {
  server = await startHost();
});

test('a new game is at its Location, with its board and a label for each legal command', async () => {
  const { status, headers, body } = await server.post('/games', { game: 'wumpus', options: { width: 20 } });
  expect([status, headers.get('cache-control')]).toEqual([201, 'no-store']);
  expect(body).toMatchObject({ game: 'wumpus', seq: 0, status: 'playing', view: { cave: { width: 20, height: 8 } } });
  expect(body.legal).toEqual(wumpus.commands.filter(({ type }) => type !== 'map'));
  expect([body.board, body.labels]).toEqual([wumpus.render(body.view), body.legal.map(wumpus.format)]);
  expect((await server.send(headers.get('location'))).body).toEqual(body);
});

test('the seed, the cave and the log are secret until the end, and then the log is final', async () => {
  const opening = await server.create('wumpus', { arrows: 1 });
  const { address } = opening;
  const early = [await server.move(address, 0, look), await server.send(`${address}/log`)];
  expect(early.map(outcome)).toEqual(['200', '403 log-secret']);
  expect((await server.move(address, 1, 'shoot north')).body.status).not.toBe('playing');
  for (const move of [look, 'look']) expect(outcome(await server.move(address, 2, move))).toBe('403 game-over');

  const { text } = await server.send(`${address}/log`);
  const told = JSON.stringify([opening, early.map(({ body }) => body)]);
  for (const secret of [JSON.parse(text.split('\n')[0]).seed, 'caveDealt', '"pits"', '"wumpus":', '"rolls"']) {
    expect(text).toContain(secret);
    expect(told).not.toContain(secret);
  }
});

test("a move out of turn, or from no player's address, is refused, and so is one that breaks the rules", async () => {
  const { id, address, players } = await server.create('liars-dice');
  const [other, hunt] = [await server.create('liars-dice'), await server.create('wumpus')];
  expect(outcome(await server.move(players[1], 0, bid(1, 1)))).toBe('403 out-of-turn');
  for (const move of [bid(1, 1), 'help'])
    expect(outcome(await server.move(address, 0, move))).toBe('403 player-needed');
  for (const stranger of [other.players[0].replace(other.id, id), players[0].replace(id, hunt.id)]) {
    const replies = [server.send(stranger), server.send(`${stranger}/stream`), server.move(stranger, 0, bid(1, 1))];
    expect((await Promise.all(replies)).map(outcome)).toEqual(Array(3).fill('404 not-found'));
  }
  const refusal = { seq: 0, events: [{ type: 'refused', reason: 'no-bid' }], text: 'There is no bid to challenge.' };
  for (const move of [challenge, 'challenge'])
    expect((await server.move(players[0], 0, move)).body).toMatchObject(refusal);
  expect((await server.move(players[1], 0, 'bid 1 1')).body).toMatchObject({ seq: 0, understood: false });
});

test('a wait ends at a move, and not at a refusal', async () => {
  const { players } = await server.create('liars-dice');
  const waiting = server.host.fetch(new Request(`${server.url}${players[1]}?after=0`));
  await server.move(players[0], 0, challenge);
  await server.move(players[0], 0, bid(1, 2));
  expect(await (await waiting).json()).toMatchObject({ seq: 1, toMove: 1, text: 'Player 0 bids 1 × 2.' });
  for (const seq of [0, 2, '9'.repeat(400)]) expect((await server.send(`${players[1]}?after=${seq}`)).body.seq).toBe(1);
  for (const seq of ['', '-1', '1.0', 'x']) {
    expect(outcome(await server.send(`${players[1]}?after=${seq}`))).toBe('400 invalid-query');
  }
});

test('a stream goes on from `after` or Last-Event-ID, and ends with the game', async () => {
  const { address } = await server.create('wumpus', { arrows: 1 });
  await server.move(address, 0, 'look. look. shoot north');
  const messages = async (query, headers?) => {
    const { text } = await server.send(`${address}/stream${query}`, { headers });
    return Array.from(text.matchAll(/^id: (.*)\ndata: (.*)/gm), ([, id, data]) => [
      id,
      JSON.parse(data).missed?.length,
    ]);
  };
  expect(await messages('')).toEqual([['3', 3]]);
  expect(await messages('?after=1')).toEqual([['3', 1]]);
  expect(await messages('?after=0', { 'Last-Event-ID': '2' })).toEqual([['3', undefined]]);
  expect(outcome(await server.send(`${address}/stream?after=3`))).toBe('204');
  expect(outcome(await server.send(`${address}/stream?after=4`))).toBe('409 wrong-seq');
});

test('a brief answer, as connect asks for, is no longer at entry 900 than at entry 100', async () => {
  const place = folderPlace();
  const later = await startHost(place);
  const [short, long] = await Promise.all(
    [100, 900].map(async (seq) => {
      const { players } = await plant(place, endless, { seed: 1 }, Array(seq).fill(roll));
      return later.post(`${players[0]}/commands?brief`, { seq, command: roll });
    }),
  );
  expect([long.body.update.seq, long.text.length]).toEqual([901, short.text.length]);
});

test('a move that the game cannot put into words for one watcher still reaches the others', async () => {
  const logged = operatorLog();
  const narrate = (event, { player }) => (event.type === 'rolled' && player === undefined ? event.no.field : 'Done.');
  const faulty = await startHost(undefined, { list: [defineGame({ ...endless.rules, narrate })] });
  const { address, players } = await faulty.create('endless');
  const [onlooker, first, second] = await Promise.all([address, ...players].map(faulty.seat));
  await first.dispatch(roll);
  await second.reaches({ seq: 1, text: 'Done.' });
  await onlooker.reaches({ seq: 0, connected: false });
  expect(logged()).toContain('TypeError');
});

test('a client may ask for no options, unless `allow` says so', async () => {
  operatorLog();
  const start = async (allow, options) =>
    outcome(await (await startHost(undefined, { allow })).post('/games', { game: 'wumpus', options }));
  const small = (game, { width }) => game === wumpus && width <= 5;
  expect([await start(undefined), await start(undefined, {}), await start(small, { width: 5 })]).toEqual(
    Array(3).fill('201'),
  );
  for (const allow of [undefined, small, async () => false])
    expect(await start(allow, { width: 6 })).toBe('400 invalid-options');
  expect(await start(() => Promise.reject('not an Error'))).toBe('500 server-error');
});

test.each([
  [{ game: 'wumpus', seed: 1 }, 'invalid-body', '"seed" is not one of game, options'],
  [{ game: 'wumpus', options: { pits: 1e9 } }, 'invalid-options', 'pits'],
  [{ game: 'wumpus', options: { edges: '\0\ud800' } }, 'invalid-options', 'edges'],
  [{ game: 'cauldron', options: { width: 8 } }, 'invalid-options', 'it takes none'],
  [{ game: 'wumpus', options: [] }, 'invalid-options', 'must be an object'],
  [{ game: 'wumpus', options: null }, 'invalid-options', 'must be an object'],
  [{ game: 'constructor' }, 'invalid-body', 'game must be one of "wumpus", "cauldron"'],
  [{}, 'invalid-body', 'game must be'],
])('no game starts from %j', async (body, code, cause) => {
  const response = await server.post('/games', body);
  expect(outcome(response)).toBe(`400 ${code}`);
  expect(response.body.error.message).toContain(cause);
});

test('a body that is not JSON is told where it goes wrong', async () => {
  const { body } = await server.send('/games', { method: 'POST', body: '{"game":"wumpus",}' });
  expect(body.error.message).toMatch(/^the body must be JSON: .*position 17/);
});

test.each(['utf8', 'utf16le'])('a body may be a file in %s, with a byte-order mark and CRLF', async (encoding) => {
  const body = Buffer.from('\ufeff{\r\n"game": "wumpus"}\r\n', encoding);
  expect(outcome(await server.send('/games', { method: 'POST', body }))).toBe('201');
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
  ['{"seq":0,"text":7}', 'invalid-body'],
  ['{"seq":0,"text":"look","command":{"type":"look"}}', 'invalid-body'],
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
  const odd = [
    randomUUID(),
    '%00',
    `${id}%00`,
    `${id}%0A`,
    '%FF',
    '%',
    "o'clock",
    '🦇',
    '1',
    `..%2F${id}`,
    'a'.repeat(5000),
  ];
  for (const other of odd) {
    const gets = [
      server.send(`/games/${other}`),
      server.send(`/games/${other}/log`),
      server.send(`/games/${other}/stream`),
    ];
    const responses = await Promise.all([...gets, server.move(`/games/${other}`, 0, look)]);
    expect(responses.map(outcome), other).toEqual(Array(4).fill('404 not-found'));
  }
});

test('games cannot be listed', async () => {
  expect(outcome(await server.send('/games'))).toBe('404 not-found');
});

test.each([
  [[], {}, 'a host needs a game'],
  [[wumpus.rules], {}, 'expected a game made by defineGame'],
  [[wumpus, defineGame({ ...wumpus.rules })], {}, 'two games are version 1 of wumpus'],
  [[wumpus], { store: 'games' }, 'store is a folderStore or a postgresStore, not "games"'],
  [[wumpus], { allow: true }, 'allow is a function'],
  [[wumpus], { maxCommands: '10' }, 'maxCommands is 1 or more'],
  [[wumpus], { maxMoves: 10 }, 'not "maxMoves"'],
])('createHost names its bad argument, case %#', (list, settings, cause) => {
  expect(() => createHost(list, { store: folderPlace().store(), ...settings })).toThrow(cause);
});

test('a store serves one host', () => {
  const store = folderPlace().store();
  createHost(wumpus, { store });
  expect(() => createHost(wumpus, { store })).toThrow('another host has had this store');
});
