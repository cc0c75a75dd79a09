// These tests use the build, in which the odds are worked out twice as fast as under vitest's module loader.
import { describe, expect, test } from 'vitest';
import { createSession, eventsOf, redact, respond, seeded } from 'wumpus-cauldron';
import { dangers, hunter, runAgent } from 'wumpus-cauldron/agents';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { chancesOf, planSweep } from '../../src/agents/odds/placements';
import { calibrate, reckless } from '../bench/calibrate';
import { errorOf } from '../error-of';
import { hunt } from '../wumpus/hunt';

const library = { wumpus, dangers, runAgent };
const chances = (game, danger) => Object.fromEntries(dangers(game.history).map((room) => [room.room, room[danger]]));
const total = (forecast, danger) => forecast.reduce((sum, room) => sum + room[danger], 0);

test('there is an entry for each room, and the chances add up to the number of each danger', () => {
  const forecast = dangers(wumpus.start(seeded(42)).events);
  expect(forecast.map(Object.keys)).toEqual(Array(64).fill(['room', 'pit', 'bat', 'wumpus']));
  expect(forecast.map(({ room }) => room)).toEqual(Array.from({ length: 64 }, (_, i) => i + 1));
  expect(['pit', 'bat', 'wumpus'].map((danger) => total(forecast, danger).toFixed(9))).toEqual(
    [4, 4, 1].map((count) => count.toFixed(9)),
  );
  expect(forecast.approximate).toBe(false);
});

test('two drafts are more likely to have one cause than two', () => {
  const game = hunt({ player: 9, pits: [19, 40, 50, 60] });
  for (const line of ['east', 'east', 'west', 'south']) game.play(line);
  const pit = chances(game, 'pit');
  expect([pit[10], pit[2]]).toEqual([0, 0]);
  expect(pit[19]).toBeGreaterThan(0.8);
  expect(pit[19]).toBeLessThan(1);
  expect(pit[12]).toBeCloseTo(pit[3], 9);
});

test('a pit and a bat with the same clues have the same chances, though only one fits in a room', () => {
  const sensed = (room) => ({ type: 'sensed', room, draft: true, flutter: true, stench: false });
  const calm = (room) => ({ ...sensed(room), draft: false, flutter: false });
  const [, began] = hunt({ pits: [61, 62, 63, 64], bats: [53, 54, 55, 56] }).history;
  // Room 18 has only 26 and 19 beside it in doubt, and room 20 only 19 and 28.
  const forecast = dangers([began, ...[9, 13].map(calm), sensed(18), sensed(20)]);
  for (const room of [19, 26, 28]) {
    expect(forecast[room - 1]).toEqual({
      room,
      pit: expect.closeTo(0.5, 1),
      bat: expect.closeTo(forecast[room - 1].pit),
      wumpus: 0,
    });
  }
  expect(forecast.approximate).toBe(false);
});

test('once every pit is accounted for, all other rooms are free of them', () => {
  expect(Object.values(chances(hunt({ pits: [2] }), 'pit')).filter(Boolean)).toEqual(
    Array(4).fill(expect.closeTo(0.25)),
  );
});

test('where it is not approximate, it is within a point of a count over every deal, and has the same certainties', () => {
  const options = { width: 4, height: 4 };
  const told = new Map();
  const dealFrom = (rolls) => {
    let unscripted = 0;
    const script = [...rolls];
    const dice = (sides) => {
      if (script.length === 0) unscripted ||= sides;
      return script.shift() ?? 0;
    };
    const opening = wumpus.start(() => dice, options);
    if (unscripted === 0) return [{ ...opening, weight: 1 }];
    const deals = Array.from({ length: unscripted }, (_, roll) => dealFrom([...rolls, roll])).flat();
    return deals.map((deal) => ({ ...deal, weight: deal.weight / unscripted }));
  };
  for (let { state, events, weight } of dealFrom([]).filter(({ state }) => state.player === 1)) {
    for (const direction of ['east', 'south', 'south']) {
      const next = wumpus.reduce(state, { type: 'move', direction }, seeded(1));
      if (next.state.status !== 'playing' || next.events.some(({ type }) => type === 'snatched')) break;
      [state, events] = [next.state, redact(wumpus, [...events, ...next.events])];
      const key = JSON.stringify(events);
      told.set(key, [
        ...(told.get(key) ?? []),
        { weight, pit: state.pits[0], bat: state.bats[0], wumpus: state.wumpus },
      ]);
    }
  }
  const weigh = (caves) => caves.reduce((sum, { weight }) => sum + weight, 0);
  const pairs = [...told].flatMap(([key, caves]) =>
    dangers(JSON.parse(key)).flatMap(({ room, ...said }) =>
      Object.entries(said).map(([danger, chance]) => [
        chance,
        weigh(caves.filter((cave) => cave[danger] === room)) / weigh(caves),
      ]),
    ),
  );
  const errors = pairs.map(([said, counted]) => Math.abs(said - counted));
  const isCertain = (chance) => chance === 0 || chance === 1;
  expect(pairs.filter(([said, counted]) => (isCertain(said) || isCertain(counted)) && said !== counted)).toEqual([]);
  expect(told.size).toBeGreaterThan(200);
  expect(Math.max(...errors)).toBeLessThan(0.01);
});

