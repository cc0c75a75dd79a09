// Measures what `checkGame` costs for each game that it plays. Given the folder of another built checkout, it compares
// the two, on that checkout's examples too: node test/bench/check-game.js [folder] [games]
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const [other, numRuns = '30'] = process.argv.slice(2);
const roots = [new URL('../../', import.meta.url), ...(other ? [pathToFileURL(`${resolve(other)}/`)] : [])];

async function timerOf(root, example) {
  const { checkGame } = await import(new URL('dist/testing.js', root));
  const { default: game } = await import(new URL(example, root));
  return (seed) => {
    const before = process.cpuUsage();
    const { games } = checkGame(game, { seed, numRuns: Number(numRuns) });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / games;
  };
}

for (const name of ['minesweeper', 'liars-dice', 'connect-four', 'crazy-eights']) {
  const example = `examples/${name}.js`;
  const having = roots.filter((root) => existsSync(new URL(example, root)));
  const timers = await Promise.all(having.map((root) => timerOf(root, example)));
  // They take turns on the same seeds. The first round warms up the compiler.
  const rounds = [0, 1, 2].map((seed) => timers.map((time) => time(seed))).slice(1);
  const [ours, theirs] = timers.map((_, i) => (rounds[0][i] + rounds[1][i]) / 2);
  const ratio = theirs ? `, against ${theirs.toFixed(1)} ms: ${(theirs / ours).toFixed(1)} times as fast` : '';
  console.log(`${name}: ${ours.toFixed(1)} ms a game${ratio}`);
}
