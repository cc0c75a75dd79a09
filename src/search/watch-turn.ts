// `explore` leaves `turn` out of its key, since otherwise no game in which the player can walk in a circle would have
// an end of states. That is sound only if nothing depends on `turn`, so this file watches every read of it.
//
// Four kinds of read pass the number on, and are usually harmless: copying the whole state, adding to `turn` in
// `evolve`, putting it in a field of an event, and comparing `before.turn` with `after.turn` in a claim. What happens
// to the number afterwards cannot be seen, so those steps are repeated at other turns. Any other read is a dependency.

import type { CheckedCommand } from '../core/commands';
import { scripted } from '../core/dice';
import { deriveEngine, type Engine, engineOf } from '../core/engine';
import { orUndefined } from '../core/error';
import type { AnyGame, AnyGameState as State, Tagged } from '../core/game';
import type { Rules } from '../core/rules';
import type { Claim, Step } from './claims';
import { type Counter, countDirectReads, countRead, createRecipeWatcher, createStateWatcher } from './count-reads';
import { createProbe, DISTANT_TURN } from './probe-turns';
import { createStateKey } from './state-key';

/** Runs the rules and the claims of a search, and notices whether they depend on `turn`. */
export interface TurnWatcher extends Pick<Engine, 'candidates' | 'reduce'> {
  /** The first rule that was found to depend on `turn`. */
  dependentRule(): string | undefined;
  /** Returns a claim that gives the same answers, and calls `onDependency` if they depend on `turn`. */
  claim(name: string, claim: Claim, onDependency: () => void): Claim;
}

