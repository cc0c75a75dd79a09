/** One command of a line, and where in the line it starts. */
export interface Link {
  readonly text: string;
  readonly start: number;
}

// Quoted words and numbers such as 1.5 are single tokens, so that they are never split.
const tokens = /"[^"]*"|\d+(?:[.,]\d+)+|[.;,]|[^\s.;,]+/g;

/** Splits a line into commands at `.`, `;`, `,` and the joining words, except where `continues` says not to. */
export function splitChain(
  line: string,
  joiningWords: readonly string[],
  continues: (before: string, separator: string, after: string) => boolean,
): Link[] {
  const separators = new Set(['.', ';', ',', ...joiningWords.map((word) => word.toLowerCase())]);
  const pieces: { start: number; end: number }[] = [];
  let separated = true;
  for (const { 0: token, index: start } of line.matchAll(tokens)) {
    const [last, end] = [pieces.at(-1), start + token.length];
    const isSeparator = separators.has(token.toLowerCase());
    if (!isSeparator && last && !separated) last.end = end;
    else if (!isSeparator) pieces.push({ start, end });
    separated = isSeparator;
  }

  const links: Link[] = [];
  for (const { start, end } of pieces) {
    const last = links.at(-1);
    const text = line.slice(start, end);
    if (last && continues(last.text, line.slice(last.start + last.text.length, start), text)) {
      links[links.length - 1] = { text: line.slice(last.start, end), start: last.start };
    } else links.push({ text, start });
  }
  return links;
}
