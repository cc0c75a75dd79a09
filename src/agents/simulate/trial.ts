import { GameError, show } from '../../core/error';
import type { Game } from '../../core/game';
import { isRecord } from '../../core/json';
import { playerCount, toMove } from '../../core/players';
import type { Log } from '../../log/types';
import { ownOf } from '../../session/internals';
import { createSession } from '../../session/session';
import { roomCount } from '../../wumpus/cave';
import { wumpus } from '../../wumpus/game';
import type { WumpusState } from '../../wumpus/types';
import type { Agent } from '../agent';
import { type Played, playGame } from '../play-game';
import { type AgentRun, runOf } from '../run-agent';
import { seatingOf } from './seating';

/** What is counted of one game. But for `error`, it is plain data, which a worker can send. */
export interface Outcome {
  /** The agent in each seat. */
  readonly seating: readonly number[];
  readonly result: Played['result'];
  /** Whether it counts towards the means. With several players, a time-out would reward whoever stalled while ahead. */
  readonly isFinished: boolean;
  readonly turns: number;
  readonly payoffs: readonly number[] | undefined;
  /** These two are the fields of the view. */
  readonly score: number | undefined;
  readonly cause: string | undefined;
  readonly measured: Readonly<Record<string, number | undefined>> | undefined;
  /** If the result is `'error'`, the seat of the agent that failed, and what it threw. */
  readonly fault: { readonly seat: number; readonly error: unknown } | undefined;
}

export interface TrialSettings {
  readonly agents: readonly Agent[];
  readonly options?: unknown;
  readonly maxCommands?: number | undefined;
  readonly measure?: ((run: AgentRun) => unknown) | undefined;
}

/** A game and its agents, ready to play any number. */
export interface Trial {
  readonly game: Game;
  readonly players: number;
  readonly agents: number;
  /** Plays the game with this number. With one player, each agent plays it in turn. The log is the first agent's. */
  play(number: number, seed?: string): Promise<{ readonly outcomes: readonly Outcome[]; readonly log: Log }>;
}

// This is far more than a search of the whole cave takes, but it soon stops an agent that walks in circles.
const COMMANDS_PER_ROOM = 100;

/** Chooses evenly among the legal commands. */
export const randomAgent: Agent =
  (dice) =>
  ({ legal }) => {
    if (legal.length > 0) return legal[dice(legal.length)] as (typeof legal)[number];
    throw new GameError('invalid-game', 'the game offers no legal command to choose from');
  };

export function createTrial(game: Game, { agents, options, maxCommands, measure }: TrialSettings): Trial {
  const { state, log } = ownOf(createSession(game, { seed: 1, options }));
  const players = playerCount(game, state());
  if (players > 1 && agents.length > players) {
    throw new GameError('invalid-argument', `${game.name} has ${players} players, too few for ${agents.length} agents`);
  }
  const defaultLimit = game === wumpus ? COMMANDS_PER_ROOM * roomCount((state() as WumpusState).cave) : 1000;

  function outcomeOf(played: Played, seating: readonly number[], measured: Outcome['measured']): Outcome {
    const { result, state, payoffs, error } = played;
    // With several players, the view is an onlooker's, so its score is no one agent's.
    const { score, cause } = Object(payoffs && players > 1 ? undefined : played.view());
    return {
      seating,
      result,
      isFinished: isFinished(played),
      turns: state.turn,
      payoffs,
      score: typeof score === 'number' ? score : undefined,
      cause: game === wumpus ? cause : undefined,
      measured,
      fault: result === 'error' ? { seat: toMove(game, state) as number, error } : undefined,
    };
  }

  const isFinished = ({ result }: Played): boolean => result !== 'error' && (result !== 'timeout' || players === 1);

  async function play(number: number, seed = String(number)): ReturnType<Trial['play']> {
    const header = { ...log.header, seed };
    // The agents' dice come from the number alone, so they say nothing about a secret seed.
    const limits = { agentSeed: String(number), maxCommands, defaultLimit };
    const tables = players === 1 ? agents.map((_, agent) => [agent]) : [seatingOf(agents.length, players, number)];
    const outcomes: Outcome[] = [];
    let first: Played | undefined;
    for (const seating of tables) {
      const seated = seating.map((agent) => agents[agent] as Agent);
      const played = await playGame(game, seated, header, limits);
      first ??= played;
      const isMeasured = measure && played === first && isFinished(played);
      outcomes.push(outcomeOf(played, seating, isMeasured ? checkMeasured(await measure(runOf(played))) : undefined));
    }
    return { outcomes, log: (first as Played).log };
  }
  return { game, players, agents: agents.length, play };
}

function checkMeasured(measured: unknown): Outcome['measured'] {
  const rule = 'measure must return an object of finite numbers, such as { bids: 3 }';
  if (!isRecord(measured)) throw new GameError('invalid-argument', `${rule}, not ${show(measured)}`);
  for (const [name, value] of Object.entries(measured)) {
    if (value === undefined || Number.isFinite(value)) continue;
    throw new GameError('invalid-argument', `${rule}, but ${show(name)} is ${show(value)}`);
  }
  return { ...measured } as Outcome['measured'];
}
