import { GameError, show } from '../core/error';
import { sameJson } from '../core/json';
import type { Entry, Log } from '../log/types';
import type { Store, StoredGame } from './store';

/** The part of a `Pool` from the package `pg` that the store uses. @inline */
interface Pool {
  readonly options?: { readonly max?: number | undefined };
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  connect(): Promise<Client>;
  on(event: 'error', listener: (error: Error) => void): unknown;
}

/** @inline */
interface Client {
  query(sql: string): Promise<unknown>;
  on(event: 'error', listener: (error: Error) => void): unknown;
  on(event: 'notification', listener: (message: { payload?: string | undefined }) => void): unknown;
  release(destroy: true): void;
}

const CHANNEL = 'wumpus_cauldron';
/** A connection can go deaf with no error, and a pooler may pass on no notices, so watched games are also read this often. */
const POLL_MS = 10_000;
const RETRY_MS = 1000;
const UNIQUE_VIOLATION = '23505';

// Even `create table if not exists` needs the right to create, so it is skipped when the tables are there. Two at once
// can collide, so starting processes queue on a lock, whose number is arbitrary.
// `json` keeps the order of keys, where `jsonb` would not, so a log comes out as the library wrote it.
const SCHEMA = `
  do $$ begin
    if to_regclass('games') is not null and to_regclass('entries') is not null then
      return;
    end if;
    perform pg_advisory_xact_lock(1973);
    create table if not exists games (
      id uuid primary key,
      header json not null,
      created_at timestamptz not null default now()
    );
    create table if not exists entries (
      game_id uuid references games on delete cascade,
      seq integer,
      entry json not null,
      primary key (game_id, seq)
    );
  end $$`;

/**
 * Keeps games in PostgreSQL, where any number of processes can share them. Each operation is one statement, so it
 * happens whole or not at all. The tables `games` and `entries` are made when first needed, if they are missing.
 * @param pool - A `Pool` from the package `pg`. The store keeps one of its connections, to hear of other processes'
 * moves. End the pool yourself, after closing the host.
 * @returns A store for one `createHost`.
 * @throws `GameError` with the code `invalid-argument` if it is not given a pool of at least two connections.
 */
export function postgresStore(pool: Pool): Store {
  if (!((pool?.options?.max ?? 0) >= 2)) {
    // A string is not quoted, since it may hold a password.
    const given = pool?.options ? `a pool of ${show(pool.options.max)}` : `this ${typeof pool}`;
    throw new GameError('invalid-argument', `postgresStore needs a pg Pool of two connections or more, not ${given}`);
  }
  // With no listener, losing an idle connection would end the process. The pool opens another when it needs one.
  pool.on('error', reportLost);
  let hasTables = false;
  let stopListening: (() => void) | undefined;

  async function query<Row>(sql: string, values: unknown[]): Promise<Row | undefined> {
    if (!hasTables) await pool.query(SCHEMA);
    hasTables = true;
    return (await pool.query(sql, values)).rows[0] as Row | undefined;
  }

  const read = (id: string, seq: number): Promise<Log | undefined> =>
    query(
      `select header,
         (select coalesce(json_agg(entry order by seq), '[]') from entries where game_id = $1 and seq >= $2) as entries
       from games where id = $1`,
      [id, seq],
    );

  async function append(id: string, entries: readonly Entry[]): Promise<boolean> {
    try {
      await query(
        `with added as (insert into entries (game_id, seq, entry) select $1::uuid, * from unnest($2::integer[], $3::json[]))
         select pg_notify('${CHANNEL}', $1::text)`,
        [id, entries.map(({ seq }) => seq), entries.map((entry) => JSON.stringify(entry))],
      );
      return true;
    } catch (error) {
      if (Object(error).code === UNIQUE_VIOLATION) return false;
      throw error;
    }
  }

  const storedAs = (id: string): StoredGame => ({
    async after(last) {
      // A database that has gone back to a backup, or to a replica that lagged, may not have that entry.
      const [first, ...newer] = (await read(id, last.seq))?.entries ?? [];
      return sameJson(first, last) ? newer : undefined;
    },
    append: (entries) => append(id, entries),
  });

  return {
    async create(id, { header, entries }) {
      await query(
        `with game as (insert into games (id, header) values ($1, $2))
         insert into entries (game_id, seq, entry) values ($1, 0, $3)`,
        [id, JSON.stringify(header), JSON.stringify(entries[0])],
      );
      return storedAs(id);
    },
    async open(id) {
      const log = await read(id, 0);
      return log && { log, stored: storedAs(id) };
    },
    listen(changed) {
      stopListening = listen(pool, changed);
    },
    close: () => stopListening?.(),
  };
}

function reportLost(error: Error): void {
  console.error(`Lost a database connection: ${error.message}`);
}

/** Listens on a connection of its own, and on another whenever that is lost. It returns a function that stops. */
function listen(pool: Pool, changed: (id?: string) => void): () => void {
  const poll = setInterval(() => changed(), POLL_MS);
  let retry: ReturnType<typeof setTimeout> | undefined;
  let hangUp: (() => void) | undefined;
  let isStopped = false;

  async function hold(): Promise<void> {
    const client = await pool.connect();
    try {
      await new Promise<void>((resolve, reject) => {
        hangUp = resolve;
        if (isStopped) resolve();
        client.on('error', reject);
        client.on('notification', ({ payload }) => changed(payload));
        // A move may have been stored while nobody was listening.
        client.query(`listen ${CHANNEL}`).then(() => changed(), reject);
      });
    } finally {
      client.release(true);
    }
  }

  function start(): void {
    hold().catch(() => {
      if (!isStopped) retry = setTimeout(start, RETRY_MS);
    });
  }

  start();
  return () => {
    isStopped = true;
    clearInterval(poll);
    clearTimeout(retry);
    hangUp?.();
  };
}