test('a room that must hold a pit was dealt no bat', () => {
  const session = createSession(wumpus, { seed: 52 });
  for (const key of 'iiiml') respond(session, key);
  expect(dangers(session.events())[35]).toEqual({ room: 36, pit: 1, bat: 0, wumpus: 0 });
});

describe('when a draft and a flutter point to rooms 3 and 10, and room 3 holds the pit', () => {
  const cornered = () =>
    hunt({ player: 1, pits: [3], bats: [10, 25], edges: 'walls' })
      .play('east')
      .play('west')
      .play('south');

  test('the bat is certainly in the other', () => {
    const bat = chances(cornered(), 'bat');
    expect([bat[3], bat[10]]).toEqual([0, 1]);
  });

  test('a bat that has flown may roost over the pit', () => {
    const game = cornered().play('south').play('south', 50, 2);
    expect(game.state.bats).toContain(3);
    expect(chances(game, 'bat')[3]).toBeGreaterThan(0);
    expect(chances(game, 'bat')[10]).toBe(1);
  });
});

test('a real chance is never rounded to 0, however small', () => {
  const game = hunt({ width: 40, height: 40, arrows: 30, player: 1, wumpus: 821 }).play('map');
  for (let miss = 0; miss < 15; miss++) game.play('shoot north', 2);
  expect(game.state.wumpus).toBe(836);
  expect(chances(game, 'wumpus')[836] / 0.2 ** 15).toBeCloseTo(1);
});

test('a miss spreads the Wumpus out, and the next smell narrows it down', () => {
  const game = hunt({ wumpus: 11 });
  expect(chances(game, 'wumpus')[11]).toBeCloseTo(1 / 4);
  const stayed = chances(game.play('shoot north', 4), 'wumpus');
  expect([stayed[2], stayed[11], stayed[12]]).toEqual([0, expect.closeTo(1 / 3), 0]);
  const left = chances(game.play('shoot west', 2), 'wumpus');
  expect([left[11], left[12], left[19]]).toEqual([0, expect.closeTo(1 / 6), expect.closeTo(2 / 6)]);
});

test('after a flight a bat may be in a room that was clear, and the odds are approximate', () => {
  const game = hunt({ bats: [12] })
    .play('east')
    .play('east', 39, 0);
  const bat = chances(game, 'bat');
  expect([bat[40], bat[10], bat[12]]).toEqual([0, expect.closeTo(1 / 59), expect.closeTo(1 / 59)]);
  expect(dangers(game.history).approximate).toBe(true);
});

test('the map makes all certain, until something moves', () => {
  const game = hunt({ pits: [46, 3], bats: [46] }).play('map');
  expect(dangers(game.history).filter(({ pit, bat, wumpus }) => pit + bat + wumpus > 0)).toEqual([
    { room: 3, pit: 1, bat: 0, wumpus: 0 },
    { room: 46, pit: 1, bat: 1, wumpus: 1 },
  ]);
  expect(chances(game.play('shoot north', 0), 'wumpus')[38]).toBeCloseTo(0.2);
});

test('a layout that shares a room, as no deal would, is not ruled out', () => {
  const game = hunt({ player: 1, wumpus: 2, pits: [2], bats: [2], edges: 'walls' }).play('south');
  expect(dangers(game.history)[1]).toEqual({ room: 2, pit: 1, bat: 1, wumpus: 1 });
});

test('a layout that shares a room is taken for a deal, unless no deal fits the clues', () => {
  const game = hunt({ player: 1, pits: [3], bats: [3], edges: 'walls' })
    .play('east')
    .play('west')
    .play('south');
  expect(dangers(game.history)[2]).toEqual({ room: 3, pit: 1, bat: 1, wumpus: 0 });
  const misled = hunt({ player: 1, pits: [3], bats: [3, 17], edges: 'walls' })
    .play('east')
    .play('west')
    .play('south');
  expect(dangers(misled.history)[2]).toEqual({ room: 3, pit: 1, bat: 0, wumpus: 0 });
});

