// Earlier versions of this server kept their games in PGlite. A new server needs nothing from this file.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatLog, type Log } from 'wumpus-cauldron';

/** Returns the folder of games inside `data`. The first time, it is filled from `data/pglite`, if that is there. */
export async function gamesFolder(data: string): Promise<string> {
  const [pglite, games] = [join(data, 'pglite'), join(data, 'games')];
  if (fs.existsSync(games) || !fs.existsSync(pglite)) return games;
  // The old server touches its lock every few seconds. Any move that it took after the copy would be lost.
  if (Date.now() - (fs.statSync(`${pglite}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0) < 10_000) {
    throw new Error(`another server is using ${data}, or was killed in the last 10 seconds`);
  }

  // The folder gets its name only once it is whole and on disk, so a migration that is cut short begins again.
  const partial = fs.mkdtempSync(`${games}.partial-`);
  try {
    for await (const { id, ...log } of readGames(pglite)) {
      fs.writeFileSync(join(partial, `${id}.jsonl`), formatLog(log), { mode: 0o600, flush: true });
    }
    flushFolder(partial);
    fs.renameSync(partial, games);
    flushFolder(data);
  } finally {
    fs.rmSync(partial, { recursive: true, force: true });
  }
  return games;
}

/** PGlite writes to any folder that it opens, so it is given a copy. */
async function* readGames(folder: string): AsyncGenerator<Log & { id: string }> {
  const { PGlite } = await import('@electric-sql/pglite');
  const copy = fs.mkdtempSync(join(tmpdir(), 'wumpus-pglite-'));
  try {
    fs.cpSync(folder, copy, { recursive: true, dereference: true });
    const database = await PGlite.create(copy);
    const entries = 'select json_agg(entry order by seq) from entries where game_id = id';
    const select = `select id, header, (${entries}) as entries from games where id = $1`;
    for (const { id } of (await database.query<{ id: string }>('select id from games')).rows) {
      yield* (await database.query<Log & { id: string }>(select, [id])).rows;
    }
    await database.close();
  } catch (cause) {
    throw new Error(`${folder} could not be read; to start without its games, move it away`, { cause });
  } finally {
    fs.rmSync(copy, { recursive: true });
  }
}

/** Windows has no such call. */
function flushFolder(path: string): void {
  if (process.platform === 'win32') return;
  const fd = fs.openSync(path, 'r');
  fs.fsyncSync(fd);
  fs.closeSync(fd);
}
