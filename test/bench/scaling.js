// How the cost of a log grows with its length. Run by `npm run bench:scaling`, on the built package.
import { cpus } from 'node:os';
import { createSession, formatLog, parseLog, resumeSession, verifyLog } from 'wumpus-cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';

const options = { layout: { player: 1, wumpus: 37, pits: [], bats: [] } };
const open = () => createSession(wumpus, { seed: 1, options });
const step = (session) => session.dispatch({ type: 'move', direction: 'east' });
const styles = {
  'moves only': step,
  'undo after every second move': (session, i) => (i % 3 === 2 ? session.undo() : step(session)),
  'walk out, then undo it all': (session, i, entries) => (i < entries / 2 ? step(session) : session.undo()),
};

/** The least time of five runs, and the heap that the result holds. */
function measure(action) {
  const runs = Array.from({ length: 5 }, () => {
    gc();
    const [heap, start] = [process.memoryUsage().heapUsed, performance.now()];
    const result = action();
    const time = performance.now() - start;
    gc();
    return { time, memory: result && process.memoryUsage().heapUsed - heap };
  });
  return { time: Math.min(...runs.map(({ time }) => time)), memory: runs[4].memory };
}

function costs(act, entries) {
  const play = () => {
    const session = open();
    for (let i = 0; i < entries; i++) {
      act(session, i, entries);
      session.get();
    }
    return session;
  };
  const text = formatLog(play().log());
  const read = () => parseLog(wumpus, text).log;
  const playing = measure(play);
  return {
    play: playing.time,
    'read and verify': measure(() => verifyLog(wumpus, read())).time,
    'read and resume': measure(() => resumeSession(wumpus, read())).time,
    memory: playing.memory,
  };
}

console.log(`Node ${process.version}, ${cpus()[0].model}\n\nCost of 100,000 entries over that of 10,000:`);
const rows = Object.entries(styles).map(([name, act]) => {
  const [small, large] = [costs(act, 10_000), costs(act, 100_000)];
  return [
    name,
    Object.fromEntries(Object.keys(small).map((key) => [key, Number((large[key] / small[key]).toFixed(1))])),
  ];
});
console.table(Object.fromEntries(rows));

function hundredDispatches(session) {
  const start = performance.now();
  for (let i = 0; i < 100; i++) step(session) && session.get();
  return performance.now() - start;
}
const long = open();
for (let i = 0; i < 1000; i++) hundredDispatches(long);
const ratios = Array.from({ length: 101 }, () => {
  const short = open();
  hundredDispatches(short);
  return hundredDispatches(long) / hundredDispatches(short);
});
console.log(
  `A dispatch past entry 100,000 over one past entry 100 (median): ${ratios.sort((a, b) => a - b)[50].toFixed(2)}`,
);
