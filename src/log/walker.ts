import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Game } from '../core/game';
import { EDITED_OR_CHANGED } from './check-play';
import { hasContext } from './old-logs/without-context';
import { createReading, type Reading } from './reading';
import { createStoredLog, type StoredLog } from './stored-log';
import type { Header, LogNotice } from './types';
import { faultsOf } from './upcast';

/** A stored log, and its reading by each version of the rules. Every reader of logs uses it. */
export interface Walker extends StoredLog {
  /** Returns the log as a version reads it. Add all entries first. */
  under(game: Game): Reading;
}

/** Makes a walker for the game that a header names. With `hasViews`, the history of its newest version has views too. */
export function createWalker(games: Game | readonly Game[], header: Header, hasViews = false): Walker {
  const log = createStoredLog(games, header);
  const readings = new Map<Game, Reading>();

  function under(game: Game): Reading {
    const reading =
      readings.get(game) ??
      createReading(log, game, { hasViews: hasViews && game === log.newest, hasContext: hasContext(log, game) });
    readings.set(game, reading);
    return reading;
  }
  return { ...log, under };
}

/**
 * Checks an entry against the commands and the schema of the newest version. An event that the schema refuses is only
 * worth a notice if the game itself gave it.
 */
export function checkContent(walker: Walker, seq: number): LogNotice | undefined {
  const { newest: game } = walker;
  const today = walker.under(game);
  const { command } = today.entry(seq);
  if (command && engineOf(game).readCommand(command).fault !== undefined) {
    refuse(walker, seq, `${show(command)} is not a command of ${game.name}`);
  }
  const faults = today.faults(seq);
  const [fault] = faults;
  if (fault === undefined) return undefined;
  if (!gaveFaults(walker, seq, faults.length)) refuse(walker, seq, fault);
  return { code: 'bad-event', seq, message: `entry ${seq}: ${fault}` };
}

/** Whether the rules that played an entry give it again, with that many faults. If they find fewer, `upcast` is wrong. */
function gaveFaults({ playedBy, stored, under }: Walker, seq: number, count: number): boolean {
  const rules = playedBy(seq);
  return !!rules && faultsOf(rules, stored[seq]?.events ?? []).length >= count && under(rules).verifies(seq);
}

function refuse({ newest, versionAt }: Walker, seq: number, fault: string): never {
  const need = `version ${newest.rulesVersion} needs an upcast that converts it`;
  const isOlder = versionAt(seq) < newest.rulesVersion;
  const advice = isOlder ? `Version ${versionAt(seq)} of the rules stored it, and ${need}` : EDITED_OR_CHANGED;
  throw new GameError('invalid-log', `entry ${seq}: ${fault}. ${advice}`);
}
