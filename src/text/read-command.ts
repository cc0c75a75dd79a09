import { engineOf } from '../core/engine';
import type { AnyGameState, Game, Parsed, Tagged } from '../core/game';
import { bestFailure, createFailure, stockOf, translate } from './failure';
import { messagesOf } from './messages';
import { createParser } from './parser';

/** Returns whether a game leaves the reading of its `candidates` to the library, as one with no `parse` does. */
export function readsCandidates({ rules }: Game): boolean {
  return !rules.parse || Object(rules.parse).readsCandidates === true;
}

/** Reads a line as one command of the game, or else as one of those that are offered now. */
export function readAmong(game: Game, offered: () => readonly Tagged[], line: string): Parsed<Tagged> {
  const parsed = game.parse(line);
  if (parsed.ok || !game.rules.candidates || !readsCandidates(game)) return parsed;
  const phrases = [...offered(), ...game.commands].map((command) => [game.format(command), command] as const);
  const exact = phrases.find(([text]) => text === line.trim());
  if (exact) return { ok: true, command: exact[1] };
  const loose = createParser(phrases)(line);
  if (loose.ok) return loose;
  const failure = bestFailure(loose, [parsed]);
  const stock = stockOf(failure);
  const say = messagesOf(game);
  // With a schema the game may have any word, so it is only known that the line is not on offer.
  if (!game.rules.schemas.command || !stock || failure.reason === 'empty') return translate(failure, say);
  const wording = (): string => `${say.notOnOffer} ${stock.offer ? say.didYouMean(stock.offer) : say.seeHelp}`;
  return createFailure(failure.reason, { ...stock, wording }, failure.suggestion);
}

/** Reads a line as one command, with the `candidates` of this state on offer. */
export function readCommand(game: Game, state: AnyGameState, line: string): Parsed<Tagged> {
  const { candidates } = engineOf(game);
  return readAmong(game, () => candidates(state).map(({ given }) => given), line);
}
