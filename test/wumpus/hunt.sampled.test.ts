import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession, seeded } from '../../src';
import { wumpus } from '../../src/wumpus';

test('the deal always leaves a safe route to a winning shot, even at the limit on hazards', () => {
  const side = fc.integer({ min: 3, max: 6 });
  const winnable = (width, height, edges, pits, seed) => {
    const most = Math.floor((width * height) / 2) - 1;
    const options = { width, height, edges, pits: pits % (most + 1), bats: most - (pits % (most + 1)) };
    const { state } = wumpus.start(seeded(seed), options);
    expect(new Set([state.player, state.wumpus, ...state.pits, ...state.bats]).size).toBe(most + 2);
    const reached = new Map([[state.player, state]]);
    for (const from of reached.values()) {
      for (const command of wumpus.commands) {
        const { state: next, events } = wumpus.reduce(from, command, () => () => 0);
        if (next.status === 'won') return true;
        const safe =
          command.type === 'move' && next.status === 'playing' && !events.some(({ type }) => type === 'snatched');
        if (safe && !reached.has(next.player)) reached.set(next.player, next);
      }
    }
    return false;
  };
  fc.assert(fc.property(side, side, fc.constantFrom('wrap', 'walls'), fc.nat(), fc.nat(), winnable), {
    numRuns: 500,
  });
});

test('two caves that differ only in what has not been sensed look the same', () => {
  const reached = { runs: 0, misses: 0, warnings: 0, refusals: 0 };
  const rooms = fc.uniqueArray(fc.integer({ min: 1, max: 36 }), { minLength: 6, maxLength: 6 });
  const commands = fc.array(fc.constantFrom(...wumpus.commands.filter(({ type }) => type !== 'map')), {
    maxLength: 30,
    size: 'max',
  });
  // Worked out from the secret state alone, so that a leak in an event cannot excuse itself.
  const sensed = ({ cave, player, wumpus: lair, pits, bats }) => {
    const gap = (a, b) => (cave.edges === 'wrap' ? Math.min(Math.abs(a - b), 6 - Math.abs(a - b)) : Math.abs(a - b));
    const near = (room) =>
      gap((room - 1) % 6, (player - 1) % 6) + gap(Math.ceil(room / 6), Math.ceil(player / 6)) === 1;
    return [near(lair), pits.some(near), bats.some(near)].join();
  };
  fc.assert(
    fc.property(rooms, rooms, fc.constantFrom('wrap', 'walls'), commands, (a, b, edges, commands) => {
      fc.pre(!b.slice(1).includes(a[0]));
      const [one, other] = [a, b].map(([, lair, ...hazards], seed) => {
        const layout = { player: a[0], wumpus: lair, pits: hazards.slice(0, 2), bats: hazards.slice(2) };
        return createSession(wumpus, { seed, options: { width: 6, height: 6, edges, layout } });
      });
      const struck = (session) =>
        session.state().status !== 'playing' || session.get().events.some(({ type }) => type === 'snatched');
      for (const command of commands) {
        if (struck(one) || struck(other) || sensed(one.state()) !== sensed(other.state())) return;
        expect(one.get()).toEqual(other.get());
        const { events } = one.get();
        reached.runs++;
        if (events.some(({ type }) => type === 'wumpusWoke')) reached.misses++;
        if (events.some(({ type }) => type === 'refused')) reached.refusals++;
        if (sensed(one.state()).includes('true')) reached.warnings++;
        for (const session of [one, other]) session.dispatch(command);
      }
    }),
    { numRuns: 3000 },
  );
  for (const count of Object.values(reached)) expect(count).toBeGreaterThan(30);
});
