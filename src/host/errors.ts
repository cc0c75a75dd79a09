import { HTTPException } from 'hono/http-exception';
import { GameError } from '../core/error';
import { createCache } from './cache';

const statuses = {
  'invalid-body': 400,
  'invalid-options': 400,
  'invalid-command': 400,
  'invalid-query': 400,
  'out-of-turn': 403,
  'player-needed': 403,
  'map-forbidden': 403,
  'game-over': 403,
  'game-too-long': 403,
  'log-secret': 403,
  'not-found': 404,
  'wrong-seq': 409,
  'too-large': 413,
  'too-many-streams': 429,
  'server-error': 500,
  'database-error': 503,
} as const;

type Code = keyof typeof statuses;

const MAX_REPORTED = 1000;

/** Answers with JSON text. No cache may keep it, since it may be one player's secret. */
export function jsonResponse(text: string, status = 200, headers?: Record<string, string>): Response {
  return new Response(text, {
    status,
    headers: { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', ...headers },
  });
}

function errorResponse(code: Code, message: string): Response {
  return jsonResponse(JSON.stringify({ error: { code, message } }), statuses[code]);
}

/** Ends the request with an error, whose message the client may read. */
export function fail(code: Code, message: string): never {
  throw new HTTPException(statuses[code], { res: errorResponse(code, message) });
}

export function wrongSeq(seq: number): never {
  fail('wrong-seq', `the game is not at seq ${seq}: get its snapshot again`);
}

/** Ends a request whose store failed. A write may have taken effect all the same. */
export function storeFailed(error: Error): never {
  // A damaged log is no passing fault, so the client is not asked to try again.
  if (error instanceof GameError) throw error;
  console.error(`The store failed: ${error.message || Object(error).code}`);
  fail('database-error', 'the store of games failed: send the same request again');
}

/**
 * Returns a function that ends a request whose log cannot be opened. Clients keep trying, so the operator is told of each
 * fault once.
 */
export function createLogRefuser(): (id: string, error: GameError) => never {
  const reported = createCache<string>(MAX_REPORTED, () => 1);
  return (id, { message, line }) => {
    const report = `The game ${id} cannot be opened: ${line === undefined ? '' : `line ${line}: `}${message}`;
    if (reported.take(id) !== report) console.error(report);
    reported.put(id, report);
    fail('server-error', "this game's log is damaged, or was played under other rules; the server has logged why");
  };
}

/** Returns the response to anything thrown. Only `fail` can speak to a client, since other messages may quote secrets. */
export function answerError(error: unknown): Response {
  if (error instanceof HTTPException) return error.getResponse();
  console.error(error);
  return errorResponse('server-error', 'the server failed, and has logged why');
}
