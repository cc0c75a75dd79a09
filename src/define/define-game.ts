import { checkState, createEngine } from '../core/create-engine';
import { checkRng, diceOf } from '../core/dice';
import { withEngine } from '../core/engine';
import type { AnyGameState, Game, GameOver, Status, Tagged } from '../core/game';
import { viewpointFor } from '../core/players';
import { withEvents } from '../core/replay';
import type { Given, Rules } from '../core/rules';
import { checkRules } from './check-rules';
import { createWords } from './words';

/**
 * The type of the state when TypeScript meets a rule that reads it before it has met `state.initial`. TypeScript infers
 * from top to bottom, and cannot look ahead past a function whose parameter has no type. The name is the fix.
 */
type PutStateBeforeTheRulesThatReadIt = { readonly turn: number; readonly status: Status };

/**
 * Makes a game from its rules, ready for sessions, logs, the terminal and the testing kit.
 * @param rules - The rules. To change a game that exists, spread its own: `{ ...wumpus.rules, name, decide }`.
 * @returns The game. Its types are inferred from the rules.
 * @throws `GameError` with the code `invalid-game` if a rule is missing, misspelt or of the wrong type, if a schema
 * is asynchronous, or if `secret`, `cheats` or `afterEnd` names a type that does not exist.
 * @example
 * ```ts
 * import { defineGame, seeded } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const oneShot = defineGame({
 *   ...wumpus.rules,
 *   name: 'one-shot',
 *   setUp: (options, dice) => wumpus.rules.setUp({ ...options, arrows: 1 }, dice),
 * });
 * console.log(oneShot.start(seeded(1)).state.arrows); // => 1
 * ```
 */
export function defineGame<
  State extends AnyGameState = PutStateBeforeTheRulesThatReadIt,
  const Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  View = null,
  Options = Record<string, never>,
  Settings = Options,
  const Secret extends string = never,
  Input = unknown,
>(
  rules: Rules<State, Command, Event, View, Options, Settings, Secret, Input>,
): Game<
  State,
  Given<Command, Input>,
  Event | GameOver,
  View,
  Options,
  Rules<State, Command, Event, View, Options, Settings, Secret, Input>
>;
export function defineGame(given: unknown): Game {
  const rules = checkRules(given);
  const engine = createEngine(rules);
  const { narrate, ...words } = createWords(rules, engine);
  const members: Game = {
    rules,
    name: rules.name,
    rulesVersion: rules.rulesVersion,
    commands: rules.commands ?? Object.freeze([]),
    start: (rng, options) => engine.start(rng, options),
    reduce: (state, command, rng) => engine.reduce(checkState(state), engine.checkCommand(command), checkRng(rng)),
    decide: (state, command, dice) =>
      engine.decide(
        checkState(state),
        engine.checkCommand(command),
        diceOf(() => dice, 0),
      ),
    evolve: (state, event) => withEvents(engine, [event], () => engine.state.next(state, [event])),
    evolveView: (view, event, viewpoint) =>
      withEvents(engine, [event], () => {
        const player = viewpointFor(game, 'evolveView', event, viewpoint);
        return (player === undefined ? engine.view : engine.viewOf(player)).next(view, [event]);
      }),
    narrate: (event, viewpoint) =>
      withEvents(engine, [event], () => narrate(event, viewpointFor(game, 'narrate', event, viewpoint))),
    isCommand: (value): value is Tagged => engine.readCommand(value).fault === undefined,
    isEvent: (value): value is Tagged => engine.readEvent(value).fault === undefined,
    ...words,
  };
  const game = withEngine(members, engine);
  return game;
}
