// Each player has a secret, which is a part of their address. The log's header keeps a hash of each in its `meta`, so a
// store needs no other place for them, and a log gives none of them away.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { GameError } from '../core/error';
import type { Game } from '../core/game';
import { playerCount } from '../core/players';
import { randomSeed } from '../core/seeded';
import type { Header } from '../log/types';
import { ownOf } from '../session/internals';
import { createSession } from '../session/session';
import type { Session } from '../session/types';
import { fail } from './errors';

const hash = (secret: string): string => bytesToHex(sha256(utf8ToBytes(secret)));

/** Starts a game, with a secret for each player. A game with no `players` has no secrets. */
export function deal(game: Game, options: unknown): { session: Session; secrets?: string[] } {
  const settings = { seed: randomSeed(), options, undo: false, cheats: false };
  try {
    const session = createSession(game, settings);
    if (!game.rules.players) return { session };
    // Only the opening says how many players there are, so the same game is begun again with their hashes.
    const secrets = Array.from({ length: playerCount(game, ownOf(session).state()) }, () => crypto.randomUUID());
    return { session: createSession(game, { ...settings, meta: { secretHashes: secrets.map(hash) } }), secrets };
  } catch (error) {
    throw error instanceof GameError && error.code === 'invalid-options' ? fail(error.code, error.message) : error;
  }
}

/** Returns the player whose secret this is. A wrong one is not found. */
export function playerOf({ meta }: Header, secret: string): number {
  const { secretHashes } = Object(meta);
  const player = Array.isArray(secretHashes) ? secretHashes.indexOf(hash(secret)) : -1;
  return player >= 0 ? player : fail('not-found', 'no player of this game has this address');
}
