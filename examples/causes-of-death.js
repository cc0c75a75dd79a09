// Counts how the hunts in a folder of logs ended. A file that cannot be counted is named, and does not stop the rest.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventsOf, parseLog, project, verifyLog } from 'wumpus-cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';

const deaths = { wumpus: 'eaten by the Wumpus', pit: 'fell into a pit', arrows: 'ran out of arrows' };

/** @param {string} file */
function endingOf(file) {
  // Given bytes, parseLog reads any encoding that a byte-order mark announces.
  const { log, warnings } = parseLog(wumpus, readFileSync(file));
  for (const { line, message } of warnings) console.error(`${file}:${line}: warning: ${message}`);
  // Replaying trusts the events, so check them first.
  const verdict = verifyLog(wumpus, log);
  if (!verdict.ok) throw new Error(verdict.message);
  // eventsOf leaves out what was undone, so a death that was taken back does not count.
  const { status, cause } = project(wumpus, eventsOf(log));
  return cause ? deaths[cause] : status === 'won' ? 'won' : 'unfinished';
}

/** @type {(path: string, error: unknown) => void} */
function complain(path, error) {
  const { line, message } = Object(error);
  console.error(`${path}${line ? `:${line}` : ''}: ${message}`);
  process.exitCode = 1;
}

/** @param {string} folder */
function logsIn(folder) {
  try {
    return readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  } catch (error) {
    complain(folder, error);
    return [];
  }
}

const [folder = '.'] = process.argv.slice(2);
/** @type {Map<string, number>} */
const counts = new Map();
for (const name of logsIn(folder).sort()) {
  const file = join(folder, name);
  try {
    const ending = endingOf(file);
    counts.set(ending, (counts.get(ending) ?? 0) + 1);
  } catch (error) {
    complain(file, error);
  }
}

if (counts.size === 0) console.log(`There are no hunts to count in ${folder}.`);
for (const [ending, count] of [...counts].sort((a, b) => b[1] - a[1])) console.log(`${count}\t${ending}`);
