import picocolors from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../../core/error';
import type { Part } from '../../session/parts';
import { type Highlight, highlights } from '../built-in';

/** Some text to show: part of the game's answer, or an aside from the program itself, which is dimmed. */
export interface Passage extends Part {
  readonly aside?: true;
}

/** How to lay text out. Through a pipe it is neither wrapped nor coloured. */
export interface Style {
  readonly columns: number;
  readonly colour: boolean;
}

export const plain: Style = { columns: Infinity, colour: false };

// `styleOf` decides when to colour. The library's own choice would colour a pipe under CI, and on Windows.
const paint = picocolors.createColors(true);

const boxDrawing = /[\u2500-\u257f]+/g;

export function styleOf(stream: NodeJS.WriteStream): Style {
  if (!stream.isTTY) return plain;
  return { columns: Math.min(stream.columns || 80, 100), colour: !process.env.NO_COLOR && process.env.TERM !== 'dumb' };
}

/** Lays passages out as whole lines. Whatever their text holds, the only escape codes in the result are our colours. */
export function layOut(passages: readonly Passage[], style: Style): string {
  let output = '';
  for (const passage of passages.filter(({ text }) => text !== '')) {
    const lines = passage.text.split(/\r?\n/);
    for (const [i, line] of lines.entries()) {
      const colour = colourOf(passage, { first: i === 0, last: i === lines.length - 1 });
      for (const row of wrap(printable(line.replaceAll('\t', ' ')), passage.board ? Infinity : style.columns)) {
        if (!style.colour) output += `${row}\n`;
        else output += `${colour ? paint[colour](row) : row.replace(boxDrawing, paint.dim)}\n`;
      }
    }
  }
  return output;
}

function colourOf(
  { aside, event }: Passage,
  place: { first: boolean; last: boolean },
): Highlight['colour'] | undefined {
  if (aside) return 'dim';
  const { colour, only } = highlights.get(event?.type) ?? {};
  return !only || place[only] ? colour : undefined;
}

/** Breaks a line between words, keeping its indent. A line with box-drawing characters is left whole. */
export function wrap(line: string, columns: number): string[] {
  // No character is more than two columns wide.
  if (2 * line.length <= columns || line.search(boxDrawing) >= 0) return [line];
  const indent = line.slice(0, Math.min(line.search(/\S|$/), columns / 2));
  return wrapAnsi(line, columns - indent.length)
    .split('\n')
    .map((row) => indent + row);
}

/** Returns the lines of a report, with nothing in them that a terminal would obey. */
export function textLines(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}

/** As `textLines`, for a value as one line of JSON. */
export function jsonLine(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

/** Writes to standard output. It resolves to `false` once the reader has closed the pipe, as `head` does. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      const gone = ['EPIPE', 'ERR_STREAM_DESTROYED', 'EIO'].includes(Object(error).code);
      // Waiting for the event loop lets a signal in, however fast the input comes.
      if (!error || gone) setImmediate(resolve, !error);
      else reject(error);
    });
  });
}
