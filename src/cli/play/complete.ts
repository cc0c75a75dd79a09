import type { Session } from '../../session/types';
import { hasHints } from './hint';

const requests = ['help', 'undo', 'quit', 'save', 'restore'];

/** The words that could finish the last word of a line, and that word. It offers only what would not be refused. */
export function complete({ game, get }: Session, line: string): [completions: string[], word: string] {
  const word = /\S*$/.exec(line)?.[0] ?? '';
  const before = line
    .slice(0, line.length - word.length)
    .toLowerCase()
    .trimStart();
  const legal = get().legal.map((command) => game.format(command));
  const lines = [...legal, ...requests, ...(hasHints(game) ? ['hint'] : [])];

  const completions = new Set<string>();
  for (const candidate of new Set(lines.flatMap((text) => text.split(' ')))) {
    if (!candidate.startsWith(word.toLowerCase())) continue;
    const text = before + candidate;
    const parsed = game.parse(text);
    if (lines.some((full) => full.startsWith(`${text} `))) completions.add(`${candidate} `);
    else if (parsed.ok ? legal.includes(game.format(parsed.command)) : lines.includes(text)) completions.add(candidate);
  }
  return [[...completions].sort(), word];
}
