import { readFileSync } from 'node:fs';

/** The text of a file in test/golden. Those files stand for what users have stored: never change or regenerate one. */
export const golden = (name) => readFileSync(`test/golden/${name}`, 'utf8');

export const linesOf = (text) => text.trimEnd().split('\n');

const eachLine = (change) => (text) =>
  linesOf(text)
    .map((line) => `${change(JSON.parse(line))}\n`)
    .join('');
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

/** What editors and shells do to any text. */
export const retyped = {
  'a UTF-8 byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no last line end': (text) => text.trimEnd(),
  'blank lines and spaces': (text) => `\n${text.replaceAll('\n', ' \t\n\n  ')}`,
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

/** And what JSON tools do besides. */
export const resaved = {
  ...retyped,
  'keys in another order': eachLine((value) => JSON.stringify(value, reversed)),
  'pretty-printing': eachLine((value) => JSON.stringify(value, null, 2)),
};
