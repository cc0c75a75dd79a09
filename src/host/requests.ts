// Reads the bodies and queries of requests.
import { HTTPException } from 'hono/http-exception';
import { show } from '../core/error';
import { isRecord } from '../core/json';
import { decodeText } from '../log/decode-text';
import { fail } from './errors';

const MAX_BYTES = 1024;
const COUNT = 'must be the whole number that the last snapshot gave';

type Fields = Readonly<Record<string, unknown>>;

/** A command, or a line as a player would type it, and the `seq` at which it was chosen. */
export type Move = { readonly seq: number } & ({ readonly command: Fields } | { readonly text: string });

function tooLarge(): never {
  fail('too-large', `a body is ${MAX_BYTES} bytes at most`);
}

// Hono's `bodyLimit` makes a stream of every body, which on Node costs more than the rest of a move.
async function readBytes(request: Request): Promise<Uint8Array> {
  const length = request.headers.get('Content-Length');
  if (Number(length) > MAX_BYTES) tooLarge();
  if (length !== null || !request.body) return new Uint8Array(await request.arrayBuffer());
  const bytes: number[] = [];
  const reader = request.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (bytes.length + chunk.value.length > MAX_BYTES) tooLarge();
    bytes.push(...chunk.value);
  }
  return Uint8Array.from(bytes);
}

function jsonOf(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    fail('invalid-body', `the body must be JSON: ${(error as Error).message}`);
  }
}

/** Reads a body that is a JSON object with no other fields than these. */
async function readFields(request: Request, names: readonly string[]): Promise<Fields> {
  const bytes = await readBytes(request).catch((error) => {
    throw error instanceof HTTPException ? error : fail('invalid-body', 'the body was cut short');
  });
  const body = jsonOf(bytes);
  if (!isRecord(body)) fail('invalid-body', `the body must be a JSON object of ${names.join(', ')}`);
  const extra = Object.keys(body).find((name) => !names.includes(name));
  return extra === undefined ? body : fail('invalid-body', `${show(extra)} is not one of ${names.join(', ')}`);
}

/** Reads the body that starts one of these games. */
export async function readNewGame<G>(
  request: Request,
  games: ReadonlyMap<unknown, G>,
): Promise<{ game: G; options: Fields }> {
  const { game: name, options = {} } = await readFields(request, ['game', 'options']);
  const game = games.get(name);
  if (!game) fail('invalid-body', `game must be one of ${[...games.keys()].map((key) => show(key)).join(', ')}`);
  if (!isRecord(options)) fail('invalid-options', `options must be an object, not ${show(options)}`);
  return { game, options };
}

export async function readMove(request: Request): Promise<Move> {
  const { seq, command, text } = await readFields(request, ['seq', 'command', 'text']);
  if (typeof seq !== 'number' || !Number.isSafeInteger(seq) || seq < 0) fail('invalid-body', `seq ${COUNT}`);
  if (isRecord(command) && text === undefined) return { seq, command };
  if (typeof text === 'string' && command === undefined) return { seq, text };
  fail('invalid-body', 'a move has either a command, such as {"type":"look"}, or a text, such as "look"');
}

/** Reads the `seq` that a client says it has, if it says so. */
export function readAfter(after: string | undefined): number | undefined {
  if (after === undefined) return undefined;
  return /^\d+$/.test(after) ? Number(after) : fail('invalid-query', `after ${COUNT}`);
}
