import { decoderFor } from '../../log/decode-text';
import { fail, USAGE } from '../failure';

/** In characters. A longer line is cut to one character more than this, so that the caller can refuse it. */
export const MAX_LINE_LENGTH = 10_000;
const BATCH = 256;

/** Yields the lines of a stream as soon as they arrive, in batches if they arrive faster than they are read. */
export async function* pipedLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[], undefined> {
  let partial = '';
  let afterReturn = false;
  for await (const text of decode(input)) {
    if (text === '') continue;
    const lines = (partial + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    const kept = lines.map((line) => line.slice(0, MAX_LINE_LENGTH + 1));
    afterReturn = text.endsWith('\r');
    partial = kept.pop() ?? '';
    for (let at = 0; at < kept.length; at += BATCH) yield kept.slice(at, at + BATCH);
  }
  if (partial !== '') yield [partial];
}

async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let held = Buffer.alloc(0);
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let start = '';
  for await (const chunk of input) {
    held = Buffer.concat([held, chunk]);
    // Only half of UTF-16's byte-order mark is held back, as the writer may be waiting for an answer.
    if (!decoder && held.length < 2 && (held[0] ?? 0xff) >= 0xfe) continue;
    decoder ??= decoderFor(held);
    const text = decoder.decode(held, { stream: true });
    held = Buffer.alloc(0);
    // In a wider encoding, the first letter comes with a zero.
    start += text.slice(0, 2 - start.length);
    if (start.includes('\0')) fail(USAGE, 'the input is not UTF-8, or UTF-16 with a byte-order mark: save it as UTF-8');
    yield text;
  }
}
