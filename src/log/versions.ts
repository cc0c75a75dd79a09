import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import type { Header, Unverified } from './types';

/** Returns the versions of the game that a log names, oldest first. Of two with one number, the first given is kept. */
export function versionsOf(games: Game | readonly Game[], header: Header): Game[] {
  const all: readonly Game[] = [games].flat();
  for (const game of all) engineOf(game);
  const named = all.filter(({ name }) => name === header.game).reverse();
  const versions = [...new Map(named.map((game) => [game.rulesVersion, game])).values()];
  if (versions.length > 0) return versions.sort((a, b) => a.rulesVersion - b.rulesVersion);
  const names = [...new Set(all.map(({ name }) => show(name)))].join(' or ');
  throw new GameError('wrong-game', `this is a log of ${show(header.game)}, not of ${names}`);
}

/** Refuses a version that is newer than all of these. The error's cause is the verdict that `verifyLog` gives. */
export function checkVersion(versions: readonly Game[], version: number, seq: number): void {
  const { name, rulesVersion } = versions.at(-1) as Game;
  if (version <= rulesVersion) return;
  const cause = missingVersion(versions, version, seq);
  throw new GameError('newer-format', `${cause.message}: upgrade ${name} to open it`, { cause });
}

export function missingVersion(versions: readonly Game[], stored: number, seq: number): Unverified {
  const given = versions.map(({ rulesVersion }) => rulesVersion);
  const message = `the log was played by version ${stored} of the rules, and these are version ${given.join(' and ')}, so it cannot be verified`;
  return { ok: false, seq, reason: 'rules-version', message, expected: given.at(-1), stored };
}
