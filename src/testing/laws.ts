import { scripted } from '../core/dice';
import { engineOf } from '../core/engine';
import { GameError, show } from '../core/error';
import { type AnyGame, type AnyGameState, statuses, type Tagged } from '../core/game';
import { copyJson, isRecord, sameJson } from '../core/json';
import type { Projection } from '../core/projection';
import { formatLog } from '../log/format-log';
import { MAX_NESTING } from '../log/json-values';
import { parseLog } from '../log/parse-log';
import { verifyLog } from '../log/verify-log';
import { NEVER_THROWS, type Step } from '../search/claims';
import { logOf, type Run, rollsAt } from './script';

/** Says what is wrong with a run, if anything. To throw is to fail as well. */
export type Law = (run: Run, game: AnyGame) => string | undefined;

export const IS_PURE = 'reduce is pure';

/** What holds of every game. Each law may count on those above it. */
export const laws: Readonly<Record<string, Law>> = {
  [NEVER_THROWS](run, game) {
    if (run.crash && !rolledToRefuse(run, game)) throw run.crash.error;
    // Play makes no view, so its rules have not run yet.
    engineOf(game).view.all(copyJson(eventsIn(run.steps)));
    return undefined;
  },

  'all is plain JSON'({ steps }, game) {
    let view: unknown;
    return firstFault(steps, ({ events, after }) => {
      view = engineOf(game).view.next(view, copyJson(events));
      return jsonFault(events, 'events') ?? jsonFault(after, 'state') ?? jsonFault(view ?? null, 'view');
    });
  },

  'a game is playing, won or lost': ({ steps }) =>
    firstFault(steps, ({ after: { status } }) =>
      statuses.includes(status) ? undefined : `its status is ${show(status)}`,
    ),

  // It plays afresh, since impure rules may have changed the steps of the run.
  [IS_PURE]({ script, steps }, game) {
    let state: AnyGameState | undefined;
    return firstFault(steps, ({ command }, seq) => {
      const rng = scripted(rollsAt(script, seq));
      const play = (from: unknown) =>
        command ? game.reduce(from as AnyGameState, command, rng) : game.start(rng, from);
      const input = state ?? copyJson(script.options);
      const original = frozenCopy(input);
      const first = copyJson(play(input));
      if (!sameJson(input, original)) {
        const change = `from ${show(original, 400)} to ${show(input, 400)}`;
        return `the rules changed the ${state ? 'state' : 'options'} given to them, ${change}`;
      }
      state = first.state;
      const isSame = sameJson(first, play(original)) && sameJson(first.events, steps[seq]?.events);
      return isSame ? undefined : 'the same input and rolls gave another result';
    });
  },

  'replay equals play'({ steps }, game) {
    const { state, view } = engineOf(game);
    return replayFault('state', state, steps, ({ after }) => after) ?? replayFault('view', view, steps);
  },

  'a refusal changes nothing and rolls nothing'(run, game) {
    if (rolledToRefuse(run, game)) return 'a refusal must come before any roll';
    return firstFault(run.steps, ({ before, events, after }) => {
      if (!events.some(({ type }) => type === 'refused')) return undefined;
      if (events.length > 1) return 'a refusal must be the only event';
      return after === before ? undefined : 'a refusal must give back the very same state';
    });
  },

  'nothing changes after the end': ({ steps }) =>
    firstFault(steps, ({ before, after }) =>
      before && before.status !== 'playing' && !sameJson(before, after) ? 'the state changed' : undefined,
    ),

  'every event can be narrated'({ steps }, game) {
    for (const event of eventsIn(steps)) game.narrate(event);
    return undefined;
  },

  'secret events narrate nothing'({ steps }, game) {
    const told = eventsIn(steps).find((event) => engineOf(game).secret.has(event.type) && game.narrate(event) !== '');
    return told && `the secret event ${show(told.type)} is told`;
  },

  'every log verifies'(run, game) {
    const verdict = verifyLog(game, parseLog(game, formatLog(logOf(game, run))).log);
    return verdict.ok ? undefined : verdict.message;
  },
};

/** `reduce` throws at such a refusal, as at any roll that leaves `turn` alone, so `decide` is asked what it was. */
function rolledToRefuse({ script, steps, crash }: Run, game: AnyGame): boolean {
  const [move, state] = [script.moves.at(-1), steps.at(-1)?.after];
  if (!(crash?.error instanceof GameError && state && move?.rolls.length)) return false;
  try {
    return game.decide(state, move.command, scripted(move.rolls)(0))[0]?.type === 'refused';
  } catch {
    return false;
  }
}

function firstFault<Item>(
  items: readonly Item[],
  faultOf: (item: Item, index: number) => string | undefined,
): string | undefined {
  for (const [index, item] of items.entries()) {
    const fault = faultOf(item, index);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

function eventsIn(steps: readonly Step<AnyGame>[]): Tagged[] {
  return steps.flatMap(({ events }) => events);
}

/** Folds the events in bulk, as `replay` and `project` do, and one by one under immer, as `evolve` does. */
function replayFault<Value>(
  what: string,
  projection: Projection<Value, Tagged>,
  steps: readonly Step<AnyGame>[],
  played?: (step: Step<AnyGame>) => Value,
): string | undefined {
  const copies: (readonly Tagged[])[] = [];
  let bulk: Value | undefined;
  let single: Value | undefined;
  const fault = firstFault(steps, (step) => {
    const events = copyJson(step.events);
    copies.push(events);
    bulk = projection.next(bulk, events);
    for (const event of step.events) single = projection.next(single, [copyJson(event)]);
    const other = [single, played ? played(step) : single].find((value) => !sameJson(value, bulk));
    return other === undefined ? undefined : `replay gives the ${what} ${show(bulk, 300)}, not ${show(other, 300)}`;
  });
  if (copies.every((events, seq) => sameJson(events, steps[seq]?.events))) return fault;
  return `replay changed an event: the evolve of the ${what} must copy each array or object that it keeps from one`;
}

function jsonFault(value: unknown, name: string): string | undefined {
  const fault = pathToNonJson(value, 0);
  return fault && `${name}${fault}`;
}

/** A field that is `undefined` passes, since the library takes it as absent everywhere. */
function pathToNonJson(value: unknown, depth: number): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value !== 'object') return value === undefined ? ' is undefined' : ` is a ${typeof value}`;
  if (depth > MAX_NESTING) return ' nests without end';
  // The prototype of a plain object has none of its own, whichever realm it comes from.
  const isPlain = Array.isArray(value) || !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);
  if (!isPlain) return ` is a ${value.constructor?.name}`;
  for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const fault = part === undefined && isRecord(value) ? undefined : pathToNonJson(part, depth + 1);
    if (fault) return depth < 8 ? `.${key}${fault}` : fault;
  }
  return undefined;
}

function frozenCopy<Value>(value: Value): Value {
  const freeze = (part: unknown): void => {
    if (typeof part === 'object' && part !== null) Object.values(Object.freeze(part)).forEach(freeze);
  };
  const copy = copyJson(value);
  freeze(copy);
  return copy;
}