/** `rolls` must hold the rolls of the step that is being played. */
export function watchTurn(game: AnyGame, rolls: readonly number[]): TurnWatcher {
  const { rules } = game;
  const plain = engineOf(game);
  const stateKey = createStateKey({ withoutTurn: true });
  const differsAtOtherTurns = createProbe();
  const states: Counter = { reads: 0 };
  const eventFields: Counter = { reads: 0 };
  const watch = createStateWatcher(states);
  const watchAfter = createStateWatcher(states);
  const recipe = createRecipeWatcher();
  /** The names of the event fields in which `decide` has put the turn. */
  const turnFields = new Set<string>();
  let dependentRule: string | undefined;
  /** The type of this step's command, if `decide` has passed the turn on. */
  let commandType: string | undefined;
  /** Whether it did so in an event. The same read may have been compared with something too. */
  let isStamped: boolean;
  /** The types of this step's events whose `evolve` has passed the turn on. */
  let eventTypes: string[];

  const decide: Rules['decide'] = (state, command, dice) => {
    states.reads = 0;
    const events = rules.decide(watch(state), command, dice);
    if (states.reads === 0 || !Array.isArray(events)) return events;
    commandType = command.type;
    const decideAgain = (from: State) => rules.decide(from, command, scripted(rolls)(0));
    const reads = countDirectReads((hide) => decideAgain(hide(state, 1)));
    if (reads === 0) return events;
    isStamped = true;
    const distant = orUndefined(() => decideAgain({ ...state, turn: state.turn + DISTANT_TURN }));
    const known = { count: 0 };
    const watched = events.map((event, i) => watchTurnFields(event, distant?.[i], known));
    if (reads > known.count) dependentRule ??= 'decide';
    return watched;
  };

  /** Copies an event, so that it counts the reads of each field that moved with the turn in its `distant` twin. */
  function watchTurnFields(event: Tagged, distant: Tagged | undefined, found: { count: number }): Tagged {
    const copy = { ...event };
    for (const [name, value] of Object.entries<unknown>({ ...event })) {
      if (typeof value !== 'number' || Object(distant)[name] !== value + DISTANT_TURN) continue;
      found.count++;
      turnFields.add(name);
      Object.defineProperty(copy, name, { get: () => countRead(eventFields, value) });
    }
    return copy;
  }

  const evolve: Rules['state']['evolve'] = (draft, event) => {
    eventFields.reads = 0;
    const returned: unknown = rules.state.evolve(recipe.begin(draft), event);
    if (recipe.reads + eventFields.reads > recipe.writes) dependentRule ??= 'evolve';
    if (recipe.writes > 0 && !eventTypes.includes(event.type)) eventTypes.push(event.type);
    return returned === recipe.proxy ? draft : returned;
  };

  const watched = deriveEngine(game, { ...rules, decide, state: { ...rules.state, evolve } });

  /** All that a search takes from a step, as text that does not show which turn it began at. */
  function describeStep(before: State, checked: CheckedCommand): string {
    const sides: number[] = [];
    const { state, events } = plain.reduce(before, checked, () => (size) => rolls[sides.push(size) - 1] ?? 0);
    const withoutTurn = (event: Tagged): unknown => Object.entries(event).filter(([name]) => !turnFields.has(name));
    const fields = turnFields.size > 0 ? events.map(withoutTurn) : events;
    return stateKey(state, before) + JSON.stringify([state.turn - before.turn, state === before, sides, fields]);
  }

  let lastStep: Step<AnyGame> | undefined;
  let watchedStep: Step<AnyGame>;

  return {
    dependentRule: () => dependentRule,

    candidates(state) {
      states.reads = 0;
      const offered = plain.candidates(watch(state));
      if (states.reads === 0) return offered;
      const isDependent =
        countDirectReads((hide) => plain.candidates(hide(state, 1))) > 0 ||
        differsAtOtherTurns('candidates', state.turn, (turn) => JSON.stringify(plain.candidates({ ...state, turn })));
      if (isDependent) dependentRule ??= 'candidates';
      return offered;
    },

    reduce(before, checked, rng) {
      commandType = undefined;
      isStamped = false;
      eventTypes = [];
      const result = watched.reduce(before, checked, rng);
      if (dependentRule || (commandType === undefined && eventTypes.length === 0)) return result;
      const describeAt = (turn: number): string => describeStep({ ...before, turn }, checked);
      const kind = `${commandType} ${eventTypes} ${result.state.status}`;
      if (differsAtOtherTurns(kind, before.turn, describeAt, isStamped)) {
        dependentRule = commandType === undefined ? 'evolve' : 'decide or evolve';
      }
      return result;
    },

    claim: (name, claim, onDependency) => (step) => {
      const { before, after } = step;
      // A start is tested at its own turn, and stands for no other step.
      if (!before) return claim(step);
      if (step !== lastStep) watchedStep = withStates(step, watch, watchAfter);
      lastStep = step;
      states.reads = eventFields.reads = 0;
      const answer = claim(watchedStep);
      if (states.reads + eventFields.reads === 0) return answer;

      const answerAt = (turn: number): boolean => {
        const shift = (state: State): State => ({ ...state, turn: state.turn - before.turn + turn });
        return claim(withStates(step, shift, shift));
      };
      const readsEvent = eventFields.reads > 0;
      // Reads of `before.turn` and `after.turn` cancel out in pairs. When they are one state, any two reads are a pair.
      const balance = countDirectReads((hide) =>
        claim(
          withStates(
            step,
            (state) => hide(state, 1),
            (state) => hide(state, -1),
          ),
        ),
      );
      const isUnpaired = (after === before ? balance % 2 : balance) !== 0;
      const kind = `${name} ${after === before} ${after.status}`;
      if (readsEvent || isUnpaired || differsAtOtherTurns(kind, before.turn, answerAt)) onDependency();
      return answer;
    },
  };
}

/** Replaces the states of a step. If they were one object, they still are. */
function withStates(step: Step<AnyGame>, first: (state: State) => State, second: typeof first): Step<AnyGame> {
  if (!step.before) return step;
  const before = first(step.before);
  return {
    before,
    command: step.command,
    events: step.events,
    after: step.after === step.before ? before : second(step.after),
  };
}
