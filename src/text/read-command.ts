import { engineOf } from '../core/engine';
import type { AnyGame, AnyGameState, Parsed, Tagged } from '../core/game';
import { createParser } from './parser';

/** Reads a line as one command. A game with no `parse` also reads its `candidates`, which depend on no secret. */
export function readCommand(game: AnyGame, state: AnyGameState, line: string): Parsed<Tagged> {
  const parsed = game.parse(line);
  if (parsed.ok || game.rules.parse || !game.rules.candidates) return parsed;
  const offered = engineOf(game).candidates(state);
  const commands = [...offered.map(({ given }) => given), ...game.commands];
  const phrases = commands.map((command) => [game.format(command), command] as const);
  const exact = phrases.find(([text]) => text === line.trim());
  if (exact) return { ok: true, command: exact[1] };
  const loose = createParser(phrases)(line);
  return loose.ok || loose.suggestion || parsed.reason === 'unknown-word' ? loose : parsed;
}
