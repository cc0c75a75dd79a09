import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { createApp } from './app';
import { connect, embed } from './database';
import { openStore } from './store';

const { DATABASE_URL, DATA_DIR, HOST, PORT } = process.env;

try {
  const port = Number(PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) throw new Error(`PORT must be 0 to 65535, not ${PORT}`);
  const database = DATABASE_URL ? connect(DATABASE_URL) : await embed(DATA_DIR || 'data');
  const { fetch } = createApp(await openStore(database));
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const server = serve({ fetch, hostname: HOST || '127.0.0.1', port }, ({ address, family, port }) => {
    console.log(`Listening on http://${family === 'IPv6' ? `[${address}]` : address}:${port}`);
  });
  await once(server, 'listening');
  await stopped;
  // Requests under way are answered first.
  await once(server.close(), 'close');
  await database.close();
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`The server stopped: ${message || code}`);
  process.exit(1);
}
