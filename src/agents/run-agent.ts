import type { Dice } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { CommandOf, EventOf, Game, OptionsOf, StateOf, Tagged, ViewOf } from '../core/game';
import { payoffsOf, playerCount, toMove } from '../core/players';
import type { KeepLiterals } from '../core/rules';
import { SECURE_PREFIX, seeded } from '../core/seeded';
import { checkSettings } from '../core/settings';
import type { Log } from '../log/types';
import { ownOf } from '../session/internals';
import { startSession } from '../session/session';
import type { PlayerSession, Snapshot } from '../session/types';

/**
 * A program that plays a game. It is called once for each game, with dice of its own, and returns a function that
 * chooses a command for each snapshot. That function's second argument returns all the events that its player has seen.
 */
export type Agent<G extends Game = Game> = (
  dice: Dice,
) => (snapshot: Snapshot<G>, events: () => EventOf<G>[]) => CommandOf<G> | Promise<CommandOf<G>>;

/** An `Agent` as `runAgent` calls it. A literal such as `'north'` does not widen in a function with no parameters. */
type InlineAgent<G extends Game> = (
  dice: Dice,
) => (
  snapshot: Snapshot<G>,
  events: () => EventOf<G>[],
) => KeepLiterals<CommandOf<G>> | Promise<KeepLiterals<CommandOf<G>>>;

/** What `runAgent` returns. */
export interface AgentRun<G extends Game = Game> {
  /**
   * The game's final status, which can be `'ended'` only for a game that has that status. It is `'timeout'` if a limit
   * on commands was reached, and `'error'` if the agent to move threw, cheated or gave something that is not a command.
   */
  readonly result: 'won' | 'lost' | 'timeout' | 'error' | (StateOf<G>['status'] & 'ended');
  /** Every command that was played. It verifies, whatever the result. */
  readonly log: Log<G>;
  /** The final state, secrets included. */
  readonly state: StateOf<G>;
  /** What the agent knew at the end. With several players, it is what an onlooker knew. */
  readonly view: ViewOf<G>;
  /** What the final state is worth to each player, if the game has the rule `payoff`. */
  readonly payoffs?: readonly number[];
  /** What was thrown, if the result is `'error'`. */
  readonly error?: unknown;
}

/** @inline */
interface Settings<G extends Game> {
  readonly seed: string | number;
  readonly options?: OptionsOf<G> | undefined;
  readonly maxCommands?: number | undefined;
}

const MAX_REFUSALS = 1000;

/**
 * Plays one game with agents. Each sees only what its player may know, and may not use the game's `cheats`.
 *
 * @param game Any game.
 * @param agents The player, or an array with an agent for each player, in order.
 * @param settings `seed` fixes the game's dice and each agent's, and `options` are the game's. It times out after
 * `maxCommands` commands. Without that setting, it times out after 100,000 commands or 1,000 refusals in a row.
 * @returns How the game ended, with its log. A fault in the agent is the result `'error'`, and is not thrown.
 * @throws `GameError`, as a rejection, if an argument is wrong. An error in the game's own rules is passed on too.
 * @example
 * ```ts
 * import { runAgent } from 'wumpus-cauldron/agents';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const { result, view } = await runAgent(wumpus, () => () => ({ type: 'shoot', direction: 'north' }), { seed: 42 });
 * console.log(result, view.cause); // => lost arrows
 * ```
 */
export async function runAgent<G extends Game>(
  game: G,
  agents: InlineAgent<NoInfer<G>> | readonly InlineAgent<NoInfer<G>>[],
  settings: Settings<G>,
): Promise<AgentRun<G>> {
  checkSettings('runAgent', settings, ['seed', 'options', 'maxCommands']);
  const { seed, maxCommands } = settings;
  const checked = Array.from(Array.isArray(agents) ? agents : [agents], (agent) =>
    checkFunction(agent, 'an agent is a function, (dice) => (snapshot) => command'),
  );
  if (maxCommands !== undefined && (!Number.isSafeInteger(maxCommands) || maxCommands < 0)) {
    throw new GameError('invalid-argument', `maxCommands must be a whole number, 0 or more, not ${show(maxCommands)}`);
  }
  return playGame(game, checked, settings, { agentSeed: seed, defaultLimit: 100_000 }) as Promise<AgentRun<G>>;
}

