// A game in progress, and what each of its addresses may be told.
import { engineOf } from '../core/engine';
import type { AnyGameState, Game } from '../core/game';
import { notices, payoffsOf, playerCount, toMove } from '../core/players';
import { createHistory } from '../log/history';
import { narrateAll } from '../log/timeline';
import type { Entry } from '../log/types';
import { ownOf } from '../session/internals';
import type { PlayerSession, Session } from '../session/types';
import { playerOf } from './players';
import type { HostedSnapshot, Told } from './types';

/** One address of a match. Every `seq` here is its own, and counts only the entries that it could notice. */
export interface Viewer {
  /** It is `undefined` for an onlooker, and in a game with no `players`. */
  readonly player: number | undefined;
  readonly part: PlayerSession;
  seq(): number;
  /** Whether it has given all the commands that it may. A count of everybody's would give away hidden moves. */
  isAtLimit(): boolean;
  snapshot(): HostedSnapshot;
  /** Returns the JSON of the `Update` for a client that has the entries up to `after`. */
  update(after: number): string;
}

export interface Match {
  readonly session: Session;
  /** Returns the secret state. It is not a copy. */
  state(): AnyGameState;
  /** Returns the number of entries in the log. */
  length(): number;
  /** Returns the address with this secret, or with none. */
  viewer(secret?: string): Viewer;
}

/** What one address has had to do with the log. */
interface Tally {
  /** The log's `seq` for each of its own. */
  readonly noticed: number[];
  /** The entries whose commands it gave. */
  readonly given: Set<number>;
}

export function createMatch(id: string, session: Session, maxCommands: number): Match {
  const { game } = session;
  const { state, log } = ownOf(session);
  const { sees } = engineOf(game);
  const tallyOf = createTallies(session);
  const viewers = new Map<string | undefined, Viewer>();

  function createViewer(player: number | undefined): Viewer {
    const part = game.rules.players ? session.player(player) : session;
    const isAtLimit = (): boolean => tallyOf(player).given.size >= maxCommands;
    let latest: { readonly seq: number; readonly json: string } | undefined;

    function snapshot(): HostedSnapshot {
      const { status } = state();
      const { seq, view, events, text, canUndo, toMove } = part.get();
      const legal = status !== 'playing' || isAtLimit() ? [] : part.get().legal;
      const payoffs = status !== 'playing' && game.rules.payoff ? payoffsOf(game, state()) : undefined;
      const added = { status, payoffs, board: game.render(view), labels: legal.map((command) => game.format(command)) };
      return { id, game: game.name, seq, view, events, text, legal, canUndo, toMove, ...added, player };
    }

    function labelOf(at: number): string | undefined {
      const { command } = log.entries[at] as Entry;
      return command && tallyOf(player).given.has(at) ? game.format(command) : undefined;
    }

    function told(at: number): Told {
      const events = log.entries[at]?.events?.filter((event) => sees(event, player)) ?? [];
      return { events, text: narrateAll(game, events, player), label: labelOf(at) };
    }

    function update(after: number): string {
      const { seq } = part.get();
      const { noticed } = tallyOf(player);
      const write = (missed?: Told[]): string =>
        JSON.stringify({ ...snapshot(), label: labelOf(noticed[seq] as number), missed });
      if (after < seq - 1) return write(noticed.slice(after + 1, seq).map(told));
      if (latest?.seq !== seq) latest = { seq, json: write() };
      return latest.json;
    }
    return { player, part, seq: () => part.get().seq, isAtLimit, snapshot, update };
  }

  function viewer(secret?: string): Viewer {
    const found = viewers.get(secret) ?? createViewer(secret === undefined ? undefined : playerOf(log.header, secret));
    viewers.set(secret, found);
    return found;
  }
  return { session, state, length: () => log.entries.length, viewer };
}

/** Returns a function that gives the tally of a player, or of the address with no secret. It reads each entry once. */
function createTallies(session: Session): (player: number | undefined) => Tally {
  const game: Game = session.game;
  const { state, log } = ownOf(session);
  const { players } = game.rules;
  const history = createHistory(game, false);
  const tallies = new Map<number | undefined, Tally>();
  for (const player of [undefined, ...Array(players ? playerCount(game, state()) : 0).keys()]) {
    tallies.set(player, { noticed: [], given: new Set() });
  }

  return (asked) => {
    for (const entry of log.entries.slice(history.entries.length)) {
      const before = history.now()?.state;
      history.append(entry, entry === log.entries.at(-1) ? state() : undefined);
      for (const [player, tally] of tallies) {
        const isHidden =
          players && before && entry.events && !notices(game, player, before, entry.events, history.now().state);
        if (!isHidden) tally.noticed.push(entry.seq);
        if (before && (!players || player === toMove(game, before))) tally.given.add(entry.seq);
      }
    }
    return tallies.get(asked) as Tally;
  };
}
