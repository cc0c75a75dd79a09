// One of the two servers of host.js, in a process of its own. It sends its port, and its CPU time whenever it is asked.
import { createRequire } from 'node:module';
import { connectFour } from './host-peer.js';

const [kind, dir] = process.argv.slice(2);

if (kind === 'boardgame.io') {
  const { FlatFile, Server } = createRequire(import.meta.url)('boardgame.io/server');
  const server = Server({ games: [connectFour], db: new FlatFile({ dir }), origins: false });
  const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
  process.send(appServer.address().port);
} else {
  const { serve } = await import('@hono/node-server');
  const { createHost, folderStore } = await import('../../dist/host.js');
  const { default: game } = await import('../../examples/connect-four.js');
  const { endless } = await import('../host/games.js');
  const { fetch } = createHost([game, endless], { store: folderStore(dir) });
  serve({ fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send(port));
}

process.on('message', () => process.send(process.cpuUsage()));
process.on('disconnect', () => process.exit());
