import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { messagesOf } from '../../src/cli/terminal/messages';
import { wumpus } from '../../src/wumpus';
import { linesOf } from '../log/golden';
import { gameModule, jsonLines, tally, tallyRules } from './fixtures';
import { inProcess } from './in-process';

test("--game plays, resumes, replays and verifies a user's own game", async () => {
  const { run } = inProcess({
    'coin.mjs': gameModule(`export default defineGame({
        name: 'coin', rulesVersion: 1, commands: [{ type: 'toss' }],
        schemas: { event: schema() },
        setUp: () => [{ type: 'began' }],
        decide: (state, command, dice) => [{ type: 'tossed', side: dice(2) }],
        state: { initial: () => ({ turn: 0, status: 'playing' }), evolve(state, { type }) { if (type === 'tossed') state.turn++; } },
      });`),
  });
  for (const input of ['toss\ntoss\n', 'undo\ntoss\ntoss\n'])
    expect((await run('play --game coin.mjs --log a.jsonl', input)).status).toBe(0);
  expect((await run('replay a.jsonl --game coin.mjs')).stdout.match(/"tossed"/g)).toHaveLength(4);
  expect((await run('verify a.jsonl --game coin.mjs')).stdout).toContain('coin, unfinished after 3 turns');
  expect(await run('replay a.jsonl')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('its --world or --game'),
  });
});

test("a slip in the user's code is reported with its file and line", () => {
  const { spawn } = inProcess({
    'slip.ts': 'type Unused = {\n  field: 1;\n};\nexport default () => (snapshot: any) => snapshot.hand.length;',
    'draw (old).mjs': 'export const render = (view) =>\n  view.rows.join();',
    'game.mjs': gameModule(
      `import { render } from './draw (old).mjs'; export default defineGame({ ...${tallyRules}, render });`,
    ),
    'measure.mjs': '\n\nexport default () => ({ rooms });',
  });
  expect(spawn('play --game game.mjs').stderr).toMatch(/'join'\) \(at draw \(old\).mjs:2\)\n$/);
  expect(spawn('simulate --games 1 --agent slip.ts').stderr).toContain("(reading 'length') (at slip.ts:4)");
  expect(spawn('simulate --measure measure.mjs').stderr).toMatch(/: rooms is not defined \(at measure.mjs:3\)\n$/);
});

test.each(['module', 'commonjs'])('a game and an agent may be TypeScript, in a package of type %s', (type) => {
  const { spawn, cwd } = inProcess({
    'package.json': JSON.stringify({ type }),
    'ways.ts': "export enum Way { North = 'north' }",
    'game.ts': `import { type Wumpus, wumpus } from 'wumpus-cauldron/wumpus';
      export default wumpus satisfies Wumpus;`,
    'agent.mts': `import { Way } from './ways.js';
      export default () => (): object => ({ type: 'move', direction: Way.North });`,
  });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/wumpus-cauldron'), 'junction');
  const { stdout, stderr } = spawn('simulate --game game.ts --agent agent.mts --games 1 --json');
  expect(stderr).toBe('');
  // The hunter plays only the terminal's own hunt, so the game did not come from a second copy of the library.
  expect(JSON.parse(stdout)).toMatchObject({ agent: { error: 0 }, hunter: { error: 0 } });
});

test('what a game prints does not mix with the replies', async () => {
  const { run } = inProcess({ 'g.mjs': `${tally}; console.log('loaded');` });
  const { stdout, stderr } = await run('play --game g.mjs --json');
  expect([jsonLines(stdout).length, stderr]).toEqual([1, 'loaded\n']);
});

const boards = ({ stdout }) => stdout.match(/^\[\d+\]$/gm).join('');

test('the board is shown at the opening, after each change, on resume and restore, and in a replay', async () => {
  const { run } = inProcess({ 'g.mjs': tally });
  const lines = 'add 1\nsave s.jsonl\npeek\nnonsense\nadd 2\nundo\n{"type":"add","n":3}\nrestore s.jsonl';
  expect(boards(await run('play --game g.mjs --log a.jsonl', lines))).toBe('[0][1][3][1][4][1]');
  expect(boards(await run('replay a.jsonl --game g.mjs'))).toBe('[0][1][3][1][4][1]');
  expect(boards(await run('play --game g.mjs --log a.jsonl', 'restart'))).toBe('[1][0]');
});

test('under --json, the text has the board whether a command is typed or sent as JSON', async () => {
  const { run } = inProcess({ 'g.mjs': tally });
  const { stdout } = await run('play --game g.mjs --json', 'add 1\n{"type":"add","n":1}\n{"type":"peek"}');
  expect(jsonLines(stdout).map(({ text }) => text)).toEqual([
    '*began*\n[0]',
    '*added*\n[1]',
    '*added*\n[2]',
    '*peeked*',
  ]);
});

