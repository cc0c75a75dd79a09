import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';

function programs() {
  // Debian keeps them off the PATH.
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : [];
  const found = [...versions, ...process.env.PATH.split(delimiter)].find((bin) => existsSync(join(bin, 'initdb')));
  if (!found) throw new Error("these tests need PostgreSQL's initdb and postgres: on Debian, install postgresql");
  return found;
}

/** A PostgreSQL of our own, in a temporary folder. It listens only on a socket in that folder. */
export async function startPostgres() {
  const bin = programs();
  const folder = mkdtempSync(join(tmpdir(), 'wumpus-pg-'));
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const nobody = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid() === 0 ? { uid: nobody('-u'), gid: nobody('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const settings = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const clients = [];
  let child: ReturnType<typeof spawn> | undefined;
  let databases = 0;

  async function connect(database) {
    const client = new pg.Client({ host: folder, port: 5432, user: 'test', database, ssl: false });
    client.on('error', () => {});
    await client.connect();
    clients.push(client);
    return client;
  }

  async function start() {
    // `-F` turns flushing off. That loses nothing when only the server crashes, and makes its recovery quick.
    child = spawn(join(bin, 'postgres'), ['-D', data, '-k', folder, '-h', '', '-F'], { ...settings, stdio: 'ignore' });
    for (let tries = 1; ; tries++) {
      try {
        return await connect('postgres');
      } catch (error) {
        if (tries === 1000) throw error;
        await setTimeout(50);
      }
    }
  }

  /** Stops at once, with no checkpoint, as in a crash. */
  async function crash() {
    if (child?.kill('SIGQUIT')) await once(child, 'exit');
  }

  async function remove() {
    await crash();
    await Promise.all(clients.map((client) => client.end()));
    rmSync(folder, { recursive: true, force: true });
  }

  async function createDatabase() {
    const name = `games${++databases}`;
    await (await connect('postgres')).query(`create database ${name}`);
    const query = async (sql, values?) => {
      const client = await connect(name);
      return (await client.query(sql, values).finally(() => client.end())).rows;
    };
    return {
      query,
      /** Settings for a server, whose connections will have this label. */
      env: (label = 'server', role = 'test') => ({
        DATABASE_URL: `postgresql://${role}@/${name}?host=${encodeURIComponent(folder)}&application_name=${label}`,
      }),
      /** Runs a statement and holds its locks, until the function returned takes it back. */
      async hold(sql) {
        const client = await connect(name);
        await client.query(`begin; ${sql}`);
        return () => client.query('rollback');
      },
      /** The labels of the connections that are waiting for a lock. */
      async waiting() {
        const rows = await query(
          `select application_name from pg_stat_activity
           where datname = current_database() and wait_event_type = 'Lock' order by 1`,
        );
        return rows.map((row) => row.application_name);
      },
    };
  }

  try {
    execFileSync(join(bin, 'initdb'), ['-D', data, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync'], settings);
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { createDatabase, crash, start, remove };
}
