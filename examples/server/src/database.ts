import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { lock } from 'proper-lockfile';

/** What PostgreSQL's client and PGlite have in common. */
export interface Database {
  query<Row extends object>(sql: string, values?: unknown[]): Promise<{ rows: Row[] }>;
  close(): Promise<void>;
}

/** A PostgreSQL server, which any number of processes can share. */
export function connect(url: string): Database {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000, query_timeout: 30_000 });
  // Without a listener, losing an idle connection would end the process. The pool opens another when it needs one.
  pool.on('error', (error) => console.error(`Lost a database connection: ${error.message}`));
  return { query: (sql, values) => pool.query(sql, values), close: () => pool.end() };
}

/**
 * PostgreSQL inside this process, with its files in a folder. PGlite never flushes them to disk, even with `fsync` on, so
 * they survive a crash of the process but perhaps not one of the machine.
 */
export async function embed(folder: string): Promise<Database> {
  const { PGlite } = await import('@electric-sql/pglite');
  const files = join(folder, 'pglite');
  mkdirSync(files, { recursive: true });
  // PGlite would let a second process write the same files. The lock is released on exit, or 10 seconds after a kill.
  await lock(files, { stale: 10_000 }).catch((error) => {
    if (error.code !== 'ELOCKED') throw error;
    throw new Error(`another server is using ${folder}, or was killed in the last 10 seconds`);
  });
  return PGlite.create(files);
}
