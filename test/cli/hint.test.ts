import { expect, test } from 'vitest';
import { createSession, respond } from '../../src';
import { hunter } from '../../src/agents';
import { cauldron } from '../../src/cauldron';
import { complete } from '../../src/cli/play/complete';
import { answerHint } from '../../src/cli/play/hint';
import { wumpus } from '../../src/wumpus';
import { scratch } from './binary';

function hintAfter(layout, ...lines) {
  const session = createSession(wumpus, {
    seed: 1,
    options: { layout: { player: 10, wumpus: 46, pits: [], bats: [], ...layout } },
  });
  for (const line of lines) respond(session, line);
  return answerHint(session, 'Hint.');
}
const hintsIn = ({ stdout }) => stdout.match(/^Hint: .*/gm);

test.each([
  [{}, [], 'Hint: go north. Room 2 is safe, and has more to tell.'],
  [{ pits: [12] }, ['east'], 'Hint: go west. That is a safe step toward room 2, which has more to tell.'],
  [{ wumpus: 11 }, [], 'Hint: shoot north. The chance that the Wumpus is in room 2 is 25%.'],
  [
    { wumpus: 12 },
    ['map'],
    'Hint: go east. The chance that the Wumpus is in room 12 is 100%. That is a safe step toward a shot.',
  ],
  [
    { pits: [2] },
    [],
    'Hint: go north. No safe room has more to tell. The best bet is room 2: pit 25%, bat 0%, Wumpus 0%.',
  ],
  [
    { pits: [9], wumpus: 12 },
    ['east', 'west'],
    'Hint: shoot north. No safe room has more to tell, but a miss may move the Wumpus to where it can be found.',
  ],
  [{ pits: [11] }, ['east'], 'The hunt is over.'],
])('hint says what to do and why (%#)', (layout, lines, hint) => {
  expect(hintAfter(layout, ...lines)).toBe(hint);
});

test('hint is what the hunter would do, in words that can be typed, and changes nothing', () => {
  for (let seed = 0; seed < 15; seed++) {
    const session = createSession(wumpus, { seed, options: { bats: 10 } });
    const choose = hunter(() => 0);
    while (session.state().status === 'playing') {
      const snapshot = session.get();
      const [, line] = /^Hint: (.*?)\./.exec(answerHint(session, 'hint'));
      expect(session.get()).toBe(snapshot);
      expect(wumpus.parse(line).command).toEqual(choose(snapshot));
      respond(session, line);
    }
  }
});

test('caves that seem the same get the same hint', () => {
  expect(new Set([2, 9, 11, 18].map((pit) => hintAfter({ pits: [pit], wumpus: 40 + pit }))).size).toBe(1);
});

test('hint follows undo, restore and resume', () => {
  const { run } = scratch();
  const typed =
    'hint\nsave start.jsonl\nsouth\nhint\nsouth\nundo\nhint\nsave on.jsonl\nrestore start.jsonl\nhint\nsouth\n';
  const [first, second, undone, restored] = hintsIn(run('play wumpus --seed 42 --log run.jsonl', typed));
  expect(second).not.toBe(first);
  expect([undone, restored]).toEqual([second, first]);
  expect(hintsIn(run('play --log run.jsonl', 'hint\n'))).toEqual([second]);
  expect(hintsIn(run('play wumpus --seed 7', 'restore on.jsonl\nhint\n'))).toEqual([second]);
});

test('only a hunt offers hint', () => {
  const { run } = scratch();
  expect(run('play wumpus', 'help\n').stdout.match(/Type hint/g)).toHaveLength(2);
  expect(run('play cauldron', 'help\nhint\n').stdout).not.toMatch(/Type hint|Hint:/);
  expect(complete(createSession(wumpus, { seed: 1 }), 'hi')[0]).toEqual(['hint']);
  expect(complete(createSession(cauldron, { seed: 1 }), 'hi')[0]).toEqual([]);
});
