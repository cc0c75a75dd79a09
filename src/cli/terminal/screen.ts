import { printable } from '../../core/error';
import type { Game, Tagged } from '../../core/game';

/** Some text to show. `tone` is the type of the event that it tells, or `'aside'` for the program's own words. */
export interface Passage {
  readonly text: string;
  readonly tone?: string;
}

/** How to set text out. Through a pipe it is neither wrapped nor coloured. */
export interface Style {
  readonly columns: number;
  readonly colour: boolean;
}

export const plain: Style = { columns: Infinity, colour: false };

const [BOLD, DIM, RED, GREEN, YELLOW] = ['1', '2', '1;31', '1;32', '33'];
const drawing = /[\u2500-\u257f]+/g;

export function styleOf(stream: NodeJS.WriteStream): Style {
  if (!stream.isTTY) return plain;
  return { columns: Math.min(stream.columns || 80, 100), colour: !process.env.NO_COLOR && process.env.TERM !== 'dumb' };
}

export function passagesOf(game: Game, events: readonly Tagged[]): Passage[] {
  return events.map((event) => ({ text: game.narrate(event), tone: event.type }));
}

/** Passages as lines for a terminal, each ended. Whatever the text holds, the only escape codes are our colours. */
export function render(passages: readonly Passage[], { columns, colour }: Style): string {
  let output = '';
  for (const { text, tone } of passages.filter((passage) => passage.text !== '')) {
    const lines = text.split(/\r?\n/);
    for (const [i, line] of lines.entries()) {
      const code = colour && colourOf(tone, i === 0, i === lines.length - 1);
      for (const row of wrap(printable(line.replaceAll('\t', ' ')), columns)) {
        output += `${code ? paint(code, row) : colour ? row.replace(drawing, (run) => paint(DIM, run)) : row}\n`;
      }
    }
  }
  return output;
}

function colourOf(tone: string | undefined, first: boolean, last: boolean): string | undefined {
  if (tone === 'aside') return DIM;
  if (tone === 'sensed') return YELLOW;
  if (first && (tone === 'entered' || tone === 'looked')) return BOLD;
  if (last && tone === 'won') return GREEN;
  return last && tone === 'lost' ? RED : undefined;
}

function paint(code: string, text: string): string {
  return `\x1b[${code}m${text}\x1b[0m`;
}

/** Breaks a line between words, keeping its indent. A drawing is left whole. */
export function wrap(line: string, columns: number): string[] {
  if (line.length <= columns || line.search(drawing) >= 0) return [line];
  const indent = line.slice(0, Math.min(line.search(/\S|$/), columns / 2));
  const rows: string[] = [];
  let row = '';
  for (const word of line.match(/ *\S+/g) ?? []) {
    if (row !== '' && row.length + word.length > columns) {
      rows.push(row);
      row = indent + word.trimStart();
    } else row += word;
  }
  return [...rows, row];
}

/** One line of JSON, with nothing in it that a terminal would obey. */
export function jsonLine(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

/** Writes to standard output. `false` once the reader has gone, as `head` does. */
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