test('secret events change nothing', async () => {
  const { log } = await runAgent(wumpus, reckless, { seed: 3, options: { pits: 0, bats: 12 }, maxCommands: 30 });
  const events = eventsOf(log, log.entries.length - 2);
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['caveDealt', 'batRoosted', 'wumpusMoved']));
  expect(dangers(events)).toEqual(dangers(redact(wumpus, events)));
});

test.each([
  ['nothing', undefined, /expected an array/],
  ['no events', [], /no events/],
  ['the middle of a hunt', hunt().play('east').events, /begin with "huntBegan"/],
  ['another game', cauldron.start(seeded(1)).events, /begin with "huntBegan"/],
  ['a room that is not there', [...hunt().history, { type: 'entered', room: 65 }], /room 65 is outside/],
  ['two hunts mixed', [...hunt({ pits: [40] }).history, hunt({ pits: [2] }).events.at(-1)], /no cave fits/],
])('%s is refused', (_, events, message) => {
  expect(errorOf(() => dangers(events))).toMatchObject({
    code: 'invalid-events',
    message: expect.stringMatching(message),
  });
});

describe('the sweep', () => {
  const rooms = Array.from({ length: 10 }, (_, i) => i + 1);

  test('gives what listing every placement gives', () => {
    for (let seed = 0; seed < 60; seed++) {
      const dice = seeded(seed)(0);
      const weights = [0, ...rooms.map(() => (1 + dice(20)) / 10)];
      const signs = Array.from({ length: 1 + dice(4) }, () => [...new Set([1, 2, 3].map(() => 1 + dice(10)))]);
      const count = seed % 2 ? 4 : undefined;
      const fitting = Array.from({ length: 1024 }, (_, bits) => rooms.filter((room) => bits & (1 << (room - 1))))
        .filter((filled) => filled.length === (count ?? filled.length))
        .filter((filled) => signs.every((sign) => sign.some((room) => filled.includes(room))));
      const weigh = (list) => list.reduce((sum, filled) => sum + filled.reduce((w, room) => w * weights[room], 1), 0);
      const listed = rooms.map((room) => weigh(fitting.filter((filled) => filled.includes(room))) / weigh(fitting));
      expect(chancesOf(planSweep(rooms, signs), weights, count).slice(1)).toEqual(
        listed.map((p) => expect.closeTo(p, 9)),
      );
    }
  });

  test('estimates a tangle that is too wide to count, and rules nothing out', () => {
    const many = Array.from({ length: 25 }, (_, i) => i + 1);
    const sweep = planSweep(
      many,
      many.slice(0, 12).map((i) => [1, 2 * i, 2 * i + 1]),
    );
    const estimated = chancesOf(sweep, Array(26).fill(0.1)).slice(1);
    expect(sweep.leftOut).toHaveLength(4);
    expect(estimated[0]).toBeGreaterThan(0.99);
    expect(estimated.filter((chance) => chance > 0 && chance < 1)).toHaveLength(25);
  });
});

test('it is approximate in a large cave and in a crowded one', () => {
  for (const options of [
    { width: 100, height: 100 },
    { pits: 12, bats: 12 },
  ]) {
    const forecast = dangers(wumpus.start(seeded(1), options).events);
    expect(forecast.approximate).toBe(true);
    expect(total(forecast, 'pit') / (options.pits ?? 625)).toBeCloseTo(1, 2);
  }
});

test.each([
  [{ width: 3, height: 3 }, 150],
  [{ width: 4, height: 4, pits: 1, bats: 6, edges: 'walls' }, 150],
  [{ width: 3, height: 12, pits: 0, bats: 1, arrows: 100 }, 20],
  [{ pits: 6, bats: 25 }, 40],
  [{ width: 30, height: 30, pits: 30, bats: 200 }, 4],
])('the truth is never ruled out, through flights and misses, in %j', async (options, games) => {
  const report = await calibrate(library, { agent: reckless, games, from: 0, options, maxCommands: 40 });
  expect(report.ruledOut).toBe(0);
  expect(Math.min(report.flights, report.misses)).toBeGreaterThan(0);
});

test.each(Object.entries({ hunter, reckless }))('it is calibrated to 5 points in the games of %s', async (_, agent) => {
  const { bins, ruledOut } = await calibrate(library, { agent, games: 500, from: 0, maxCommands: 12 });
  const wellFilled = bins.filter(({ games }) => games >= 150);
  expect(ruledOut).toBe(0);
  expect(wellFilled.filter(({ said }) => said > 20).length).toBeGreaterThanOrEqual(4);
  expect(wellFilled.filter(({ said, happened }) => Math.abs(said - happened) > 5)).toEqual([]);
});
