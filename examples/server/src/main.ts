import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import pg from 'pg';
import type { Game } from 'wumpus-cauldron';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { createHost, folderStore, postgresStore } from 'wumpus-cauldron/host';
import { wumpus } from 'wumpus-cauldron/wumpus';
import liarsDice from '../../liars-dice.js';
import { gamesFolder } from './migrate';

const { DATABASE_URL, DATA_DIR, HOST, PORT } = process.env;

/** The rules check the options. But a layout would tell a client the cave, and a huge cave is slow to deal. */
function allow(_game: Game, { layout, width = 0, height = 0 }: Record<string, unknown>): boolean {
  return layout === undefined && Number(width) <= 20 && Number(height) <= 20;
}

try {
  const port = Number(PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) throw new Error(`PORT must be 0 to 65535, not ${PORT}`);
  // The database gives a query up before this process does, so that none is left running.
  const timeouts = { connectionTimeoutMillis: 10_000, statement_timeout: 25_000, query_timeout: 30_000 };
  const pool = DATABASE_URL ? new pg.Pool({ connectionString: DATABASE_URL, ...timeouts }) : undefined;
  const store = pool ? postgresStore(pool) : folderStore(await gamesFolder(DATA_DIR || 'data'));
  // A wrong DATABASE_URL stops the server now, and not at its first request.
  await pool?.query('select');

  const host = createHost([wumpus, cauldron, liarsDice], { store, allow, maxCommands: 1000 });
  const server = serve({ fetch: host.fetch, hostname: HOST || '127.0.0.1', port }) as Server;
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await once(server, 'listening');
  const bound = server.address() as AddressInfo;
  console.log(`Listening on http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`);

  await signalled;
  server.close();
  await host.close();
  await pool?.end();
  // A client that stalls is not waited for.
  setTimeout(() => server.closeAllConnections(), 3000).unref();
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`The server stopped: ${message || code}`);
  process.exit(1);
}
