// Run by `npm run bench`, on the built package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { race } from './race.js';

// The peers read this as they load.
process.env.NODE_ENV = 'production';
const { createSession, eventsOf, formatLog, parseLog, replay, seeded, verifyLog } = await import('wumpus-cauldron');
const { wumpus } = await import('wumpus-cauldron/wumpus');
const { cauldron } = await import('wumpus-cauldron/cauldron');
const { contenders } = await import('./contenders.js');
const { errand, explored, safeWalk, wholeGame } = await import('./workloads.js');

const here = fileURLToPath(new URL('.', import.meta.url));
const results = {};
const atLeast = (work, value, target) => report(work, value, `≥ ${target}`, value >= target);
const atMost = (work, value, target) => report(work, value, `≤ ${target}`, value <= target);
function report(work, value, target, met) {
  results[work] = { measured: Number(value.toPrecision(3)), ...(target && { target, met }) };
}

function peers() {
  const workloads = {
    'safe steps': [safeWalk(42, 200)],
    'whole games': Array.from({ length: 100 }, (_, seed) => wholeGame(seed)),
  };
  const rates = Object.fromEntries(contenders.map(([name]) => [name, {}]));
  for (const [kind, games] of Object.entries(workloads)) {
    const ends = contenders.map(([, play]) => games.map(play));
    for (const end of ends) assert.deepEqual(end, ends[0]);

    const time = race(Object.fromEntries(contenders.map(([name, play]) => [name, () => games.forEach(play)])));
    const commands = games.reduce((sum, game) => sum + 1 + game.commands.length, 0);
    for (const name of Object.keys(time)) rates[name][kind] = Math.round(commands / time[name]);
    const fastest = Math.min(
      time['XState actor'],
      time['XState transition'],
      time['Redux Toolkit'],
      time['boardgame.io'],
    );
    const [reduce, dispatch] = kind === 'safe steps' ? [2.5, 12] : [2, 8];
    atLeast(`reduce ÷ fastest peer, ${kind}`, fastest / time['wumpus.reduce'], reduce);
    atLeast(`dispatch and view ÷ boardgame.io, ${kind}`, time['boardgame.io'] / time['dispatch, then view'], dispatch);
    report(`reduce, not shallow ÷ fastest peer, ${kind}`, fastest / time['wumpus.reduce, not shallow']);
  }
  console.log('Thousands of commands a second, counting a deal as one:');
  console.table(rates);
}

/** The Cauldron has no peer, so it is set against the hunt in the same run. */
function adventure() {
  const walk = safeWalk(42, 200);
  const reducing = (game, commands) => () =>
    commands.reduce((state, command) => game.reduce(state, command, walk.rng).state, game.start(walk.rng).state);
  const dispatching = () => {
    const session = createSession(cauldron, { seed: 1 });
    return errand.map((command) => session.dispatch(command) && session.get().view).at(-1);
  };
  assert.deepEqual([reducing(cauldron, errand)().status, dispatching().status], ['won', 'won']);
  const time = race({ hunt: reducing(wumpus, walk.commands), reduce: reducing(cauldron, errand), dispatching });
  const [hunt, reduce] = [(1 + walk.commands.length) / time.hunt, (1 + errand.length) / time.reduce];
  report('cauldron.reduce, thousands a second', reduce);
  report('cauldron dispatch and view, thousands a second', (1 + errand.length) / time.dispatching);
  report('cauldron.reduce ÷ wumpus.reduce', reduce / hunt);
}

function logs() {
  const { seed, commands } = safeWalk(42, 10_000);
  const session = createSession(wumpus, { seed });
  commands.forEach(session.dispatch);
  const [events, text] = [eventsOf(session.log()), formatLog(session.log())];
  const actions = {
    replay: () => replay(wumpus, events),
    fold: () => events.reduce(wumpus.evolve, undefined),
    verify: () => verifyLog(wumpus, parseLog(wumpus, text).log).state,
  };
  for (const action of Object.values(actions)) assert.deepEqual(action(), session.state());
  const time = race({
    ...actions,
    json: () =>
      text
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
  });
  report('replay ÷ folding evolve', time.fold / time.replay);
  atMost('time of parseLog and verifyLog ÷ JSON.parse', time.verify / time.json, 3);
}

function largeCaves() {
  const rng = seeded(1);
  const [onward, east, west] = ['south', 'east', 'west'].map((direction) => ({ type: 'move', direction }));
  const [small, large] = [explored(8, 32), explored(100, 5000)];
  // Into a new room, so that the footprints and the view's grid are copied.
  const reducing =
    (session, state = session.state()) =>
    () =>
      wumpus.reduce(state, onward, rng);
  const dispatching =
    (session, seq = session.get().seq) =>
    () => {
      for (const command of [onward, east, east, west]) session.dispatch(command) && session.get();
      session.rewind(seq);
    };
  const [reduce, dispatch] = [reducing, dispatching].map((step) => race({ small: step(small), large: step(large) }));
  atMost('time of reduce, 100 × 100 ÷ 8 × 8', reduce.large / reduce.small, 3);
  atMost('time of dispatch, 100 × 100 ÷ 8 × 8', dispatch.large / dispatch.small, 3);
}

function memory() {
  const { entries, megabytes } = JSON.parse(execFileSync(process.execPath, [`${here}million.js`]));
  assert.equal(entries, 1_000_000);
  atMost('peak MB, a million commands', megabytes, 600);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
const parts = { peers, adventure, logs, largeCaves, memory };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) parts[name]();
console.table(results);
