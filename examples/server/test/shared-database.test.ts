import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { resumeSession, seeded, verifyLog } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { startPostgres } from './postgres';
import { killServers, look, outcome, startServer, until } from './server';

const games = { wumpus, cauldron };
// Reads go on and inserts wait, which holds each request between its check of seq and its write.
const HOLD_INSERTS = 'lock table entries in share mode';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let database: Awaited<ReturnType<typeof postgres.createDatabase>>;

beforeAll(async () => {
  postgres = await startPostgres();
});
beforeEach(async () => {
  database = await postgres.createDatabase();
});
afterEach(killServers);
afterAll(() => postgres?.remove());

const startTwo = () => Promise.all(['a', 'b'].map((label) => startServer(database.env(label))));
const untilWaiting = (...labels) => until(async () => expect(await database.waiting()).toEqual(labels));

async function storedLog(id) {
  const [{ header }] = await database.query('select header from games where id = $1', [id]);
  const rows = await database.query('select entry from entries where game_id = $1 order by seq', [id]);
  return { header, entries: rows.map(({ entry }) => entry) };
}

test('two processes can create the tables at once', async () => {
  const release = await database.hold('create table games ()');
  const starting = startTwo();
  await untilWaiting('a', 'b');
  await release();
  const [a, b] = await starting;
  expect(outcome(await b.play((await a.create('wumpus')).id, 0, look))).toBe('200');
});

test('a port that is taken stops the second process with one line', async () => {
  const { url } = await startServer(database.env());
  await expect(startServer({ ...database.env(), PORT: new URL(url).port })).rejects.toMatchObject({
    status: 1,
    message: expect.stringMatching(/^The server stopped: .*address already in use.*\n$/),
  });
});

test('of four commands that pass the check of seq together, one is stored', async () => {
  const servers = await startTwo();
  const { id } = await servers[0].create('cauldron');
  const moves = cauldron.commands.filter(({ type }) => type === 'move');
  const release = await database.hold(HOLD_INSERTS);
  const racing = Promise.all(moves.map((move, i) => servers[i % 2].play(id, 0, move)));
  await untilWaiting('a', 'a', 'b', 'b');
  await release();

  const outcomes = (await racing).map(outcome);
  expect(outcomes.toSorted()).toEqual(['200', ...Array(3).fill('409 wrong-seq')]);
  expect((await storedLog(id)).entries.slice(1)).toMatchObject([{ command: moves[outcomes.indexOf('200')] }]);
});

test('with racing clients and a kill, each acknowledged command is stored once, and each log verifies', async () => {
  const [a, b] = await startTwo();
  // With no pit, few hunts end early; the bats make them roll.
  const hunt = () => a.create('wumpus', { width: 20, height: 20, pits: 0, bats: 60, arrows: 100 });
  const ids = (await Promise.all([hunt(), hunt(), b.create('cauldron'), b.create('cauldron')])).map(({ id }) => id);
  const acknowledged = [];
  const unanswered = [];
  let conflicts = 0;

  async function client(id, seed) {
    const dice = seeded(seed)(0);
    for (let round = 0; round < 25; round++) {
      const { seq, legal } = (await b.send(`/games/${id}`)).body;
      if (legal.length === 0) return;
      const command = legal[dice(legal.length)];
      const server = [a, b][(seed + round) % 2];
      const sent = { id, seq: seq + 1, command, server };
      const response = await server.play(id, seq, command).catch(() => undefined);
      if (!response) unanswered.push(sent);
      else if (response.status === 200) acknowledged.push({ ...sent, snapshot: response.body });
      else {
        expect(outcome(response)).toBe('409 wrong-seq');
        conflicts++;
      }
    }
  }

  let clients = 0;
  const race = () => Promise.all(ids.flatMap((id) => Array.from({ length: 4 }, () => client(id, clients++))));

  await race();
  expect(unanswered).toEqual([]);
  const release = await database.hold(HOLD_INSERTS);
  const racing = race();
  await until(async () => expect(await database.waiting()).toEqual(expect.arrayContaining(['a', 'b'])));
  expect(await a.stop('SIGKILL')).toBe('SIGKILL');
  const beforeKill = acknowledged.length;
  await release();
  await racing;

  expect(conflicts).toBeGreaterThan(0);
  expect(new Set(acknowledged.map(({ server }) => server))).toEqual(new Set([a, b]));
  expect(new Set(unanswered.map(({ server }) => server))).toEqual(new Set([a]));
  expect(acknowledged.length).toBeGreaterThan(beforeKill);

  for (const id of ids) {
    const { header, entries } = await storedLog(id);
    const game = games[header.game];
    expect(verifyLog(game, { header, entries }).ok).toBe(true);

    const told = acknowledged.filter((sent) => sent.id === id);
    const seqs = new Set(told.map(({ seq }) => seq));
    expect(seqs.size).toBe(told.length);
    for (const { seq, command, snapshot } of told) {
      expect(entries[seq].command).toEqual(command);
      const { view, events } = resumeSession(game, { header, entries: entries.slice(0, seq + 1) }).get();
      expect(snapshot).toMatchObject({ seq, view, events });
    }
    // Any other entry is a command whose answer died with the process.
    for (const { seq, command } of entries.slice(1).filter(({ seq }) => !seqs.has(seq))) {
      expect(unanswered.map((sent) => [sent.id, sent.seq, sent.command])).toContainEqual([id, seq, command]);
    }
  }
});

