import type { Dice } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { CommandOf, Game, OptionsOf, StateOf, ViewOf } from '../core/game';
import { seeded } from '../core/seeded';
import { checkSettings } from '../core/settings';
import type { Log } from '../log/types';
import { createSession } from '../session/session';
import type { Snapshot } from '../session/types';

/** A player that is a program. It is called once for each game, with dice of its own, and then once for each command. */
export type Agent<G extends Game = Game> = (
  dice: Dice,
) => (snapshot: Snapshot<G>) => CommandOf<G> | Promise<CommandOf<G>>;

/** How an agent's game ended. */
export interface AgentRun<G extends Game = Game> {
  /** `'timeout'` if it used up `maxCommands`; `'error'` if it threw, or gave `map` or what is not a command. */
  readonly result: 'won' | 'lost' | 'timeout' | 'error';
  /** Every command that was played. It verifies, whatever the result. */
  readonly log: Log<G>;
  readonly state: StateOf<G>;
  readonly view: ViewOf<G>;
  /** For `'error'`: what was thrown. */
  readonly error?: unknown;
}

/** Plays one game with an agent, for 100,000 commands at most unless `maxCommands` says otherwise. */
export async function runAgent<G extends Game>(
  game: G,
  agent: Agent<NoInfer<G>>,
  settings: {
    readonly seed: string | number;
    readonly options?: OptionsOf<G> | undefined;
    readonly maxCommands?: number | undefined;
  },
): Promise<AgentRun<G>> {
  checkSettings('runAgent', settings, ['seed', 'options', 'maxCommands']);
  const { seed, options, maxCommands = 100_000 } = settings;
  const session = createSession(game, { seed, options, undo: false });
  if (typeof agent !== 'function') {
    throw new GameError(
      'invalid-argument',
      `an agent is a function, (dice) => (snapshot) => command, not ${show(agent)}`,
    );
  }
  if (!Number.isSafeInteger(maxCommands) || maxCommands < 0) {
    throw new GameError('invalid-argument', `maxCommands must be a whole number, 0 or more, not ${show(maxCommands)}`);
  }
  const end = (result: AgentRun['result']): AgentRun<G> => ({
    result,
    log: session.log(),
    state: session.state(),
    view: session.get().view,
  });

  let choose: ReturnType<Agent<G>> | undefined;
  for (let played = 0; ; played++) {
    const { status } = session.state();
    if (status !== 'playing') return end(status);
    if (played === maxCommands) return end('timeout');
    const snapshot = withoutMap(session.get());
    let command: CommandOf<G>;
    try {
      choose ??= checkChooser(agent(seeded(`agent of ${seed}`)(0)));
      command = checkCommand(game, await choose(snapshot));
    } catch (error) {
      return { ...end('error'), error };
    }
    session.dispatch(command);
  }
}

function withoutMap<G extends Game>(snapshot: Snapshot<G>): Snapshot<G> {
  return { ...snapshot, legal: snapshot.legal.filter(({ type }) => type !== 'map') };
}

function checkChooser<Chooser>(choose: Chooser): Chooser {
  if (typeof choose === 'function') return choose;
  throw new GameError(
    'invalid-argument',
    `an agent must return a function, (snapshot) => command, not ${show(choose)}`,
  );
}

function checkCommand<G extends Game>(game: G, given: unknown): CommandOf<G> {
  const command = engineOf(game).commands.check(given);
  if (command.type === 'map') throw new GameError('invalid-command', 'an agent may not use map');
  return command;
}
