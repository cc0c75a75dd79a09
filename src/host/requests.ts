// Reads the bodies and queries of requests.
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { orUndefined, show } from '../core/error';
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

async function readBytes(c: Context): Promise<Uint8Array> {
  const length = c.req.header('Content-Length');
  // Hono's own check makes a stream of every body, which on Node costs more than the rest of a move.
  if (length === undefined) await bodyLimit({ maxSize: MAX_BYTES, onError: tooLarge })(c, async () => {});
  else if (Number(length) > MAX_BYTES) tooLarge();
  return new Uint8Array(await c.req.arrayBuffer());
}

/** Reads a body that is a JSON object with no other fields than these. */
async function readFields(c: Context, names: readonly string[]): Promise<Fields> {
  const bytes = await readBytes(c).catch((error) => {
    throw error instanceof HTTPException ? error : fail('invalid-body', 'the body was cut short');
  });
  const body: unknown = orUndefined(() => JSON.parse(decodeText(bytes)));
  if (!isRecord(body)) fail('invalid-body', `the body must be a JSON object of ${names.join(', ')}`);
  const extra = Object.keys(body).find((name) => !names.includes(name));
  return extra === undefined ? body : fail('invalid-body', `${show(extra)} is not one of ${names.join(', ')}`);
}

/** Reads the body that starts one of these games. */
export async function readNewGame<G>(
  c: Context,
  games: ReadonlyMap<unknown, G>,
): Promise<{ game: G; options: Fields }> {
  const { game: name, options = {} } = await readFields(c, ['game', 'options']);
  const game = games.get(name);
  if (!game) fail('invalid-body', `game must be one of ${[...games.keys()].map((key) => show(key)).join(', ')}`);
  if (!isRecord(options)) fail('invalid-options', `options must be an object, not ${show(options)}`);
  return { game, options };
}

export async function readMove(c: Context): Promise<Move> {
  const { seq, command, text } = await readFields(c, ['seq', 'command', 'text']);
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
