import type { Dice } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { AnyGame, CommandOf, Game, OptionsOf, StateOf, ViewOf } from '../core/game';
import { isCheat } from '../core/legal-commands';
import type { KeepLiterals } from '../core/rules';
import { seeded } from '../core/seeded';
import { checkSettings } from '../core/settings';
import type { Log } from '../log/types';
import { createSession } from '../session/session';
import type { Snapshot } from '../session/types';

/**
 * A program that plays a game. It is called once for each game, with dice of its own, and returns a function that
 * chooses a command for each snapshot.
 */
export type Agent<G extends AnyGame = Game> = (
  dice: Dice,
) => (snapshot: Snapshot<G>) => CommandOf<G> | Promise<CommandOf<G>>;

/** The same as `Agent`, but a literal such as `'north'` does not widen to `string` in a function with no parameters. */
type InlineAgent<G extends AnyGame> = (
  dice: Dice,
) => (snapshot: Snapshot<G>) => KeepLiterals<CommandOf<G>> | Promise<KeepLiterals<CommandOf<G>>>;

/** What `runAgent` returns. */
export interface AgentRun<G extends AnyGame = Game> {
  /**
   * The game's final status, which can be `'ended'` only for a game that has that status. It is `'timeout'` if the agent
   * reached a limit on commands, and `'error'` if it threw, cheated or gave something that is not a command.
   */
  readonly result: 'won' | 'lost' | 'timeout' | 'error' | (StateOf<G>['status'] & 'ended');
  /** Every command that was played. It verifies, whatever the result. */
  readonly log: Log<G>;
  /** The final state, secrets included. */
  readonly state: StateOf<G>;
  /** What the agent knew at the end. */
  readonly view: ViewOf<G>;
  /** What was thrown, if the result is `'error'`. */
  readonly error?: unknown;
}

/** The settings of one game, already checked. */
interface RunSettings<G extends AnyGame> {
  readonly seed: string | number;
  readonly options: OptionsOf<G> | undefined;
  /** The agent's dice are made from this. */
  readonly agentSeed: string | number;
  /** The limit that the user set, if any. */
  readonly maxCommands: number | undefined;
  /** The limit if the user set none. `MAX_REFUSALS` then applies too. */
  readonly defaultMaxCommands: number;
}

const MAX_REFUSALS = 1000;

/**
 * Plays one game with an agent. The agent sees only snapshots, and may not use the game's `cheats`.
 *
 * @param game Any game.
 * @param agent The player.
 * @param settings `seed` fixes the game's dice and the agent's, and `options` are the game's. The agent times out after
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
export async function runAgent<G extends AnyGame>(
  game: G,
  agent: InlineAgent<NoInfer<G>>,
  settings: {
    readonly seed: string | number;
    readonly options?: OptionsOf<G> | undefined;
    readonly maxCommands?: number | undefined;
  },
): Promise<AgentRun<G>> {
  checkSettings('runAgent', settings, ['seed', 'options', 'maxCommands']);
  const { seed, options, maxCommands } = settings;
  if (typeof agent !== 'function') {
    throw new GameError(
      'invalid-argument',
      `an agent is a function, (dice) => (snapshot) => command, not ${show(agent)}`,
    );
  }
  if (maxCommands !== undefined && (!Number.isSafeInteger(maxCommands) || maxCommands < 0)) {
    throw new GameError('invalid-argument', `maxCommands must be a whole number, 0 or more, not ${show(maxCommands)}`);
  }
  const checked = { seed, options, agentSeed: seed, maxCommands, defaultMaxCommands: 100_000 };
  return playGame(game, agent as Agent<G>, checked);
}

/** Does the work of `runAgent`. `simulate` calls it directly, to set the agent's dice and the default limit. */
export async function playGame<G extends AnyGame>(
  game: G,
  agent: Agent<G>,
  { seed, options, agentSeed, maxCommands, defaultMaxCommands }: RunSettings<G>,
): Promise<AgentRun<G>> {
  const session = createSession(game, { seed, options, undo: false });
  const { cheats, checkCommand } = engineOf(game);
  const maxRefusals = maxCommands === undefined ? MAX_REFUSALS : Infinity;
  const end = (result: AgentRun<AnyGame>['result']): AgentRun<G> => ({
    result: result as AgentRun<G>['result'],
    log: session.log(),
    state: session.state(),
    view: session.get().view,
  });

  let choose: ReturnType<Agent<G>> | undefined;
  for (let played = 0, refusals = 0; ; played++) {
    const { status } = session.state();
    if (status !== 'playing') return end(status);
    if (played === (maxCommands ?? defaultMaxCommands) || refusals === maxRefusals) return end('timeout');
    const snapshot = session.get();
    let command: CommandOf<G>;
    try {
      choose ??= checkChooser(agent(seeded(`agent of ${agentSeed}`)(0)));
      const checked = checkCommand(await choose(withoutCheats(game, snapshot)));
      const { type } = checked.command;
      if (cheats.has(type)) throw new GameError('invalid-command', `an agent may not use ${type}`);
      command = checked.given;
    } catch (error) {
      // Reading these runs the game's rules. If that is what failed, it fails again here, and the agent is not blamed.
      void [snapshot.legal, snapshot.text];
      return { ...end('error'), error };
    }
    refusals = session.dispatch(command)[0]?.type === 'refused' ? refusals + 1 : 0;
  }
}

/** Copies a snapshot without reading `text` or `legal`, which are costly and which many agents never use. */
function withoutCheats<G extends AnyGame>(game: G, snapshot: Snapshot<G>): Snapshot<G> {
  const { seq, view, events, canUndo } = snapshot;
  let legal: Snapshot<G>['legal'] | undefined;
  return {
    seq,
    view,
    events,
    get text() {
      return snapshot.text;
    },
    get legal() {
      legal ??= snapshot.legal.filter((command) => !isCheat(game, command));
      return legal;
    },
    canUndo,
  };
}

function checkChooser<Chooser>(choose: Chooser): Chooser {
  if (typeof choose === 'function') return choose;
  throw new GameError(
    'invalid-argument',
    `an agent must return a function, (snapshot) => command, not ${show(choose)}`,
  );
}
