import type { CheckedCommand } from '../core/commands';
import { engineOf } from '../core/engine';
import { GameError } from '../core/error';
import type { AnyGameState, Game } from '../core/game';
import { sameJson } from '../core/json';
import { refusalOf } from '../core/legal-commands';

/** The commands that a search or a generated game chooses from. */
export interface CommandsToTry {
  at(state: AnyGameState): readonly CheckedCommand[];
  /** A sentence that says which commands are left out, if any are. */
  readonly assumption: string | undefined;
}

const cache = new WeakMap<Game, CommandsToTry>();

/** Uses the game's `candidates`, unless it is a spread copy with `commands` of its own. */
export function commandsToTry(game: Game): CommandsToTry {
  if (!cache.has(game)) cache.set(game, chooseCommands(game));
  return cache.get(game) as CommandsToTry;
}

function chooseCommands(game: Game): CommandsToTry {
  const engine = engineOf(game);
  const { commands = [], candidates, schemas } = game.rules;
  if (!sameJson(game.commands, commands)) {
    const listed = game.commands.map(engine.checkCommand);
    return { at: () => listed, assumption: 'Only the commands that this copy of the game lists were tried.' };
  }
  // The schema of a world with no actions also takes `act` and `say`, which change nothing there, and it says so.
  const takesMore = schemas.command && !Object(schemas.command).addsNothingTo?.(game.rules);
  const source = candidates ? 'candidates' : takesMore ? 'commands' : undefined;
  return { at: engine.candidates, assumption: source && `Only the commands that \`${source}\` gives were tried.` };
}

/** Returns those of the `offered` commands that are neither cheats nor refused. */
export function movesAmong(game: Game, state: AnyGameState, offered: readonly CheckedCommand[]): CheckedCommand[] {
  const engine = engineOf(game);
  return offered.filter((checked) => !engine.cheats.has(checked.command.type) && !refusalOf(engine, state, checked));
}

/** Refuses a game that starts with no command to try, since every claim about it would pass. */
export function checkHasCommands(game: Game, starts: readonly AnyGameState[]): void {
  const { at } = commandsToTry(game);
  if (starts.some((start) => start.status !== 'playing' || at(start).length > 0)) return;
  throw new GameError(
    'invalid-game',
    `${game.name} offers no command to try at the start: list some in commands, or return some from candidates`,
  );
}
