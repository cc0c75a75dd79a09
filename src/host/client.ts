// The requests that `connect` makes. Each fault is a `GameError`.
import { createParser } from 'eventsource-parser';
import { GameError, type GameErrorCode, orUndefined, show } from '../core/error';
import type { Answer, Update } from './types';

/** A host sends something every 5 seconds, so a stream that is silent for this long is dead. */
const MAX_SILENCE_MS = 15_000;
const MAX_MOVE_MS = 60_000;

/** Returns an address in full, ready for a route to be added. In a page, it may be given relative to that. */
export function addressOf(url: string | URL): string {
  const isText = typeof url === 'string' || url instanceof URL;
  const full = isText ? orUndefined(() => new URL(url, Object(globalThis).location?.href).href) : undefined;
  // The page of `serve` links to a game with its address after a `#`.
  if (full?.startsWith('http')) return full.replace('/#/games/', '/games/').replace(/\/?([?#].*)?$/, '');
  const given = isText ? 'which begins with http:// or https://' : `not ${show(url)}`;
  throw new GameError('invalid-argument', `connect needs the address of a game, ${given}`);
}

/** Runs a request, and gives it up if it is stopped, or if `touch` is not called for `limit` milliseconds. */
async function attempt<Result>(
  stopped: AbortSignal | undefined,
  limit: number,
  run: (signal: AbortSignal, touch: () => void) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function touch(): void {
    clearTimeout(timer);
    timer = setTimeout(abort, limit);
  }
  touch();
  stopped?.addEventListener('abort', abort);
  try {
    return await run(controller.signal, touch);
  } catch (cause) {
    abort();
    // The address is not quoted, since it is a player's secret.
    throw cause instanceof GameError ? cause : new GameError('disconnected', 'the host did not answer', { cause });
  } finally {
    clearTimeout(timer);
    stopped?.removeEventListener('abort', abort);
  }
}

/** Throws the host's error, unless the response is a success of this type. */
async function check(response: Response, type: string): Promise<void> {
  if (response.ok && response.headers.get('Content-Type')?.startsWith(type)) return;
  const { code, message } = Object(Object(await response.json().catch(() => {})).error);
  if (typeof code === 'string' && typeof message === 'string') throw new GameError(code as GameErrorCode, message);
  throw new GameError('disconnected', `the answer, with status ${response.status}, is not from a host of games`);
}

export function sendMove(address: string, move: object): Promise<{ answer: Answer; update: Update }> {
  return attempt(undefined, MAX_MOVE_MS, async (signal) => {
    const post = (): Promise<Response> =>
      fetch(`${address}/commands?brief`, { method: 'POST', body: JSON.stringify(move), signal });
    // The host closes idle connections, which a bot that is thinking does not notice. A move's `seq` makes it safe to resend.
    const response = await post().catch(async (lost) => {
      const again = await post();
      // The first may have been stored after all.
      if (again.status === 409) throw lost;
      return again;
    });
    await check(response, 'application/json');
    return response.json() as Promise<{ answer: Answer; update: Update }>;
  });
}

/** Reads one stream to its end. `receive` is called with each update, and with none for each sign of life. */
export function readStream(
  address: string,
  after: number | undefined,
  stopped: AbortSignal,
  receive: (update?: Update) => void,
): Promise<void> {
  return attempt(stopped, MAX_SILENCE_MS, async (signal, touch) => {
    const response = await fetch(`${address}/stream${after === undefined ? '' : `?after=${after}`}`, { signal });
    await check(response, 'text/event-stream');
    const parser = createParser({ onEvent: ({ data }) => receive(JSON.parse(data)), onComment: () => receive() });
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    const decoder = new TextDecoder();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      touch();
      parser.feed(decoder.decode(chunk.value, { stream: true }));
    }
  });
}
