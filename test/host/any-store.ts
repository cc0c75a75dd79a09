// What must hold on both stores. folder.test.ts and postgres.e2e.test.ts run it.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import liarsDice from '../../examples/liars-dice.js';
import { createSession, defineGame, formatLog, parseLog, redact, resumeSession, seeded, verifyLog } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { bid, challenge, endless, hide, pass } from './games.js';
import { look, operatorLog, outcome, plant, roll, startHost } from './hosting';

const fetchAll = 's,take wing,e,e,w,take hair,e,n,n,take leg,s,w,w,w,take toe,n,take eye,e,s,drop all'.split(',');

export function testPlay(newPlace) {
  test('three players and an onlooker see a whole game, and its refusals are not stored', async () => {
    const server = await startHost(await newPlace());
    const { address, players } = await server.create('liars-dice', { players: 3, dice: 2 });
    const seats = await Promise.all([...players, address].map(server.seat));
    const dice = seeded(1)(0);
    let seq = 0;
    for (let { toMove } = seats[0].get(); toMove !== undefined; { toMove } = seats[toMove].get()) {
      const seat = seats[toMove];
      await seat.reaches({ seq });
      expect(await seat.dispatch(bid(20, 6))).toEqual([{ type: 'refused', reason: 'too-many' }]);
      const { legal } = seat.get();
      expect(await seat.dispatch(legal[dice(3) % legal.length])).toEqual(seat.get().events);
      expect(seat.get().seq).toBe(++seq);
    }

    const { text } = await server.send(`${address}/log`);
    const { log } = parseLog(liarsDice, text);
    const { ok, payoffs } = verifyLog(liarsDice, log);
    expect([ok, log.entries.length]).toEqual([true, seq + 1]);
    const local = resumeSession(liarsDice, log);
    for (const [i, seat] of seats.entries()) {
      const player = i < 3 ? i : undefined;
      const { canRedo, events, text, ...snapshot } = local.player(player).get();
      await seat.reaches({ ...snapshot, status: 'ended', payoffs, connected: true });
      const seen = redact(
        liarsDice,
        log.entries.flatMap((entry) => entry.events),
        { player },
      );
      expect([seat.events(), seat.heard]).toEqual([seen, seen]);
    }
    for (const own of players) expect(text).not.toContain(own.split('/').at(-1));
    await expect(seats[0].dispatch(challenge)).rejects.toMatchObject({ code: 'game-over' });
  });

  test("a lone player wins the Cauldron, refusal and all, and the log is the library's own, byte for byte", async () => {
    const server = await startHost(await newPlace());
    const { address, players } = await server.create('cauldron');
    const seat = await server.seat(address);
    const commands = ['drop all', ...fetchAll].map((line) => cauldron.parse(line).command);
    for (const command of commands) await seat.dispatch(command);
    expect(players).toBeUndefined();
    expect(seat.heard).toContainEqual({ type: 'refused', reason: 'nothing-carried' });
    expect(seat.get()).toMatchObject({ seq: 21, status: 'won', view: { score: 15 }, legal: [] });

    const { text, headers } = await server.send(`${address}/log`);
    const local = createSession(cauldron, {
      seed: parseLog(cauldron, text).log.header.seed,
      undo: false,
      cheats: false,
    });
    for (const command of commands) local.dispatch(command);
    expect(text).toBe(formatLog(local.log()));
    expect(headers.get('content-type')).toBe('application/jsonl; charset=utf-8');
  });

  test('with hidden moves, each address counts its own seq, also after a restart', async () => {
    const place = await newPlace();
    const first = await startHost(place);
    const { address, players } = await first.create('shell');
    const [hider, seeker, onlooker] = await Promise.all([...players, address].map(first.seat));
    for (const command of [hide(0), hide(1), hide(2), pass]) await hider.dispatch(command);
    await first.stop();
    await startHost(place, { port: first.port });
    await seeker.reaches({ seq: 1, toMove: 1, connected: true });
    await seeker.dispatch({ type: 'lift', cup: 2 });
    await hider.reaches({ seq: 5, board: '??o', payoffs: [0, 1] });
    await onlooker.reaches({ seq: 2, board: '???' });
    const labels = (seat) => seat.story().map(({ label }) => label ?? '-');
    expect(labels(hider)).toEqual(['-', 'hide 0', 'hide 1', 'hide 2', 'pass', '-']);
    expect([labels(seeker), labels(onlooker)]).toEqual([
      ['-', '-', 'lift 2'],
      ['-', '-', '-'],
    ]);
  });

  test('a typed line stores each of its commands, and a remark or a bad line stores nothing', async () => {
    const place = await newPlace();
    const server = await startHost(place);
    const { id, address } = await server.create('cauldron');
    const [seat, other] = await Promise.all([address, address].map(server.seat));
    expect(await seat.respond('south then frobnicate')).toMatchObject({ understood: false, seq: 0 });
    expect(await seat.respond('help')).toMatchObject({ understood: true, seq: 0 });
    expect(await seat.respond('undo')).toMatchObject({ seq: 0 });
    expect(await seat.respond('south then examine the wing')).toMatchObject({ understood: true, seq: 2 });
    expect(await seat.respond('take it')).toEqual({ text: "You take the owlet's wing.", understood: true, seq: 3 });
    await other.reaches({ seq: 3 });
    expect([other.story(), other.heard]).toEqual([seat.story(), seat.events()]);
    const log = await place.read(id);
    expect([verifyLog(cauldron, log).ok, log.entries.length]).toEqual([true, 4]);
  });

  test('the command that ends a game stands, whatever follows it on the line', async () => {
    const place = await newPlace();
    // This dialogue stops at nothing, so the line goes on past the end.
    const server = await startHost(place, {
      list: [defineGame({ ...wumpus.rules, dialogue: { parse: wumpus.rules.parse } })],
    });
    const { id, address } = await server.create('wumpus', { arrows: 1 });
    const { status, body } = await server.move(address, 0, 'shoot north. look');
    expect([status, body.seq, body.events.at(-1)]).toEqual([200, 1, { type: 'refused', reason: 'game-over' }]);
    expect((await place.read(id)).entries).toHaveLength(2);
  });

  test("a player's text is stored and sent on as it is", async () => {
    const schemas = {
      command: v.object({ type: v.literal('say'), words: v.string() }),
      event: v.looseObject({ type: v.string() }),
    };
    const decide = (_, { words }) => [{ type: 'said', words }];
    const list = [defineGame({ ...endless.rules, commands: [], schemas, decide })];
    const place = await newPlace();
    const first = await startHost(place, { list });
    const { address, players } = await first.create('endless');
    const words = '\0 \ud800 🦇 \n\ndata: {}\r\u2028 \\ \'"{,}';
    await (await first.seat(players[0])).dispatch({ type: 'say', words });
    await first.stop();
    expect((await (await startHost(place, { list })).seat(address)).events().at(-1)).toEqual({ type: 'said', words });
  });

  test('a seat follows a game that is put back from a backup, and the log is left with no gap', async () => {
    const place = await newPlace();
    const server = await startHost(place);
    const { id, address } = await server.create('cauldron');
    const backup = await place.read(id);
    const seat = await server.seat(address);
    await seat.respond('south. east');
    await place.restore(id, backup);
    await expect(seat.dispatch(look)).rejects.toMatchObject({ code: 'wrong-seq' });
    await seat.reaches({ seq: 0, connected: true });
    await seat.dispatch(look);
    expect([seat.story().length, verifyLog(cauldron, await place.read(id)).ok]).toEqual([2, true]);
  });

  test('of the same move sent eight times at once, one is stored', async () => {
    const place = await newPlace();
    const server = await startHost(place);
    const { id, address } = await server.create('wumpus');
    const replies = await Promise.all(Array.from({ length: 8 }, () => server.move(address, 0, look)));
    expect(replies.map(outcome).sort()).toEqual(['200', ...Array(7).fill('409 wrong-seq')]);
    expect((await place.read(id)).entries).toHaveLength(2);
  });

  test('a client that never reads holds up nobody, is kept no backlog, and then gets all that it missed', async () => {
    const server = await startHost(await newPlace());
    const { address, players } = await server.create('endless');
    // With no socket in between, what is unread is all in the host.
    const { body } = await server.host.fetch(new Request(`${server.url}${address}/stream`));
    for (let seq = 0; seq < 40; seq++) expect(outcome(await server.move(players[seq % 2], seq, roll))).toBe('200');

    const updates = [];
    for await (const chunk of body) {
      const [, data] = /^data: (.*)/m.exec(Buffer.from(chunk).toString()) ?? [];
      if (data) updates.push(JSON.parse(data));
      if (updates.at(-1)?.seq === 40) break;
    }
    expect(updates.length).toBeLessThan(6);
    const events = updates.flatMap((update) => [...(update.missed ?? []), update]).flatMap((told) => told.events);
    expect(events).toEqual((await server.send(players[0])).body.history);
  });

  test('a stored game allows no undo and no cheat, whatever its header says', async () => {
    const place = await newPlace();
    const { address } = await plant(place, wumpus, { seed: 42 }, [{ type: 'move', direction: 'north' }]);
    const server = await startHost(place);
    expect(outcome(await server.move(address, 1, { type: 'map' }))).toBe('403 map-forbidden');
    for (const line of ['undo', 'restart', 'map']) {
      const { body } = await server.move(address, 1, line);
      expect(body).toMatchObject({ seq: 1, events: [], canUndo: false });
      expect(body.labels).not.toContain('map');
    }
  });

  test('a game of an older version goes on under the newest, with the old one or without it', async () => {
    const newer = defineGame({ ...endless.rules, rulesVersion: 2 });
    for (const list of [[newer, endless], [newer]]) {
      const place = await newPlace();
      const { id, players } = await plant(place, endless, { seed: 1 }, [roll]);
      const server = await startHost(place, { list });
      expect(outcome(await server.move(players[1], 1, roll))).toBe('200');
      expect((await place.read(id)).entries[2].rulesVersion).toBe(2);
      expect((await place.read((await server.create('endless')).id)).header.rulesVersion).toBe(2);
    }
  });

  test('a game that is deleted is gone at once, and its seats are told', async () => {
    const place = await newPlace();
    const server = await startHost(place);
    const { id, address } = await server.create('wumpus');
    const seat = await server.seat(address);
    await place.remove(id);
    expect(outcome(await server.send(address))).toBe('404 not-found');
    await seat.reaches({ connected: false });
  });

  test('a damaged log gets 500, and only the operator is told what it holds, once', async () => {
    const [place, logged, id] = [await newPlace(), operatorLog(), randomUUID()];
    const log = createSession(wumpus, { seed: 1 }).log();
    log.entries[0].events[0].arrows = 9;
    await place.write(id, log);
    const server = await startHost(place);
    for (const path of ['', '/stream', '/log']) {
      const response = await server.send(`/games/${id}${path}`);
      expect(outcome(response)).toBe('500 server-error');
      expect(response.text).toContain('is damaged, or was played under other rules');
      expect(response.text).not.toContain('caveDealt');
    }
    expect(logged()).toMatch(new RegExp(`^The game ${id} cannot be opened: .*does not verify.*caveDealt.*$`));
    await place.remove(id);
    await place.write(id, createSession(wumpus, { seed: 1 }).log());
    expect(outcome(await server.send(`/games/${id}`))).toBe('200');
  });
}
