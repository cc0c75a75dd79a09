import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { formatLog, verifyLog } from '../../src';
import { folderStore } from '../../src/host';
import { wumpus } from '../../src/wumpus';
import { scratch } from '../cli/binary';
import { testPlay } from './any-store';
import { folderPlace, look, operatorLog, outcome, plant, startHost, until } from './hosting';
import { testTwins } from './twins';

describe('play', () => testPlay(folderPlace));
describe('twins', () => testTwins(folderPlace));

/** Puts a function in place of one of Node's, which it is given first. */
function replace(name, replacement) {
  const original = fs[name];
  const spy = vi.spyOn(fs, name).mockImplementation((...given) => replacement(original, ...given));
  const restore = () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
  syncBuiltinESMExports();
  onTestFinished(restore);
  return restore;
}

test('nobody hears of a move until it is flushed', async () => {
  const server = await startHost();
  const { address } = await server.create('wumpus');
  const seat = await server.seat(address);
  let flush: () => void;
  replace('fdatasync', (original, ...given) => (flush = () => original(...given)));
  const heard = [];
  const moving = server.move(address, 0, look).finally(() => heard.push('mover'));
  await until(() => expect(flush).toBeDefined());
  const reading = server.send(address).finally(() => heard.push('reader'));
  // Other games go on meanwhile.
  expect(outcome(await server.send((await server.create('wumpus')).address))).toBe('200');
  expect([heard, seat.get().seq]).toEqual([[], 0]);
  flush();
  expect([(await moving).body.seq, (await reading).body.seq]).toEqual([1, 1]);
  await seat.reaches({ seq: 1 });
});

test.skipIf(process.platform === 'win32')('a new game is flushed, and then its folder', async () => {
  const server = await startHost();
  const flushed = [];
  replace('fsync', (original, fd, done) => {
    flushed.push(fs.fstatSync(fd).isDirectory() ? 'folder' : 'file');
    original(fd, done);
  });
  await server.create('wumpus');
  expect(flushed).toEqual(['file', 'folder']);
});

test('a move whose flush fails is taken back, and can be sent again', async () => {
  const [place, logged] = [folderPlace(), operatorLog()];
  const server = await startHost(place);
  const { id, address } = await server.create('wumpus');
  const seat = await server.seat(address);
  const restore = replace('fdatasync', (_original, _fd, done) => done(new Error('ENOSPC: no space left on device')));
  await expect(seat.dispatch(look)).rejects.toMatchObject({ code: 'database-error' });
  expect([(await server.send(address)).body.seq, (await place.read(id)).entries.length]).toEqual([0, 1]);
  expect(logged()).toContain('no space left');
  restore();
  await seat.dispatch(look);
  expect((await place.read(id)).entries).toHaveLength(2);
});

test.each([
  ['half a last line', (text) => `${text}{"seq":2,"command":{"ty`],
  ['no last newline', (text) => text.trimEnd()],
  ['a byte-order mark, CRLF and blank lines', (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file with %s goes on as a clean one', async (_, change) => {
  const place = folderPlace();
  const { id, address } = await plant(place, wumpus, { seed: 1 }, [look]);
  fs.writeFileSync(place.fileOf(id), change(formatLog(await place.read(id))));
  expect((await (await startHost(place)).move(address, 1, look)).body.seq).toBe(2);
  const log = await place.read(id);
  expect([verifyLog(wumpus, log).ok, log.entries.length]).toEqual([true, 3]);
});

test('a file that is damaged in the middle is left as it is', async () => {
  const place = folderPlace();
  operatorLog();
  const { id, address } = await plant(place, wumpus, { seed: 1 }, [look, look]);
  const damaged = formatLog(await place.read(id)).replace('{"seq":1', '{"seq');
  fs.writeFileSync(place.fileOf(id), damaged);
  expect(outcome(await (await startHost(place)).move(address, 0, look))).toBe('500 server-error');
  expect(fs.readFileSync(place.fileOf(id), 'utf8')).toBe(damaged);
});

test('the terminal reads the files as they are, while the host runs', async () => {
  const { cwd, run } = scratch();
  const server = await startHost(undefined, { store: folderStore(join(cwd, 'new/games')) });
  const { id, address } = await server.create('cauldron');
  await server.move(address, 0, 'south');
  expect(run(`verify new/games/${id}.jsonl`)).toMatchObject({ status: 0, stderr: '' });
  expect(run(`replay new/games/${id}.jsonl`).stdout).toContain('The Battlements');
});

test('a folder has one host at a time, and holds only logs once that has closed', async () => {
  const place = folderPlace();
  const server = await startHost(place);
  const { id } = await server.create('wumpus');
  expect(() => folderStore(join(place.folder, 'x/..'))).toThrow(/another host is using/);
  await server.stop();
  expect(fs.readdirSync(place.folder)).toEqual([`${id}.jsonl`]);
  expect(outcome(await (await startHost(place)).send(`/games/${id}`))).toBe('200');
});
