import { GameError } from '../core/error';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be';

/** The encoding that a byte-order mark announces in the first four bytes; UTF-8 without one. */
export function encodingOf([a, b, c, d]: Uint8Array): Encoding {
  if (a === 0xff && b === 0xfe) return c === 0 && d === 0 ? 'utf-32le' : 'utf-16le';
  if (a === 0 && b === 0 && c === 0xfe && d === 0xff) return 'utf-32be';
  return a === 0xfe && b === 0xff ? 'utf-16be' : 'utf-8';
}

/** Decodes chunk after chunk, holding back a character that a chunk cuts short. It drops a byte-order mark. */
export function createDecoder(encoding: Encoding, fatal = false): (chunk: Uint8Array) => string {
  if (encoding === 'utf-32le' || encoding === 'utf-32be') return createUtf32Decoder(encoding === 'utf-32le', fatal);
  const decoder = new TextDecoder(encoding, { fatal });
  return (chunk) => decoder.decode(chunk, { stream: true });
}

/** `TextDecoder` has no UTF-32, so this passes it the same text as UTF-16. */
function createUtf32Decoder(littleEndian: boolean, fatal: boolean): (chunk: Uint8Array) => string {
  const decode = createDecoder('utf-16le', fatal);
  let [point, held] = [0, 0];
  return (chunk) => {
    const units = new DataView(new ArrayBuffer(chunk.length + 4));
    let length = 0;
    for (const byte of chunk) {
      point = littleEndian ? point + byte * 256 ** held : point * 256 + byte;
      if (++held < 4) continue;
      // A lone surrogate stands for what is no code point, and the decoder treats it as the fault that it is.
      const char = point > 0x10ffff ? '\udc00' : String.fromCodePoint(point);
      for (let i = 0; i < char.length; i++, length += 2) units.setUint16(length, char.charCodeAt(i), true);
      [point, held] = [0, 0];
    }
    return decode(new Uint8Array(units.buffer, 0, length));
  };
}

/** The text of a whole file. A last character that was cut short is left out; any other fault is an error. */
export function decodeFile(bytes: Uint8Array, code: 'invalid-log' | 'invalid-world'): string {
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-8' && bytes.subarray(0, 4).includes(0)) {
    throw new GameError(code, 'this is binary, or UTF-16 with no byte-order mark: save it as UTF-8', { line: 1 });
  }
  try {
    return createDecoder(encoding, true)(bytes);
  } catch {
    const text = createDecoder(encoding)(bytes);
    const fault = text.indexOf('\ufffd');
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < fault; at = text.indexOf('\n', at + 1)) line++;
    throw new GameError(code, `this is not ${encoding.toUpperCase()} text: save it as UTF-8`, { line });
  }
}
