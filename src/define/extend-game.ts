import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Dice } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import type { Fold } from '../core/fold';
import type { AnyGameState, Game, GameOver, Tagged } from '../core/game';
import { copyJson, sameJson } from '../core/json';
import type { Given, Rules } from '../core/rules';
import { deniesType, runSchema } from '../core/schema';
import { stateAfter } from '../core/state-after';
import { unwatched } from '../core/turn';
import { checkExtension } from './check-rules';
import { defineGame } from './define-game';
import { extendWords } from './extend-words';
import type { Extension, ViewWith } from './extension';

/**
 * Makes a game from another, with more commands, events and fields, and rules that come before the base's.
 * @param base - Any game, even one that was itself extended.
 * @param extension - What to add. Only `name` is needed.
 * @returns An ordinary game. Its folds are not `shallow`, and it has no `imagine` if it adds a secret.
 * @throws `GameError` with the code `invalid-game` if a field or a type in `secret` is misspelt, or a field is of the wrong type.
 * @example
 * ```ts
 * import { createSession, extendGame, respond } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const game = extendGame(wumpus, {
 *   name: 'surrender',
 *   commands: [{ type: 'giveUp' }],
 *   decide: (_state, { type }) => (type === 'giveUp' ? [{ type: 'lost', cause: 'wumpus' }] : undefined),
 * });
 * const session = createSession(game, { seed: 1 });
 * respond(session, 'give up');
 * console.log(session.get().view.status); // => lost
 * ```
 */
export function extendGame<
  State extends AnyGameState,
  Command extends Tagged,
  Event extends Tagged,
  View,
  Options,
  Settings,
  Secret extends string,
  Input,
  const NewCommand extends Tagged = never,
  NewEvent extends Tagged = never,
  NewState = unknown,
  NewView = unknown,
  const NewSecret extends string = never,
>(
  base: { readonly rules: Rules<State, Command, Event, View, Options, Settings, Secret, Input> },
  extension: Extension<
    NoInfer<{ state: State; command: Command; event: Event; view: View; secret: Secret }>,
    NewCommand,
    NewEvent,
    NewState,
    NewView,
    NewSecret
  >,
): Game<
  State & NewState,
  Given<Command, Input> | NewCommand,
  Event | NewEvent | GameOver,
  ViewWith<View, NewView>,
  Options,
  Rules<
    State & NewState,
    Command | NewCommand,
    Event | NewEvent,
    ViewWith<View, NewView>,
    Options,
    Settings,
    Secret | NewSecret,
    Input | NewCommand
  >
>;
export function extendGame(game: unknown, extension: unknown): Game {
  const base = game as Game;
  const engine = engineOf(base);
  const own = checkExtension(base.rules, extension);
  const { rules } = base;
  const { candidates, schemas, imagine, ...inherited } = rules;
  const added = (own.commands ?? []).filter((command) => !base.isCommand(command));
  const isAdded = (command: unknown): boolean => added.some((other) => sameJson(other, command));
  const addedSchema = schemaOf((value) => (isAdded(value) ? { value: value as Tagged } : notNew));
  const eventSchema = own.schemas?.event;
  const isNew = (event: Tagged): boolean =>
    !!eventSchema && !runSchema(eventSchema, event).issues && !base.isEvent(event);

  const state = extendFold(rules.state, own.state, isNew);

  function decide(before: AnyGameState, command: Tagged, dice: Dice): readonly Tagged[] {
    const decided = own.decide?.(before, command, dice);
    if (!decided && isAdded(command)) {
      throw new GameError('invalid-game', `decide of ${own.name} must answer its new command ${show(command)}`);
    }
    const events = decided ?? rules.decide(before, command, dice);
    if (!own.react || !Array.isArray(events)) return events;
    const after = stateAfter(state, before, events);
    // Whether the turn advanced does not depend on its number, so a search need not see this read.
    const goesOn = unwatched(after).turn > unwatched(before).turn && after.status === 'playing';
    return goesOn ? [...events, ...(own.react(after, events, dice) ?? [])] : events;
  }

  return defineGame({
    ...inherited,
    name: own.name,
    rulesVersion: own.rulesVersion ?? rules.rulesVersion,
    schemas: {
      ...schemas,
      ...(eventSchema && { event: either(schemas.event, eventSchema) }),
      ...(schemas.command && added.length > 0 && { command: either(schemas.command, addedSchema) }),
    },
    commands: [...base.commands, ...added],
    candidates: candidates && ((now) => [...candidates(now), ...added]),
    afterEnd: [...(rules.afterEnd ?? []), ...(own.afterEnd ?? [])],
    cheats: [...engine.cheats, ...(own.cheats ?? [])],
    secret: [...engine.secret, ...(own.secret ?? [])],
    imagine: own.secret?.length ? undefined : imagine,
    state,
    view: (rules.view || own.view) && extendFold(rules.view ?? noFold, own.view, isNew),
    setUp(settings, dice) {
      const events = rules.setUp(settings, dice);
      return own.setUp ? [...events, ...(own.setUp(stateAfter(state, undefined, events), dice) ?? [])] : events;
    },
    decide,
    upcast: inTurn(rules.rulesVersion, rules.upcast, own.upcast),
    upcastOptions: inTurn(rules.rulesVersion, rules.upcastOptions, own.upcastOptions),
    ...extendWords(base, own, added, isNew),
  } satisfies Rules);
}