test("a game may end in a draw, and verify reports the game's own cheats and options", async () => {
  const { run } = inProcess({ 'g.mjs': tally });
  const { stdout } = await run('play --game g.mjs --options {"goal":2} --log a.jsonl', 'peek\nadd 2');
  expect(stdout).toMatch(/\[2\]\nType quit to leave/);
  await run('play --game g.mjs --fair --log b.jsonl', 'peek\n{"type":"peek"}');
  expect(linesOf((await run('verify a.jsonl b.jsonl --game g.mjs')).stdout)).toEqual([
    'ok   a.jsonl: tally, ended after 1 turn, peek used, no undo, options {"goal":2}',
    'ok   b.jsonl: tally, unfinished after 0 turns, no peek, no undo',
  ]);
  expect(jsonLines((await run('verify a.jsonl b.jsonl --game g.mjs --json')).stdout)).toMatchObject([
    { status: 'ended', cheats: ['peek'], usedMap: null, options: { goal: 2 } },
    { cheats: [] },
  ]);
});

test('a house rule takes the cave flags, and keeps the cheats of its game', async () => {
  const { run } = inProcess({ 'g.mjs': gameModule("export default defineGame({ ...wumpus.rules, name: 'house' });") });
  expect((await run('play --game g.mjs --width 5 --log a.jsonl', 'look. map')).stdout).toContain('5 × 8 rooms');
  expect((await run('verify a.jsonl --game g.mjs')).stdout).toContain('house, unfinished after 0 turns, map used');
});

test("a command that a game's parser makes up is a line that was not understood", async () => {
  const parse = "(text) => (text === 'fly' ? { ok: true, command: { type: 'fly' } } : wumpus.parse(text))";
  const { run } = inProcess({
    'rules.mjs': gameModule(`export default defineGame({ ...wumpus.rules, parse: ${parse} });`),
    'copy.mjs': gameModule(`export default { ...wumpus, parse: ${parse} };`),
  });
  for (const file of ['rules.mjs', 'copy.mjs']) {
    expect(await run(`play --game ${file}`, 'fly\nquit')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Goodbye.\n$/),
    });
    const { stdout } = await run(`play --game ${file} --json --fair`, 'fly');
    expect(jsonLines(stdout)[1].error.code).toBe('invalid-command');
  }
});

test('a translation leaves no English in play or in a replay', async () => {
  // Each message becomes its own name in capitals, so any small letter that is left did not come from the messages.
  const messages = Object.entries(messagesOf(wumpus)).map(([key, english]) => {
    const name = `'${key.toUpperCase()}'`;
    return `${key}: ${Array.isArray(english) ? `[${name}]` : typeof english === 'string' ? name : `() => ${name}`}`;
  });
  const { run } = inProcess({
    'g.mjs': gameModule(`export default defineGame({
      ...${tallyRules}, messages: { ${messages} }, narrate: () => '…', format: ({ n = 0 }) => '+' + n,
    });`),
    X: 'notes',
  });
  await run('play --game g.mjs --log OTHER');
  const lines = [
    ['HELPWORDS', 'UNDOWORDS', 'ZZZZ', '9'.repeat(10_001), 'SAVEWORDS', 'SAVEWORDS S', 'SAVEWORDS X', 'SAVEWORDS! X'],
    ['SAVEWORDS A', 'SAVEWORDS NO/S', '+1', '+2', 'RESTOREWORDS S', 'RESTOREWORDS NONE', 'RESTOREWORDS OTHER'],
    ['+1', 'UNDOWORDS', '+2', '+2', '+2', 'RESTARTWORDS', 'QUITWORDS'],
  ];
  const shown = [
    await run('play --game g.mjs --seed 1 --log A', lines.flat().join('\n')),
    await run('play --game g.mjs --fair --log A', '+0\nRESTOREWORDS S'),
    await run('replay A --game g.mjs --to 5'),
  ]
    .map(({ stdout, stderr }) => stdout + stderr)
    .join('');
  expect(shown).not.toMatch(/[a-z]/);
  const reached = `seed savesHelp lineTooLong nameAFile saved wouldOverwrite alreadySaving notSaved restored notRestored
    notInThisLog afterEnd goodbye resumed cheatForbidden undoForbidden undone rewound afterEntry`;
  expect(shown.split(/\W+/)).toEqual(expect.arrayContaining(reached.toUpperCase().split(/\s+/)));
});

test.each([
  ['[]', 'must be a game made by defineGame'],
  ['[wumpus, 1]', 'must be a game made by defineGame'],
  ['[wumpus, wumpus]', 'its own rulesVersion'],
  ["[wumpus, defineGame({ ...wumpus.rules, name: 'other', rulesVersion: 2 })]", 'share one name'],
])('a module that exports %s is refused', async (exported, cause) => {
  const { run } = inProcess({ 'g.mjs': gameModule(`export default ${exported};`) });
  expect(await run('play --game g.mjs')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
