// How the cost of a log grows with its length. Run by `npm run bench:scaling`, on the built package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSession, formatLog, parseLog, resumeSession, timeline, verifyLog } from 'wumpus-cauldron';
import { neighbour, wumpus } from 'wumpus-cauldron/wumpus';

const RUNS = Number(process.env.RUNS ?? 3);
const empty = { layout: { player: 1, wumpus: 37, pits: [], bats: [] } };
const batty = { width: 100, height: 100, pits: 0, bats: 4999, arrows: 100 };
const step = (session) => session.dispatch({ type: 'move', direction: 'east' });

/** Walks into a bat if there is one next door. Each flight gives the state a new list of all the bats. */
function fly(session) {
  const { cave, player, bats, wumpus: lair } = session.state();
  const ways = ['east', 'north', 'south', 'west'].filter((way) => neighbour(cave, player, way) !== lair);
  const direction = ways.find((way) => bats.includes(neighbour(cave, player, way))) ?? ways[0];
  session.dispatch({ type: 'move', direction });
  // The same turn would roll the same fatal drop again, so a shot passes that turn.
  if (session.state().status !== 'playing' && session.undo()) session.dispatch({ type: 'shoot', direction });
}

const thenUndoAll = (act) => (session, i, entries) => (i < entries / 2 ? act(session) : session.undo());
const shapes = {
  'moves only': { act: step },
  'undo after every second move': { act: (session, i) => (i % 3 === 2 ? session.undo() : step(session)) },
  'walk out, then undo it all': { act: thenUndoAll(step) },
  'all entries on one line': { act: step, resave: (text) => text.replaceAll('\n', '') },
  // A flight among so many bats is slow, so these are timed on shorter logs.
  '4,999 bats, all undone': { act: thenUndoAll(fly), options: batty, size: 10_000 },
  '4,999 bats, many branches': {
    act: (session, i) => (i > 63 && i % 2 === 0 ? session.rewind(63) : fly(session)),
    options: batty,
    size: 10_000,
  },
};

function play({ act, options = empty }, entries) {
  const session = createSession(wumpus, { seed: 1, options });
  for (let i = 0; i < entries; i++) {
    act(session, i, entries);
    session.get();
  }
  return session;
}

function heapUsed() {
  gc();
  return process.memoryUsage().heapUsed;
}

/** Returns the least CPU time of several runs, and the most heap, since V8 sometimes keeps a result that was let go. */
function measure(action) {
  const runs = Array.from({ length: RUNS }, () => {
    const before = heapUsed();
    const start = process.cpuUsage();
    const held = [];
    (() => void held.push(action()))();
    const { user, system } = process.cpuUsage(start);
    const heap = heapUsed();
    held.length = 0;
    return { time: user + system, memory: heap - Math.min(before, heapUsed()) };
  });
  return { time: Math.min(...runs.map(({ time }) => time)), memory: Math.max(...runs.map(({ memory }) => memory)) };
}

function costs(shape, entries) {
  const text = (shape.resave ?? String)(formatLog(play(shape, entries).log()));
  const read = () => parseLog(wumpus, text).log;
  const resuming = measure(() => resumeSession(wumpus, read()));
  const scrub = () => {
    const log = read();
    const { at } = timeline(wumpus, log);
    for (let seq = log.entries.length - 1; seq >= 0; seq--) at(seq);
  };
  return {
    play: measure(() => play(shape, entries)).time,
    verify: measure(() => assert(verifyLog(wumpus, read()).ok)).time,
    resume: resuming.time,
    scrub: measure(scrub).time,
    memory: resuming.memory,
  };
}

console.log(`Node ${process.version}, ${cpus()[0].model}\n\nThe cost of ten times the entries, as a ratio:`);
const rows = Object.entries(shapes).map(([name, shape]) => {
  const { size = 100_000 } = shape;
  const [small, large] = [costs(shape, size / 10), costs(shape, size)];
  const ratios = Object.keys(small).map((key) => [key, Number((large[key] / small[key]).toFixed(1))]);
  return [name, { entries: size, ...Object.fromEntries(ratios) }];
});
console.table(Object.fromEntries(rows));

const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'scaling-'));
try {
  for (const [name, shape] of Object.entries(shapes).filter(([, { options }]) => options === batty)) {
    const [file, text] = [join(folder, 'log.jsonl'), formatLog(play(shape, 26_000).log())];
    writeFileSync(file, text);
    execFileSync(process.execPath, ['--max-old-space-size=128', cli, 'verify', file]);
    console.log(`${name}: ${(text.length / 1e6).toFixed(1)} MB verifies under a heap of 128 MB`);
  }
} finally {
  rmSync(folder, { recursive: true });
}

function hundredDispatches(session) {
  const start = performance.now();
  for (let i = 0; i < 100; i++) step(session) && session.get();
  return performance.now() - start;
}
const long = play(shapes['moves only'], 100_000);
const ratios = Array.from({ length: 101 }, () => {
  const short = play(shapes['moves only'], 100);
  return hundredDispatches(long) / hundredDispatches(short);
});
console.log(
  `A dispatch past entry 100,000 over one past entry 100 (median): ${ratios.sort((a, b) => a - b)[50].toFixed(2)}`,
);
