// These tests use the build, in which the odds are worked out twice as fast as under vitest's module loader.
import { expect, test } from 'vitest';
import { createSession, seeded } from 'wumpus-cauldron';
import { advise, hunter, runAgent } from 'wumpus-cauldron/agents';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';
import { reckless } from '../bench/calibrate';
import { errorOf } from '../error-of';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const noDice = () => expect.fail('the hunter rolled');
const open = (layout, options = {}, seed = 1) =>
  createSession(wumpus, {
    seed,
    options: { ...options, layout: { player: 10, wumpus: 46, pits: [], bats: [], ...layout } },
  });

/** What the hunter says after it has watched these lines being played. */
function after(session, ...lines) {
  const choose = hunter(noDice);
  session.subscribe(choose);
  for (const line of lines) session.dispatch(wumpus.parse(line).command);
  return wumpus.format(choose(session.get(), session.events));
}

function finish(session, choose) {
  for (let i = 0; i < 2000 && session.state().status === 'playing'; i++)
    session.dispatch(choose(session.get(), session.events));
  return session.state().status;
}

test('it wins about nine games in ten, and never runs out of arrows or time', async () => {
  const runs = await Promise.all(seeds(500).map((seed) => runAgent(wumpus, hunter, { seed, maxCommands: 500 })));
  expect(runs.filter(({ result }) => result === 'won').length).toBeGreaterThan(0.87 * 500);
  expect(runs.filter(({ result, view }) => result !== 'won' && !['pit', 'wumpus'].includes(view.cause))).toEqual([]);
});

test.each([
  [{ width: 3, height: 3 }, 100],
  [{ width: 3, height: 3, pits: 0, bats: 3, edges: 'walls', arrows: 1 }, 100],
  [{ width: 5, height: 4, pits: 9, bats: 0, edges: 'walls', arrows: 100 }, 50],
  [{ pits: 0, bats: 16 }, 10],
  [{ width: 3, height: 40, edges: 'walls' }, 20],
  [{ width: 30, height: 30 }, 3],
])('it finishes every game, with no command refused, in %j', async (options, games) => {
  for (const seed of seeds(games)) {
    const { result, log } = await runAgent(wumpus, hunter, { seed, options, maxCommands: 5000 });
    expect(['won', 'lost']).toContain(result);
    expect(log.entries.filter(({ events }) => events[0].type === 'refused')).toEqual([]);
  }
});

test('with a safe way to go, it takes no risk and wastes no arrow', () => {
  const session = open({ pits: [12, 27, 52], bats: [30, 41] });
  expect(finish(session, hunter(noDice))).toBe('won');
  expect(session.state()).toMatchObject({ arrows: 3, bats: [30, 41] });
});

test('it backs away from a draft', () => {
  expect(after(open({ pits: [12] }), 'east')).toBe('move west');
});

test('beside the Wumpus with nowhere safe to go, it shoots rather than walks', () => {
  expect(after(open({ wumpus: 11 }))).toMatch(/^shoot/);
});

test('it would rather risk a bat than a pit', () => {
  expect(after(open({ pits: [12, 40], bats: [9], wumpus: 38 }, { arrows: 1 }), 'east')).toBe('move west');
});

test('hemmed in, it stirs the Wumpus from a room with no smell', () => {
  const session = open({ pits: [9], wumpus: 12 });
  expect(after(session, 'east')).toBe('move west');
  const again = open({ pits: [9], wumpus: 12 });
  expect(after(again, 'east', 'west')).toMatch(/^shoot/);
});

test('it uses a map that someone else asked for', () => {
  expect(after(open({ wumpus: 9 }), 'map')).toBe('shoot west');
});

test('it takes over a game, or comes back to one, knowing all that was seen', () => {
  let choices = 0;
  for (const seed of seeds(30)) {
    const session = createSession(wumpus, { seed, options: { pits: 1, bats: 8, arrows: 10 } });
    const [wander, choose] = [reckless(seeded(-seed)(0)), hunter(noDice)];
    for (let i = 1; i <= 20 && session.state().status === 'playing'; i++) {
      session.dispatch(wander(session.get()));
      if (i % 5 !== 0) continue;
      expect(choose(session.get(), session.events)).toEqual(advise(session.events()).command);
      choices++;
    }
  }
  expect(choices).toBeGreaterThan(40);
});

test('after an undo it forgets what was undone, and nothing else', () => {
  const session = open({ wumpus: 12 });
  const choose = hunter(noDice);
  session.subscribe((snapshot) => choose(snapshot, session.events));
  for (const line of ['east', 'map']) session.dispatch(wumpus.parse(line).command);
  expect(wumpus.format(choose(session.get(), session.events))).toBe('shoot east');
  session.undo();
  expect(choose(session.get(), session.events)).toEqual(advise(session.events()).command);
  expect(wumpus.format(choose(session.get(), session.events))).not.toBe('shoot east');
  expect(finish(session, choose)).toBe('won');
});

test('if it has missed events and is not given them, it says so rather than play worse', () => {
  const session = open({});
  session.dispatch({ type: 'move', direction: 'east' });
  expect(errorOf(() => hunter(noDice)(session.get())).message).toContain('pass session.events');
});

test('once the game is over it only looks', () => {
  expect(after(open({ pits: [11] }), 'east')).toBe('look');
});

test("another game's snapshot is refused", () => {
  expect(errorOf(() => hunter(noDice)(createSession(cauldron, { seed: 1 }).get())).code).toBe('invalid-argument');
});
