import type { CheckedCommand } from '../core/commands';
import { recording } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError } from '../core/error';
import type { AnyGameState, Game } from '../core/game';
import { guardState } from '../core/guard-state';
import { payoffsOf, playerCount, toMove } from '../core/players';
import { seeded } from '../core/seeded';
import { createEntry } from '../log/entry';
import { checkReadable } from '../log/readable';
import type { Header, Log, PlayEntry } from '../log/types';
import { type Agent, checkChoice, startAgent } from './agent';
import { createSeat, type Seat } from './seat';

/** A game that agents have played. Its parts are not copies. */
export interface Played {
  readonly result: 'won' | 'lost' | 'ended' | 'timeout' | 'error';
  readonly log: Log;
  readonly state: AnyGameState;
  /** Works out the view of the only player, or of an onlooker. */
  view(): unknown;
  readonly payoffs: readonly number[] | undefined;
  readonly error: unknown;
}

interface Limits {
  /** The seed of the agents' dice. */
  readonly agentSeed: string;
  readonly maxCommands: number | undefined;
  /** Without `maxCommands`, a game times out after this many commands, or after `MAX_REFUSALS` in a row. */
  readonly defaultLimit: number;
}

const MAX_REFUSALS = 1000;

/** Plays the game of a header that a session has accepted, with an agent for each player. */
export async function playGame(
  game: Game,
  agents: readonly Agent[],
  header: Header,
  { agentSeed, maxCommands, defaultLimit }: Limits,
): Promise<Played> {
  const { start, reduce } = engineOf(game);
  const { players, payoff } = game.rules;
  const rolls: number[] = [];
  const rng = recording(seeded(header.seed as string), rolls);
  const opening = start(rng, header.options);
  const entries: PlayEntry[] = [createEntry(0, undefined, rolls.splice(0), opening.events)];
  checkReadable(entries[0] as PlayEntry);
  let { state } = opening;
  checkCount(game, state, agents.length);

  const seats = agents.map((_, player) => createSeat(game, entries, players && player));
  const choosers: ReturnType<Agent>[] = [];
  const end = (result: Played['result'], error?: unknown): Played => ({
    result,
    log: { header, entries },
    state,
    view: () => (players ? createSeat(game, entries) : (seats[0] as Seat)).view(),
    payoffs: payoff && payoffsOf(game, state),
    error,
  });

  const maxRefusals = maxCommands === undefined ? MAX_REFUSALS : Infinity;
  for (let refusals = 0; state.status === 'playing'; ) {
    if (entries.length > (maxCommands ?? defaultLimit) || refusals === maxRefusals) return end('timeout');
    const player = toMove(game, state) as number;
    const seat = seats[player] as Seat;
    const snapshot = seat.snapshot(guardState(game, state));
    let command: CheckedCommand;
    try {
      const choose = choosers[player] ?? startAgent(game, agents[player] as Agent, player, agentSeed);
      choosers[player] = choose;
      const choice = choose(snapshot, seat.events);
      // Waiting for a command that is already there would take as long as playing it.
      command = checkChoice(game, typeof Object(choice).then === 'function' ? await choice : choice);
    } catch (error) {
      // Reading a snapshot runs the game's rules. If that is what failed, it fails again here, and the agent is not blamed.
      void { ...snapshot };
      return end('error', error);
    }
    const { state: next, events } = reduce(state, command, rng);
    const entry = createEntry(entries.length, command.given, rolls.splice(0), events);
    checkReadable(entry);
    entries.push(entry);
    for (const each of seats) each.follow(state, next);
    refusals = events[0]?.type === 'refused' ? refusals + 1 : 0;
    state = next;
  }
  return end(state.status);
}

function checkCount(game: Game, state: AnyGameState, given: number): void {
  const count = playerCount(game, state);
  if (given === count) return;
  const needed = count === 1 ? 'one agent' : `an array of ${count} agents, one for each player`;
  throw new GameError('invalid-argument', `${game.name} needs ${needed}, but was given ${given}`);
}
