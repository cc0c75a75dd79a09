import { expect, test } from 'vitest';
import { verifyLog } from '../../src';
import { endless } from './games.js';
import { roll, spawnHost, until } from './hosting';

export function testKill(newPlace) {
  test('after kills in mid-game, clients reconnect, no answered move is lost, and no event is missed or repeated', async () => {
    const place = await newPlace();
    let server = await spawnHost(place.env());
    const tables = await Promise.all([1, 2, 3].map(() => server.create('endless')));
    const answered = [];
    let isPlaying = true;

    /** Rolls whenever it may. */
    async function bot(id, address) {
      const seat = await server.seat(address);
      const moves = [];
      seat.subscribe(({ seq, legal, connected }) => {
        if (!connected || legal.length === 0 || !isPlaying) return;
        moves.push(
          seat.dispatch(roll).then(
            (events) => answered.push({ id, seq: seq + 1, events }),
            () => {},
          ),
        );
      });
      return { id, seat, moves };
    }
    const bots = await Promise.all(tables.flatMap(({ id, players }) => players.map((own) => bot(id, own))));

    async function playOn() {
      const before = bots.map(({ seat }) => seat.get().seq);
      await until(() => expect(bots.every(({ seat }, i) => seat.get().seq > before[i] + 10)).toBe(true));
    }
    for (let kills = 0; kills < 2; kills++) {
      await playOn();
      await server.kill();
      server = await spawnHost({ ...place.env(), PORT: String(server.port) });
    }
    await playOn();
    isPlaying = false;
    await Promise.all(bots.flatMap(({ moves }) => moves));

    for (const { id, seat } of bots) {
      expect(seat.cuts.length).toBeGreaterThanOrEqual(2);
      const log = await place.read(id);
      expect(verifyLog(endless, log).ok).toBe(true);
      await seat.reaches({ seq: log.entries.length - 1, connected: true });
      expect(seat.heard).toEqual(log.entries.flatMap(({ events }) => events));
      for (const move of answered.filter((move) => move.id === id))
        expect(log.entries[move.seq].events).toEqual(move.events);
    }
  });
}
