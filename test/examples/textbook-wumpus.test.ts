import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import textbook from '../../examples/textbook-wumpus.js';
import { createSession, respond, scripted, seeded } from '../../src';
import { scratch } from '../cli/binary';
import { runExample } from './run';

const book = { wumpus: 13, gold: 23, pits: [31, 33, 44] };
const BOOK_SEED = '163882';
const fetchGold = 'left forward shoot forward right forward grab right forward forward right forward climb';

function play(lines, layout = book) {
  const session = createSession(textbook, { seed: 1, options: { layout } });
  for (const line of lines.split(' ')) respond(session, line);
  return session.get();
}

describe('the rules', () => {
  test('the documented seed deals the cave of the book', () => {
    expect(textbook.start(seeded(BOOK_SEED)).state).toMatchObject(book);
  });

  test('each square but the entrance has a pit on one roll in five', () => {
    const pitsOn = (roll) => textbook.start(scripted([0, 0, ...Array(15).fill(roll)])).state.pits;
    expect([0, 1, 2, 3, 4].map((roll) => pitsOn(roll).length)).toEqual([0, 0, 0, 0, 15]);
    expect(pitsOn(4)).not.toContain(11);
  });

  test.each([
    ['a pit next door is a breeze', 'forward', { square: 21, percepts: ['breeze'], score: -1 }],
    ['the Wumpus next door is a stench', 'left forward', { square: 12, percepts: ['stench'] }],
    ['nothing is sensed across a corner', 'forward left forward', { square: 22, percepts: [] }],
    ['the gold glitters', 'forward left forward forward', { percepts: ['stench', 'breeze', 'glitter'] }],
    ['a wall is a bump, and costs an action', 'right forward', { square: 11, percepts: ['bump'], score: -2 }],
    ['a pit kills', 'forward forward', { status: 'lost', score: -1002 }],
    ['the Wumpus kills', 'left forward forward', { status: 'lost', score: -1003 }],
    ['the arrow flies past the next square', 'left shoot', { percepts: ['scream'], wumpusAlive: false, score: -12 }],
    ['a miss is silent', 'shoot', { percepts: [], wumpusAlive: true, hasArrow: false }],
    ['a dead Wumpus only smells', 'left shoot forward forward', { status: 'playing', percepts: ['stench'] }],
    ['climbing out empty-handed costs one action', 'climb', { status: 'lost', score: -1 }],
    ['climbing out with the gold wins', fetchGold, { status: 'won', score: 977 }],
  ])('%s', (_, lines, view) => {
    expect(play(lines).view).toMatchObject(view);
  });

  test.each([
    ['shoot shoot', 'no-arrow'],
    ['grab', 'no-gold'],
    ['forward left forward forward grab grab', 'no-gold'],
    ['forward climb', 'no-exit'],
  ])('the last of "%s" is refused with %s', (lines, reason) => {
    expect(play(lines).events).toEqual([{ type: 'refused', reason }]);
  });

  test('a refusal is not an action, so the view keeps the bump of the last action, and the events have none', () => {
    expect(play('right forward grab')).toMatchObject({ view: { percepts: ['bump'] }, events: [{ type: 'refused' }] });
    expect(play('right forward grab left').view.percepts).toEqual([]);
  });

  test('two caves that feel alike give the same snapshot', () => {
    expect(play('forward', { wumpus: 44, gold: 12, pits: [22] })).toEqual(play('forward'));
  });

  test('a layout may put nothing at the entrance', () => {
    expect(() => play('forward', { ...book, pits: [11] })).toThrow(/layout\.pits\.0/);
  });

  test('it reads every command that it writes', () => {
    expect(textbook.commands.map((each) => textbook.parse(textbook.format(each)).command)).toEqual(textbook.commands);
  });
});

test('the terminal plays, replays and verifies it, and finds a forgery', () => {
  const { run, read, write } = scratch();
  const game = ['--game', resolve('examples/textbook-wumpus.js')];

  const played = run(['play', ...game, '--seed', BOOK_SEED, '--log', 'a.jsonl'], fetchGold.replaceAll(' ', '\n'));
  expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining('You have won!') });

  const replayed = run(['replay', 'a.jsonl', ...game]);
  expect(replayed).toMatchObject({ status: 0, stdout: expect.stringMatching(/scream.*You have won!\n$/s) });
  expect(played.stdout).toContain(replayed.stdout.replaceAll('> turn ', '> '));

  write('b.jsonl', read('a.jsonl').replace('{"type":"shot"},', ''));
  const verified = run(['verify', 'a.jsonl', 'b.jsonl', ...game]);
  expect(verified.stdout).toMatch(
    /^ok +a.jsonl: textbook-wumpus, won after 13 turns, score 977.*\nFAIL b.jsonl: entry 3/,
  );
  expect(verified.status).toBe(1);
});

describe('its checks', () => {
  test('hold, and reach every case', () => {
    const { status, stdout, stderr } = runExample('check-textbook', ['1']);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^Every law and invariant held in 300 games \(seed 1\)\.\n([1-9]\d*\treached .*\n){7}$/);
  });

  test.each([
    ['an arrow that falls short', '[1, 2, 3].some', '[1].some', 'the arrow kills exactly when'],
    ['a second arrow', 'agent.hasArrow = false', 'agent.hasArrow = true', 'there is one arrow'],
  ])('catch %s', (_, sound, broken, claim) => {
    const source = (name) => readFileSync(`examples/${name}.js`, 'utf8');
    const { cwd } = scratch({
      'package.json': '{"type":"module"}',
      'check.js': source('check-textbook'),
      'textbook-wumpus.js': source('textbook-wumpus').replace(sound, broken),
    });
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(resolve('.'), join(cwd, 'node_modules/wumpus-cauldron'), 'junction');
    symlinkSync(resolve('node_modules/valibot'), join(cwd, 'node_modules/valibot'), 'junction');

    const { status, stderr } = spawnSync(process.execPath, ['check.js', '1'], { cwd, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(`the invariant "${claim}`) });
  });
});
