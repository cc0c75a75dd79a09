import { engineOf } from '../core/engine';
import { GameError, orUndefined, show } from '../core/error';
import type { AnyGameState, Game, Tagged } from '../core/game';
import { sameJson } from '../core/json';
import { checkPlay, EDITED_OR_CHANGED } from './check-play';
import { createHistory, type History } from './history';
import { entryFault } from './schemas';
import type { Entry, Header, LogNotice, PlayEntry, Unverified } from './types';
import { readEvent, storedForm, upcastEntry } from './upcast';
import { checkVersion, missingVersion, versionsOf } from './versions';
import { upcastAsReleased, wasResumedWithoutContext } from './without-context';

/** A log as one version of the rules sees it. Nothing is upcast or applied until it is asked for, and then only once. */
export interface Reading {
  /** Returns an entry, upcast if an older version played it. */
  entry(seq: number): Entry;
  /** As `entry`, which checks only an entry that it upcasts. This checks any against the game's commands and schema. */
  checked(seq: number): Entry;
  /** Returns `undefined` for the opening. */
  stateBefore(seq: number): AnyGameState | undefined;
  /** Returns whether this version gives one of its own entries again, exactly. */
  verifies(seq: number): boolean;
  /** The entries that have been applied so far. */
  readonly history: History;
  readonly notices: readonly LogNotice[];
}

/** Holds the entries of a log. Every reader of logs uses it, and nothing else tracks their versions. */
export interface Walker {
  readonly header: Header;
  /** The versions of the log's game that were given, oldest first. */
  readonly versions: readonly Game[];
  readonly newest: Game;
  /** Checks the shape of the next entry, and keeps it. Add them all before reading any. */
  add(value: unknown): void;
  readonly stored: readonly Entry[];
  /** Returns the rules that played an entry, if they were given. */
  playedBy(seq: number): Game | undefined;
  /** Returns the verdict on the first entry whose rules were not given. */
  missing(): Unverified | undefined;
  under(game: Game): Reading;
  /** Returns whether an entry is what this game makes of its `stored` field. */
  isUpcastBy(game: Game, entry: Entry): boolean;
}

/** Makes a walker for the game that a header names. With `hasViews`, the history of its newest version has views too. */
export function createWalker(games: Game | readonly Game[], header: Header, hasViews = false): Walker {
  const versions = versionsOf(games, header);
  const newest = versions.at(-1) as Game;
  const stored: Entry[] = [];
  const playedIn: number[] = [];
  const byVersion = new Map(versions.map((game) => [game.rulesVersion, game]));
  const readings = new Map<Game, Reading>();
  const versionAt = (seq: number): number => playedIn[seq] ?? header.rulesVersion;
  const playedBy = (seq: number): Game | undefined => byVersion.get(versionAt(seq));

  function add(value: unknown): void {
    const before = playedIn.at(-1) ?? header.rulesVersion;
    const fault = entryFault(value, stored.length, before);
    if (fault !== undefined) throw new GameError('invalid-log', fault);
    const { seq, rulesVersion = before } = value as Entry;
    checkVersion(versions, rulesVersion, seq);
    stored.push(storedForm(value as Entry));
    playedIn.push(rulesVersion);
  }

  function missing(): Unverified | undefined {
    const seq = playedBy(0) ? playedIn.findIndex((version) => !byVersion.has(version)) : 0;
    return seq < 0 ? undefined : missingVersion(versions, versionAt(seq), seq);
  }

  function under(game: Game): Reading {
    if (!readings.has(game)) {
      const hasContext = !wasResumedWithoutContext(game, walker, (trial) => createReading(game, trial));
      readings.set(game, createReading(game, hasContext));
    }
    return readings.get(game) as Reading;
  }

  function isUpcastBy(game: Game, entry: Entry): boolean {
    const today = under(game).entry(entry.seq);
    return sameJson(today, entry) || sameJson(upcastAsReleased(game, entry, versionAt(entry.seq)), entry);
  }

  function createReading(game: Game, hasContext: boolean): Reading {
    const history = createHistory(game, hasViews && game === newest && engineOf(game).view);
    const upcasts: Entry[] = [];
    const notices: LogNotice[] = [];

    function entry(seq: number): Entry {
      if (versionAt(seq) >= game.rulesVersion) return stored[seq] as Entry;
      while (upcasts.length <= seq) upcasts.push(upcast(stored[upcasts.length] as Entry));
      return upcasts[seq] as Entry;
    }
    function upcast(old: Entry): Entry {
      if (!old.events) return old;
      const from = versionAt(old.seq);
      const { entry, faults } = upcastEntry(game, old, from, hasContext ? stateBefore : undefined);
      const need = `version ${game.rulesVersion} needs an upcast that converts it`;
      return checkContent(entry, faults, `Version ${from} of the rules stored it, and ${need}`);
    }
    function checked(seq: number): Entry {
      const own = entry(seq);
      if (!own.events || versionAt(seq) < game.rulesVersion) return own;
      // The entry is what `evolve` was given in play, so the schema's output must not replace it.
      return checkContent(own, faultsOf(game, own.events), EDITED_OR_CHANGED);
    }
    function stateBefore(seq: number): AnyGameState | undefined {
      while (history.entries.length < seq) history.append(entry(history.entries.length));
      return seq === 0 ? undefined : history.at(seq - 1).state;
    }
    /** Refuses an entry with an unknown command, or with events that have `faults`, unless the game itself gave those. */
    function checkContent(entry: PlayEntry, faults: readonly string[], advice: string): Entry {
      const { seq, command } = entry;
      const refuse = (fault: string) => new GameError('invalid-log', `entry ${seq}: ${fault}. ${advice}`);
      if (command && engineOf(game).readCommand(command).fault !== undefined) {
        throw refuse(`${show(command)} is not a command of ${game.name}`);
      }
      const [fault] = faults;
      if (fault === undefined) return entry;
      // The rules that played it must give exactly these events again. If their own schema finds fewer faults, it is the
      // upcast that is wrong.
      const [rules, events] = [playedBy(seq), stored[seq]?.events ?? []];
      if (!rules || faultsOf(rules, events).length < faults.length || !under(rules).verifies(seq)) throw refuse(fault);
      notices.push({ code: 'bad-event', seq, message: `entry ${seq}: ${fault}` });
      return entry;
    }
    const verifies = (seq: number): boolean =>
      orUndefined(() => !checkPlay(game, header, stateBefore(seq), stored[seq] as PlayEntry)) ?? false;
    return { entry, checked, stateBefore, verifies, history, notices };
  }

  const walker = { header, versions, newest, add, stored, playedBy, missing, under, isUpcastBy };
  return walker;
}

function faultsOf(game: Game, events: readonly Tagged[]): string[] {
  return events.map((event) => readEvent(game, event).fault).filter((fault) => fault !== undefined);
}
