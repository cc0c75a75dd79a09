// Completion. The page has no parser, so it goes by the labels of the legal commands alone.

/** With more commands than this, a button offers only the next word. */
const FEW = 20;

/** Returns the labels that a line could become. */
export function matchesOf(labels: readonly string[], line: string): string[] {
  const start = line.trimStart().toLowerCase();
  return [...new Set(labels)].filter((label) => label.toLowerCase().startsWith(start));
}

/** Returns what the buttons offer for a line: whole labels, or the beginnings of several, which end in a space. */
export function offersOf(labels: readonly string[], line: string): string[] {
  const matches = matchesOf(labels, line);
  if (matches.length <= FEW) return matches;
  const typed = Math.max(sharedStart(matches).length, line.trimStart().length);
  const groups = new Map<string, string>();
  for (const label of matches) {
    const start = label.slice(0, label.indexOf(' ', typed) + 1 || undefined);
    groups.set(start, groups.has(start) ? start : label);
  }
  return [...groups.values()];
}

/** Returns the longest text that all of these begin with. */
export function sharedStart([first = '', ...others]: readonly string[]): string {
  let start = first;
  for (const text of others) while (!text.startsWith(start)) start = start.slice(0, -1);
  return start;
}
