import type { Draft } from 'immer';

/** How events add up to a value: the state of a game, or the player's view of it. */
export interface Fold<Value, Event> {
  /**
   * Never set. Mentioning `Required<Value>` makes TypeScript 5 compare folds by their members; otherwise `Draft` would
   * keep a game from being assignable to `Game`. It must come first.
   *
   * @hidden
   */
  readonly '~variance'?: Pick<Required<NoInfer<Value>>, never>;
  /**
   * Returns the value before any event. It is shown the first event, which is then passed to `evolve` too. In a game of
   * several players, a view is also told whose it is: `player` is `undefined` for an onlooker.
   */
  initial(first: Event, player?: number): Value;
  /**
   * Changes `value` in place, as an immer recipe does. A small value is a plain copy, and a large one is a draft. The
   * event is its own copy, so it may keep or change any part of it. It is never given a refusal.
   */
  evolve(value: Draft<NoInfer<Value>>, event: Event): void;
  /**
   * Promises that `evolve` only assigns top-level fields of the value, and changes neither what is nested in it nor the
   * event. It is then run on `{ ...value }`, which is faster. `checkGame` tests the promise. A spread of a game's fold,
   * as in `{ ...game.rules.state, evolve }`, leaves it out.
   */
  readonly shallow?: boolean | undefined;
}