const notNew = { issues: [{ message: 'it is not new', path: ['type'] }] };

const noFold: Fold<unknown, Tagged> = { initial: () => ({}), evolve() {} };

function extendFold<Value>(
  base: Fold<Value, Tagged>,
  own: Extension['view'],
  isNew: (event: Tagged) => boolean,
): Fold<Value, Tagged> {
  return {
    ...base,
    // A view may be a list, and is one still if nothing is added to it.
    ...(own?.initial && { initial: (...first) => ({ ...base.initial(...first), ...(own.initial?.() as object) }) }),
    evolve(value, event) {
      // Each recipe may keep or change its event, so the two do not share one.
      const returned = isNew(event) ? undefined : base.evolve(value, own?.evolve ? copyJson(event) : event);
      // A recipe that returns an object, in place of changing its argument, is refused by whoever calls this.
      return own?.evolve?.(value, event) ?? returned;
    },
  };
}

/** Runs the base's upcast on what is older than the base, and then the extension's on the result. */
function inTurn<Stored, Rest extends unknown[]>(
  baseVersion: number,
  first: ((stored: Stored, fromVersion: number, ...rest: Rest) => unknown) | undefined,
  second: typeof first,
): ((stored: Stored, fromVersion: number, ...rest: Rest) => Stored) | undefined {
  if (!first && !second) return undefined;
  const both = (stored: Stored, fromVersion: number, ...rest: Rest): Stored => {
    const based = first && fromVersion < baseVersion ? first(stored, fromVersion, ...rest) : stored;
    return (second ? second(based as Stored, fromVersion, ...rest) : based) as Stored;
  };
  // If the base's upcast is the only one, it keeps its properties, which tell how the oldest logs are read.
  return second ? both : Object.assign(both, first);
}

type Schema = StandardSchemaV1<unknown, Tagged>;

function schemaOf(validate: (value: unknown) => StandardSchemaV1.Result<Tagged>): Schema {
  return { '~standard': { version: 1, vendor: 'wumpus-cauldron', validate } };
}

/** Makes the union of a base's schema and a new one. It denies a type only if both do. */
function either(base: Schema, added: Schema): Schema & { readonly options: readonly Schema[] } {
  const union = schemaOf((value) => {
    const asNew = runSchema(added, value);
    if (!asNew.issues) return asNew;
    const asOld = runSchema(base, value);
    if (!asOld.issues || deniesType(asNew)) return asOld;
    return deniesType(asOld) || asNew.issues[0]?.path?.length ? asNew : asOld;
  });
  return { ...union, options: [base, added] };
}
