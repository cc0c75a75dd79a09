import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src';
import { posix, tally } from './fixtures';
import { inProcess } from './in-process';
import { serving } from './serving';

const create = (url, body) => fetch(`${url}/games`, { method: 'POST', body: JSON.stringify(body) });

test.runIf(posix)('serves our two games, keeps them as logs, and stops on Ctrl-C whoever is connected', async () => {
  const folder = inProcess();
  const { url, port, stop } = await serving(folder);
  expect((await create(url, { game: 'wumpus' })).status).toBe(201);
  const { id } = await (await create(url, { game: 'cauldron' })).json();
  const seat = await connect(`${url}/games/${id}`);
  onTestFinished(seat.close);
  await seat.respond('north');
  const stalled = createConnection(port, '127.0.0.1').on('error', () => {});
  await once(stalled, 'connect');
  stalled.write('POST /games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{');

  expect(await stop()).toEqual({
    status: 0,
    stdout: `Serving wumpus and cauldron at http://127.0.0.1:${port}\nGames are kept in games. Press Ctrl-C to stop.\n`,
    stderr: '',
  });
  expect(readdirSync(join(folder.cwd, 'games'))).toEqual(Array(2).fill(expect.stringMatching(/\.jsonl$/)));
  expect((await folder.run(`replay games/${id}.jsonl`)).stdout).toContain('> move north');
});

test('gives every new game --options, which no client is sent or can change', async () => {
  const folder = inProcess({ 'game.js': tally });
  const options = { goal: 1, deck: 'secret'.repeat(500) };
  const { url } = await serving(folder, ['--game', 'game.js', '--data', 'a/b', '--options', JSON.stringify(options)]);
  const created = await (await create(url, { game: 'tally' })).json();
  expect(JSON.parse(folder.read(`a/b/${created.id}.jsonl`).split('\n')[0]).options).toEqual(options);
  expect(JSON.stringify(created) + (await (await fetch(url)).text())).not.toContain('secretsecret');
  for (const body of [{ game: 'tally', options: { goal: 9 } }, { game: 'wumpus' }]) {
    expect((await create(url, body)).ok).toBe(false);
  }
});

test('refuses a folder or a port that another server has, and leaves that one running', async () => {
  const folder = inProcess();
  const { url, port } = await serving(folder);
  const refusal = (cause) => ({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(folder.spawn('serve --port 0')).toEqual(refusal('another host is using games'));
  expect(folder.spawn(`serve --port ${port} --data other`)).toEqual(refusal(`another program is using port ${port}`));
  expect((await fetch(url)).status).toBe(200);
});

test.each([
  [['--port', '65536'], 'from 0 to 65535'],
  [['--host', ''], 'must not be empty'],
  [['--options', '{"width":1}'], 'width'],
  [['--game', 'missing.js'], 'missing.js: no such file'],
  [['--data', 'file'], 'file: '],
])('refuses %j before it makes anything', async (flags, cause) => {
  const { run, list } = inProcess({ file: 'mine' });
  expect(await run(['serve', '--port', '0', ...flags])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(list()).toEqual(['file']);
});
