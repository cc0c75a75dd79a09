import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';

/** How long a client has to finish sending its request, once the server is stopping. */
const GRACE_MS = 3000;

/**
 * Returns a function that stops the server. Every request that arrives whole is answered first, which the database's
 * time limits bound. A client that stalls is disconnected.
 */
export function prepareShutdown(server: Server): () => Promise<void> {
  const open = new Set<ServerResponse>();
  // Otherwise a busy client could keep its connection, and so the server, alive for ever.
  const closeAfter = (response: ServerResponse): void => {
    if (!response.headersSent) response.setHeader('Connection', 'close');
  };

  server.prependListener('request', (_request, response) => {
    open.add(response);
    response.on('close', () => open.delete(response));
    if (!server.listening) closeAfter(response);
  });

  return async () => {
    open.forEach(closeAfter);
    const timer = setInterval(() => {
      const answering = [...open].some(({ req, writableEnded }) => req.complete && !writableEnded);
      if (!answering) server.closeAllConnections();
    }, GRACE_MS);
    await once(server.close(), 'close');
    clearInterval(timer);
  };
}