test('a command that was stored but never answered is not played again when it is resent', async () => {
  const [a, b] = await startTwo();
  const { id } = await a.create('wumpus');
  const release = await database.hold(HOLD_INSERTS);
  const lost = a.play(id, 0, look).catch(() => 'no answer');
  await untilWaiting('a');
  await a.stop('SIGKILL');
  await release();
  expect(await lost).toBe('no answer');
  await until(async () => expect((await storedLog(id)).entries).toHaveLength(2));

  expect(outcome(await b.play(id, 0, look))).toBe('409 wrong-seq');
  expect((await b.send(`/games/${id}`)).body.seq).toBe(1);
});

test('a server that is told to stop, however often, answers the command under way', async () => {
  const server = await startServer(database.env());
  const { id } = await server.create('wumpus');
  const release = await database.hold(HOLD_INSERTS);
  const playing = server.play(id, 0, look);
  await untilWaiting('server');
  const stopped = server.stop('SIGTERM');
  await until(() => expect(server.send('/')).rejects.toThrow());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGINT']) {
    server.stop(signal);
    await database.waiting();
  }
  // This outlasts the time that clients are given to finish sending.
  await database.query('select pg_sleep(3.5)');
  await release();
  expect([outcome(await playing), await stopped]).toEqual(['200', 0]);
  expect((await playing).headers.get('connection')).toBe('close');
});

test('a server that is told to stop answers a slow client, and disconnects those that stall', async () => {
  const server = await startServer(database.env());
  const { hostname, port } = new URL(server.url);
  async function begin(text) {
    const socket = connect(Number(port), hostname);
    await once(socket, 'connect');
    socket.write(text);
    return socket;
  }
  const head = 'POST /games HTTP/1.1\r\nHost: localhost\r\n';
  const unfinished = `${head}Content-Length: 17\r\n\r\n{"game":`;
  const stalled = ['', head, unfinished, `${head}Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n`];
  const [slow, ...others] = await Promise.all([unfinished, ...stalled].map(begin));
  // Connections are accepted in order, so the server now has all of those.
  await server.create('wumpus');

  const stopped = server.stop('SIGINT');
  await until(() => expect(server.send('/')).rejects.toThrow());
  slow.write('"wumpus"}');
  expect((await slow.toArray()).join('')).toMatch(/^HTTP\/1.1 201/);
  expect(await Promise.all(others.map((socket) => socket.toArray()))).toEqual(stalled.map(() => []));
  expect([await stopped, server.stderr()]).toEqual([0, '']);
});

test('a role that may not create tables can use those that exist', async () => {
  await database.query('create role player login; revoke create on schema public from public');
  const env = database.env('server', 'player');
  await expect(startServer(env)).rejects.toMatchObject({ message: expect.stringContaining('permission denied') });

  await startServer(database.env());
  await database.query('grant select, insert on games, entries to player');
  const server = await startServer(env);
  expect(outcome(await server.play((await server.create('wumpus')).id, 0, look))).toBe('200');
});

test('games that release 0.1.0 stored give the same answers, and go on', async () => {
  await database.query(readFileSync('test/golden/v1-tables.sql', 'utf8'));
  const server = await startServer(database.env());
  const answers = readFileSync('test/golden/v1-answers.jsonl', 'utf8').trimEnd().split('\n');
  expect(answers).toHaveLength(4);

  for (const { snapshot, log } of answers.map((line) => JSON.parse(line))) {
    const { id, seq } = snapshot;
    expect((await server.send(`/games/${id}`)).body).toEqual({ ...snapshot, text: expect.any(String) });
    if (log) expect((await server.send(`/games/${id}/log`)).text).toBe(log);
    expect(outcome(await server.play(id, seq, look))).toBe(log ? '403 game-over' : '200');
    expect(verifyLog(games[snapshot.game], await storedLog(id)).ok).toBe(true);
  }
});

test('the process outlives its database: 503 meanwhile, and then the game goes on', async () => {
  const server = await startServer(database.env());
  const { id } = await server.create('wumpus');
  await database.hold(HOLD_INSERTS);
  const playing = server.play(id, 0, look);
  await untilWaiting('server');
  // This opens a second connection, so that one is idle when the other is busy.
  await server.send(`/games/${id}`);

  await postgres.crash();
  const meanwhile = [playing, server.send(`/games/${id}`), server.post('/games', { game: 'wumpus' })];
  const outcomes = (await Promise.all(meanwhile).finally(postgres.start)).map(outcome);
  expect(outcomes).toEqual(Array(3).fill('503 database-error'));
  await until(() => expect(server.stderr()).toContain('Lost a database connection'));
  expect(outcome(await server.play(id, 0, look))).toBe('200');
});

test('a game takes 1,000 commands and no more', async () => {
  const server = await startServer(database.env());
  const { id } = await server.create('wumpus');
  const session = resumeSession(wumpus, await storedLog(id));
  for (let i = 0; i < 999; i++) session.dispatch(look);
  await database.query(
    `insert into entries select $1, (entry->>'seq')::integer, entry from json_array_elements($2) as entry`,
    [id, JSON.stringify(session.log().entries.slice(1))],
  );
  expect((await server.play(id, 999, look)).body).toMatchObject({ seq: 1000, legal: [] });
  expect(outcome(await server.play(id, 1000, look))).toBe('403 game-too-long');
  expect(outcome(await server.send(`/games/${id}/log`))).toBe('403 log-secret');
});

test('a damaged log gets 500, and only the operator is told what it holds', async () => {
  const server = await startServer(database.env());
  const { id } = await server.create('wumpus');
  await database.query(`update entries set entry = replace(entry::text, '"arrows":4', '"arrows":9')::json`);
  const response = await server.send(`/games/${id}`);
  expect(outcome(response)).toBe('500 server-error');
  expect(response.text).not.toContain('caveDealt');
  await until(() => expect(server.stderr()).toMatch(/does not verify.*caveDealt/));
});
