import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { GameError, type GameErrorCode, orUndefined } from '../core/error';
import { lineAt } from './json-values';

/** Returns the decoder for input that begins with these bytes. Unless it is `fatal`, it reads a bad byte as U+FFFD. */
export function decoderFor(start: Uint8Array, fatal = false): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal });
}

/**
 * Reads the bytes of a file as `parseLog` and the terminal do. Use it for a world's file.
 * @param bytes - UTF-8, or UTF-16 with its byte-order mark. A last character that was cut short is left out.
 * @param code - The code of the error.
 * @returns The text, without the mark.
 * @throws `GameError` with the `line`, if the bytes are in any other encoding.
 */
export function decodeText(bytes: Uint8Array, code: GameErrorCode = 'invalid-argument'): string {
  if (!ArrayBuffer.isView(bytes)) throw new GameError('invalid-argument', 'decodeText needs a Uint8Array');
  const text = orUndefined(() => decoderFor(bytes, true).decode(bytes, { stream: true }));
  // In a wider encoding, the first letter comes with a zero.
  if (text !== undefined && !text.slice(0, 2).includes('\0')) return text;
  const spoilt = decoderFor(bytes).decode(bytes);
  const message = 'this is not UTF-8, or UTF-16 with a byte-order mark: if it is text, save it as UTF-8';
  throw new GameError(code, message, { line: lineAt(spoilt, spoilt.search(/[\0\ufffd]/)) });
}
