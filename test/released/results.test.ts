import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as root from '../../src';
import * as agents from '../../src/agents';
import * as cauldron from '../../src/cauldron';
import * as testing from '../../src/testing';
import * as wumpus from '../../src/wumpus';
import { callsTo, promisedPartOf } from './calls.js';

const calls = callsTo({ ...root, ...agents, ...cauldron, ...testing, ...wumpus }, 'dist/cli.js');
const recorded = readFileSync('test/released/results.jsonl', 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line));

const comparedExactly = new Set(['state', 'from', 'events', 'view', 'command', 'commands', 'legal', 'shortestWin']);

/** Drops the fields that later releases have added to replies, reports and results. A game's own data stays whole. */
function withoutAdditions(actual, released) {
  if (Array.isArray(actual)) return actual.map((item, i) => withoutAdditions(item, released?.[i]));
  if (actual?.constructor !== Object || released?.constructor !== Object) return actual;
  return Object.fromEntries(
    Object.entries(actual)
      .filter(([key]) => key in released)
      .map(([key, value]) => [key, comparedExactly.has(key) ? value : withoutAdditions(value, released[key])]),
  );
}

test('every call has a recorded result', () => {
  expect(recorded.map(({ name }) => name)).toEqual(Object.keys(calls));
});

test.each(recorded)('$name gives what release 0.1.0 gave', async ({ name, result }) => {
  expect(withoutAdditions(promisedPartOf(await calls[name]()), result)).toEqual(result);
});
