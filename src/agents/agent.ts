import type { CheckedCommand } from '../core/commands';
import type { Dice } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { CommandOf, EventOf, Game, Tagged } from '../core/game';
import type { KeepLiterals } from '../core/rules';
import { SECURE_PREFIX, seeded } from '../core/seeded';
import type { PlayerSession, Snapshot } from '../session/types';

/**
 * A program that plays a game. It is called once for each game, with dice of its own, and returns a function that
 * chooses a command for each snapshot. That function's second argument returns all the events that its player has seen.
 */
export type Agent<G extends Game = Game> = (
  dice: Dice,
) => (snapshot: Snapshot<G>, events: () => EventOf<G>[]) => CommandOf<G> | Promise<CommandOf<G>>;

/** An `Agent` as an argument. A literal such as `'north'` does not widen in a function with no parameters. */
export type InlineAgent<G extends Game> = (
  dice: Dice,
) => (
  snapshot: Snapshot<G>,
  events: () => EventOf<G>[],
) => KeepLiterals<CommandOf<G>> | Promise<KeepLiterals<CommandOf<G>>>;

/** Checks a caller's agent, or array of them. */
export function checkAgents(agents: unknown): Agent[] {
  return Array.from(Array.isArray(agents) ? agents : [agents], (agent) =>
    checkFunction(agent, 'an agent is a function, (dice) => (snapshot) => command'),
  );
}

/** Gives an agent its dice for one game. A secure seed keeps its prefix, so that those rolls tell nothing about it. */
export function startAgent(game: Game, agent: Agent, player: number, seed: string): ReturnType<Agent> {
  const prefix = seed.startsWith(SECURE_PREFIX) ? SECURE_PREFIX : '';
  const dice = seeded(`${prefix}${game.rules.players ? `agent ${player}` : 'agent'} of ${seed}`)(0);
  return checkFunction(agent(dice), 'an agent must return a function, (snapshot) => command');
}

/** Checks what an agent chose, and throws if that is a cheat or no command. */
export function checkChoice(game: Game, choice: unknown): CheckedCommand {
  const { cheats, checkCommand } = engineOf(game);
  const checked = checkCommand(choice);
  const { type } = checked.command;
  if (cheats.has(type)) throw new GameError('invalid-command', `an agent may not use ${type}`);
  return checked;
}

/**
 * Returns a function that asks an agent for the next command of one of a session's players. A refusal is in no
 * snapshot of theirs, so pass it the one that the agent's last command got, if any.
 */
export function seatAgent(
  agent: Agent,
  { game, get, events }: PlayerSession<Game>,
  player: number,
  seed: string,
): (refusal?: Tagged) => Promise<Tagged> {
  let choose: ReturnType<Agent> | undefined;
  return async (refusal) => {
    choose ??= startAgent(game, agent, player, seed);
    const snapshot = refusal ? { ...get(), events: [refusal], text: game.narrate(refusal, { player }) } : get();
    return checkChoice(game, await choose(snapshot, events)).given;
  };
}

function checkFunction<Value>(value: Value, rule: string): Value {
  if (typeof value === 'function') return value;
  throw new GameError('invalid-argument', `${rule}, not ${show(value)}`);
}
