// Twin games differ only in a secret, so a client must be sent the same bytes in both. Both stores run these tests.
import { expect, test } from 'vitest';
import liarsDice from '../../examples/liars-dice.js';
import { createSession } from '../../src';
import { bid, challenge, hide, pass, shell } from './games.js';
import { operatorLog, plant, startHost } from './hosting';

/** Plays turns, each a list of `[player, command]`. All along, a player and an onlooker stream, and try every kind of request. */
async function sentTo(player, place, game, settings, script) {
  const { id, address, players } = await plant(place, game, settings);
  const server = await startHost(place, { maxCommands: 5 });
  const own = players[player];
  const streams = await Promise.all([own, address].map((path) => fetch(`${server.url}${path}/stream`)));
  const streamed = Promise.all(streams.map((response) => response.text()));
  const replies = [];
  const seqOf = async (path) => (await server.send(path)).body.seq;

  async function tryEverything() {
    const seq = await seqOf(own);
    const reads = [own, `${own}?after=99`, `${own}/stream?after=${seq + 1}`, address, `${address}/log`, `${own}x`];
    for (const path of reads) replies.push(await server.send(path));
    const moves = [bid(20, 6), bid(1, 7), { type: 'cough' }, 'help', 'bid 1 9', 'lift', 'hid', 'undo'];
    for (const move of moves) replies.push(await server.move(own, seq, move));
    replies.push(await server.move(own, seq + 1, pass), await server.move(address, seq, pass));
  }

  await tryEverything();
  for (const turn of script) {
    for (const [mover, command] of turn) {
      const reply = await server.move(players[mover], await seqOf(players[mover]), command);
      expect([reply.status, reply.body.events[0].type]).toEqual([200, expect.not.stringMatching('refused')]);
      if (mover === player) replies.push(reply);
    }
    await tryEverything();
  }
  const other = (await server.send(players[1 - player])).body.view;
  await server.host.close();
  const bytes = [
    ...replies.map(({ status, headers, text }) => [status, [...headers].filter(([name]) => name !== 'date'), text]),
    // A heartbeat depends only on the time.
    ...(await streamed).map((text) => text.replace(/^:\n\n/gm, '')),
  ];
  return { bytes: JSON.stringify(bytes, null, 1).replaceAll(id, 'ID'), other };
}

/** Finds two seeds of Liar's Dice that differ, after these commands, only in the hidden dice of the other player. */
function twinSeeds(player, options, commands) {
  const found = new Map();
  for (let seed = 0; ; seed++) {
    const session = createSession(liarsDice, { seed, options });
    commands.forEach(session.dispatch);
    const { hands, turn } = session.state();
    const known = JSON.stringify(session.player(player).events());
    const twin = found.get(known);
    if (twin && turn === commands.length && `${twin.hands}` !== `${hands}`)
      return { seeds: [twin.seed, seed], session };
    found.set(known, { seed, hands });
  }
}

export function testTwins(newPlace) {
  test.each([0, 1])("no byte sent to player %i or an onlooker depends on the other's dice", async (player) => {
    const options = { players: 2, dice: 2 };
    const commands = [bid(1, 1), bid(4, 6), challenge, bid(1, 3), bid(2, 3)];
    const { seeds, session } = twinSeeds(player, options, commands);
    const script = commands.map((command, i) => [[session.entry(i + 1).events[0].player, command]]);
    const [one, two] = await Promise.all(
      seeds.map(async (seed) => sentTo(player, await newPlace(), liarsDice, { seed, options }, script)),
    );
    expect(one.bytes).toBe(two.bytes);
    expect(one.bytes).toContain('id: 5');
    expect(one.other).not.toEqual(two.other);
  });

  test('no byte depends on hidden moves, on how many there were, or on a fault that quotes them', async () => {
    const logged = operatorLog();
    // The second hider uses every command that the limit allows.
    const [one, two] = await Promise.all(
      [[0], [0, 1, 0, 2]].map(async (cups, seed) =>
        sentTo(1, await newPlace(), shell, { seed }, [cups.map((cup) => [0, hide(cup)]), [[0, pass]]]),
      ),
    );
    expect(one.bytes).toBe(two.bytes);
    expect(one.bytes).toContain('server-error');
    expect(one.other).not.toEqual(two.other);
    expect(logged()).toContain('the ball is under cup 2');
  });
}
