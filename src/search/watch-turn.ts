// A search leaves `turn` out of its key, since otherwise a game in which the player can walk in a circle would have no
// end of states. That is sound only if nothing but `advanceTurn` touches it, so the rules get stand-ins that tell.
import { createEngine } from '../core/create-engine';
import type { Game, AnyGameState as State } from '../core/game';
import { guardState } from '../core/guard-state';
import { type Calls, holds } from './claims';
import type { Key } from './graph';
import { watchFold, watchState } from './stand-ins';

export interface WatchedCalls extends Calls {
  /** Returns a key that does the same. */
  watchKey(key: Key<State>): Key<State>;
  /** Returns the name of the first rule or claim that read `turn`, if any has. */
  reader(): string | undefined;
}

export function watchTurn(game: Game): WatchedCalls {
  const { rules } = game;
  const standIns = new Map<State, State>();
  let running: string;
  let reader: string | undefined;
  function onRead(rule = running): void {
    reader ??= rule;
  }

  /** Returns a stand-in for a rule. The last few are kept, since each command and claim needs the same ones. */
  function watch(rule: string, state: State): State {
    running = rule;
    if (standIns.size > 16) standIns.clear();
    if (!standIns.has(state)) standIns.set(state, watchState(guardState(game, state), onRead));
    return standIns.get(state) as State;
  }

  const { reduce } = createEngine({
    ...rules,
    decide: (state, command, dice) => rules.decide(watch('decide', state), command, dice),
    state: watchFold(rules.state, onRead),
  });

  return {
    play: (before, checked, { rng }) => reduce(before, checked, rng),
    ask: (name, rule, state) => rule(watch(name, state)),
    test({ name, claim }, { before, command, events, after }) {
      if (!before) return holds(claim, { events, after: watch(name, after) });
      const first = watch(name, before);
      return holds(claim, { before: first, command, events, after: after === before ? first : watch(name, after) });
    },
    watchKey: (key) => (state, before, keyBefore) => {
      // If making the key reads a turn, then `decide` put its state in an event, and this state keeps it.
      running = 'decide';
      return key(state, before, keyBefore);
    },
    reader: () => reader,
  };
}
