import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import type { Game } from '../../core/game';
import { openHost } from '../../host/create-host';
import { folderStore } from '../../host/folder-store';
import type { Served } from '../../pages/serve/served';
import { fail, USAGE, withFileContext } from '../failure';
import type { OptionFlags } from '../flags';
import { pageOf } from '../pages';
import { print, textLines } from '../terminal/screen';

export interface ServerSettings extends OptionFlags {
  readonly host: string;
  readonly port: number;
  readonly data: string;
}

/** How long a client has to take its last answer, once the server is stopping. */
const GRACE_MS = 500;

/** Serves the games and their page, until a signal stops it. */
export async function runServer(games: readonly Game[], settings: ServerSettings): Promise<void> {
  const { data, options } = settings;
  const served: Served = { games: [...new Set(games.map(({ name }) => name))] };
  const page = pageOf('serve', served);
  const host = openHost(games, { store: withFileContext(data, () => folderStore(data)) }, options);
  const app = new Hono()
    .get('/', (c) => c.html(page, 200, { 'Cache-Control': 'no-cache' }))
    .all('*', (c) => host.fetch(c.req.raw));
  const server = createServer(getRequestListener(app.fetch));
  // These listeners stay, so that a second Ctrl-C does not end the process in the middle of a move.
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

  try {
    const [own, ...others] = await listen(server, settings);
    await print(
      textLines([
        `Serving ${served.games.join(' and ')} at ${own}`,
        ...others.map((address) => `On your network: ${address}`),
        `Games are kept in ${data}. Press Ctrl-C to stop.`,
      ]),
    );
    await signalled;
  } finally {
    const closed = new Promise((resolve) => server.close(resolve));
    await host.close();
    await Promise.race([closed, setTimeout(GRACE_MS, undefined, { ref: false })]);
    server.closeAllConnections();
  }
}

/** Starts listening. It returns the address to open on this computer, and then any that others can use. */
async function listen(server: Server, { host, port }: ServerSettings): Promise<string[]> {
  await once(server.listen(port, host), 'listening').catch(({ code, message }) => {
    if (code === 'EADDRINUSE') fail(USAGE, `another program is using port ${port}: choose one with --port`);
    fail(USAGE, `cannot listen on port ${port} of ${host}: ${message}`);
  });
  const bound = server.address() as AddressInfo;
  const urlOf = (address: string): string => `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`;
  if (!['0.0.0.0', '::'].includes(bound.address)) return [urlOf(bound.address)];
  const outward = Object.values(networkInterfaces()).flatMap((addresses = []) =>
    addresses.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  return ['127.0.0.1', ...outward.map(({ address }) => address)].map(urlOf);
}
