import { mkdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createSession, formatLog, respond } from '../../src';
import { cauldron } from '../../src/cauldron';
import { wumpus } from '../../src/wumpus';
import { scratch } from '../cli/binary';
import { runExample } from './run';

test('the bare reducer wins its hunt, and the replay agrees', () => {
  const { status, stdout } = runExample('reducer');
  expect(stdout).toMatch(/shoot south: .*won\nPlayed: won on turn 3\.\nReplayed: won on turn 3\.\n$/);
  expect(status).toBe(0);
});

describe('the chat bot', () => {
  const chat = (...lines) => runExample('chat-bot', ['42'], lines.join('\n')).stdout;
  const rooms = (said) => Array.from(said.matchAll(/^@(\w+) You are in room (\d+)/gm), ([, user, room]) => user + room);

  test('keeps a game for each user', () => {
    const said = chat('ann: hi', 'ann: north', 'bob: hi', 'bob: east', 'ann: look');
    expect(rooms(said)).toEqual(['ann42', 'ann34', 'bob42', 'bob43', 'ann34']);
  });

  test('starts afresh after a quit or the end of a game', () => {
    expect(rooms(chat('ann: hi', 'ann: north', 'ann: quit', 'ann: look'))).toEqual(['ann42', 'ann34', 'ann42']);
    expect(chat('ann: hi', 'ann: l', 'ann: l', 'ann: M', 'ann: again')).toMatch(/You have won!\n@ann You climb down/);
  });

  test('deals each user a cave of their own unless it is given a seed', () => {
    const said = runExample('chat-bot', [], 'ann: hi\nbob: hi\nann: map\nbob: map\n').stdout;
    const [ann, bob] = ['ann', 'bob'].map((user) => said.match(new RegExp(`(?<=^@${user} )╎.*`, 'gm')));
    expect(ann).toHaveLength(8);
    expect(ann).not.toEqual(bob);
  });

  test('explains itself to a line with no name', () => {
    expect(chat('north')).toMatch(/^(Type a name.*\n){2}$/);
  });
});

describe('counting causes of death', () => {
  function hunt(...lines) {
    const layout = { player: 1, wumpus: 2, pits: [9], bats: [] };
    const session = createSession(wumpus, { seed: 1, options: { layout, arrows: 1, edges: 'wrap' } });
    for (const line of lines) respond(session, line);
    return formatLog(session.log());
  }

  test('counts each ending, commonest first, and not a death that was undone', () => {
    const { cwd } = scratch({
      'a.jsonl': hunt('east'),
      'b.jsonl': hunt('south'),
      'c.jsonl': Buffer.from(`\ufeff${hunt('south')}`, 'utf16le'),
      'd.jsonl': hunt('south', 'undo', 'shoot east'),
      'e.jsonl': hunt('west', 'shoot west'),
      'f.jsonl': hunt(),
      'notes.txt': 'no log',
    });
    expect(runExample('causes-of-death', [cwd])).toEqual({
      status: 0,
      stdout: '2\tfell into a pit\n1\teaten by the Wumpus\n1\twon\n1\tran out of arrows\n1\tunfinished\n',
      stderr: '',
    });
  });

  test('names each bad file, and counts the rest', () => {
    const { cwd } = scratch({
      'a.jsonl': `${hunt()}junk\n`,
      'b.jsonl': formatLog(createSession(cauldron, { seed: 1 }).log()),
      'c.jsonl': hunt('south').replace('"cause":"pit"', '"cause":"wumpus"'),
      'e.jsonl': `${hunt('south')}{"seq":2,"rew`,
    });
    mkdirSync(join(cwd, 'd.jsonl'));
    const { status, stdout, stderr } = runExample('causes-of-death', [cwd]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '1\tfell into a pit\n' });
    expect(stderr.replaceAll(cwd + sep, '')).toMatch(
      /^a\.jsonl:3: .*\nb\.jsonl:1: .*"cauldron".*\nc\.jsonl: entry 1, .*\nd\.jsonl: .*\ne\.jsonl:4: warning: .*\n$/,
    );
  });

  test('says in one line that a folder is missing', () => {
    const { status, stderr } = runExample('causes-of-death', [join(scratch().cwd, 'lost')]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^.*lost: .*no such file.*\n$/) });
  });
});

test('the property holds for pits, and is refuted for bats by a game with a flight in it', () => {
  const { status, stdout } = runExample('property');
  expect(stdout).toMatch(/no pits next door:\nheld for [1-9]\d* hints in 300 games\n/);
  expect(stdout).toMatch(/no bats next door:\nProperty failed.*snatched, batRoosted/s);
  expect(status).toBe(0);
});
