// The two ways to hear of a move: a stream of server-sent events, and a request that waits.
import { answerError, wrongSeq } from './errors';
import type { Match } from './match';
import type { Matches } from './matches';

/** Bun closes a stream that is idle for 10 seconds. */
const HEARTBEAT_MS = 5000;
/** Some platforms never report a hang-up, so a stream ends by itself, and its client opens another. */
const MAX_STREAM_MS = 300_000;
/** A wait ends before a proxy would give it up. */
const MAX_WAIT_MS = 25_000;
/** With this many messages unread, a client is sent nothing more until it reads. */
const MAX_UNREAD = 4;

const HEADERS = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store', 'X-Accel-Buffering': 'no' };

/** A game's id and, at a player's own address, their secret. */
export type Address = { readonly id: string; readonly secret?: string };

/** Answers with the updates that follow the entry `after`, until the game ends. Call it inside a task. */
export function stream(matches: Matches, match: Match, { id, secret }: Address, after = -1): Response {
  const viewer = match.viewer(secret);
  if (after > viewer.seq()) wrongSeq(after);
  // This status tells an `EventSource` not to come back.
  if (after === viewer.seq() && match.state().status !== 'playing') return new Response(null, { status: 204 });

  const encoder = new TextEncoder();
  let controller: ReadableStreamDefaultController<Uint8Array>;
  let isOpen = true;
  let isBehind = false;
  const hasRoom = (): boolean => (controller.desiredSize ?? 0) > 0;
  const send = (text: string): void => controller.enqueue(encoder.encode(text));
  const beat = (): void => void (hasRoom() && send(':\n\n'));

  function tell(match: Match): void {
    const viewer = match.viewer(secret);
    const seq = viewer.seq();
    // A log that was put back from a backup is shorter, and the client must begin again.
    if (seq < after) end();
    if (seq <= after) return;
    isBehind = !hasRoom();
    if (isBehind) return;
    const message = `id: ${seq}\ndata: ${viewer.update(after)}\n\n`;
    after = seq;
    send(message);
    if (match.state().status !== 'playing') end();
  }

  function pull(): void {
    if (!isBehind) return;
    isBehind = false;
    matches.use(id, (match) => isOpen && tell(match)).catch(failed);
  }

  function cancel(): void {
    isOpen = false;
    unwatch();
    clearInterval(heartbeat);
    clearTimeout(limit);
  }

  function end(): void {
    if (isOpen) controller.close();
    cancel();
  }

  function failed(error: unknown): void {
    answerError(error);
    end();
  }

  const unwatch = matches.watch(id, { secret, tell, end });
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  const limit = setTimeout(end, MAX_STREAM_MS);
  const start = (given: typeof controller): void => {
    controller = given;
  };
  const body = new ReadableStream({ start, pull, cancel }, { highWaterMark: MAX_UNREAD });
  try {
    // A server may hold back the headers until there is something to send.
    beat();
    tell(match);
  } catch (error) {
    cancel();
    throw error;
  }
  return new Response(body, { headers: HEADERS });
}

/** Resolves with `reply` once an address has news, or has waited long enough. Call it inside a task. */
export function wait(
  matches: Matches,
  match: Match,
  { id, secret }: Address,
  reply: (match: Match) => string,
  hungUp: AbortSignal,
): Promise<string> {
  const seq = match.viewer(secret).seq();
  let latest = reply(match);
  let resolve: (text: string) => void;

  function tell(match: Match): void {
    if (match.viewer(secret).seq() === seq) return;
    latest = reply(match);
    end();
  }

  function end(): void {
    unwatch();
    clearTimeout(limit);
    resolve(latest);
  }

  const unwatch = matches.watch(id, { secret, tell, end });
  const limit = setTimeout(end, MAX_WAIT_MS);
  hungUp.addEventListener('abort', end);
  return new Promise((given) => {
    resolve = given;
  });
}
