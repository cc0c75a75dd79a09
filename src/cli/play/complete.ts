import type { Game } from '../../core/game';
import { type Request, requestsOf } from '../../session/requests';
import type { PlayerSession } from '../../session/types';

/** Returns the words that could finish the last word of a line, and that word. It offers nothing that would be refused. */
export function complete(
  session: PlayerSession<Game>,
  line: string,
  added: readonly Request[] = [],
): [completions: string[], word: string] {
  const { game } = session;
  const requests = requestsOf(session, added).filter(({ forbidden }) => !forbidden);
  const allowed = new Set(session.get().legal.map((command) => game.format(command)));
  const lines = [...allowed, ...requests.flatMap(({ words }) => words.slice(0, 1))];

  const word = line.slice(line.lastIndexOf(' ') + 1);
  const before = line.slice(0, line.length - word.length).trimStart();
  const begins = (text: string, start: string): boolean => text.toLowerCase().startsWith(start.toLowerCase());

  // The next word of each line that begins as this one does, with a space after it if more follows.
  const completions = new Set(
    lines.flatMap((text) => (begins(text, before + word) && /^\S+ ?/.exec(text.slice(before.length))) || []),
  );
  for (const next of completions) if (next.endsWith(' ')) completions.delete(next.trimEnd());
  // The player may be using a synonym, as in `get w` for `take wing`, so the parser is asked about every other word.
  for (const candidate of new Set(lines.flatMap((text) => text.split(' ').slice(before ? 1 : 0)))) {
    if (!begins(candidate, word) || completions.has(`${candidate} `)) continue;
    const parsed = game.parse(before + candidate);
    if (parsed.ok && allowed.has(game.format(parsed.command))) completions.add(candidate);
  }
  return [[...completions].sort(), word];
}