/** Does the work of `runAgent`. `simulate` calls it directly, to seed the agents' dice and set the default limit. */
export async function playGame(
  game: Game,
  agents: readonly Agent<Game>[],
  { seed, options, maxCommands }: Settings<Game>,
  { agentSeed, defaultLimit }: { readonly agentSeed: string | number; readonly defaultLimit: number },
): Promise<AgentRun<Game>> {
  const session = startSession(game, { seed, options }, { undo: false, cheats: false });
  const own = ownOf(session);
  const { players, payoff } = game.rules;
  const count = playerCount(game, own.state());
  if (agents.length !== count) {
    const needed = count === 1 ? 'one agent' : `an array of ${count} agents, one for each player`;
    throw new GameError('invalid-argument', `${game.name} needs ${needed}, but was given ${agents.length}`);
  }
  const maxRefusals = maxCommands === undefined ? MAX_REFUSALS : Infinity;
  const end = (result: AgentRun<Game>['result']): AgentRun<Game> => ({
    result,
    log: session.log(),
    state: session.state(),
    view: session.get().view,
    ...(payoff && { payoffs: payoffsOf(game, own.state()) }),
  });

  const seats = agents.map((agent, player) => {
    const part = players ? session.player(player) : session;
    return { part, ask: seatAgent(agent, part, player, agentSeed) };
  });
  let refusal: Tagged | undefined;
  for (let played = 0, refusals = 0; ; played++) {
    const state = own.state();
    if (state.status !== 'playing') return end(state.status);
    if (played === (maxCommands ?? defaultLimit) || refusals === maxRefusals) return end('timeout');
    const { part, ask } = seats[toMove(game, state) as number] as (typeof seats)[number];
    let command: Tagged;
    try {
      command = await ask(refusal);
    } catch (error) {
      // Reading these runs the game's rules. If that is what failed, it fails again here, and the agent is not blamed.
      void [part.get().legal, part.get().text];
      return { ...end('error'), error };
    }
    refusal = part.dispatch(command).find(({ type }) => type === 'refused');
    refusals = refusal ? refusals + 1 : 0;
  }
}

/**
 * Returns a function that asks an agent for its player's next command, and rejects if that is a cheat or no command. With
 * several players a refusal is in no snapshot, so pass it the one that the agent's last command got, if any.
 */
export function seatAgent(
  agent: Agent<Game>,
  { game, get, events }: PlayerSession<Game>,
  player: number,
  seed: string | number,
): (refusal?: Tagged) => Promise<Tagged> {
  const { cheats, checkCommand } = engineOf(game);
  const { players } = game.rules;
  let choose: ReturnType<typeof agent> | undefined;
  return async (refusal) => {
    choose ??= checkFunction(
      agent(diceFor(players ? `agent ${player}` : 'agent', String(seed))),
      'an agent must return a function, (snapshot) => command',
    );
    const snapshot =
      players && refusal ? { ...get(), events: [refusal], text: game.narrate(refusal, { player }) } : get();
    const { given, command } = checkCommand(await choose(snapshot, events));
    if (cheats.has(command.type)) throw new GameError('invalid-command', `an agent may not use ${command.type}`);
    return given;
  };
}

/** A secure seed keeps its prefix, so that an agent can learn nothing about it from its own rolls. */
function diceFor(agent: string, seed: string): Dice {
  return seeded(`${seed.startsWith(SECURE_PREFIX) ? SECURE_PREFIX : ''}${agent} of ${seed}`)(0);
}

function checkFunction<Value>(value: Value, rule: string): Value {
  if (typeof value === 'function') return value;
  throw new GameError('invalid-argument', `${rule}, not ${show(value)}`);
}
