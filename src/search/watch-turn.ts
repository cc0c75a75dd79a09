// A search leaves `turn` out of its key, since otherwise a game in which the player can walk in a circle would have no
// end of states. If nothing reads `turn` but `advanceTurn`, that is exact, so this file watches every read of it.
//
// Four kinds of read are usually harmless, and are checked at other turns: copying the whole state, `state.turn++`,
// putting the turn in a field of an event, and comparing `before.turn` with `after.turn`. Any other is a dependency.
import type { CheckedCommand } from '../core/commands';
import { replaces } from '../core/copies';
import { scripted, weightsOf } from '../core/dice';
import { deriveEngine, engineOf } from '../core/engine';
import { orUndefined } from '../core/error';
import type { Game, AnyGameState as State, Tagged, Transition } from '../core/game';
import { sameJson } from '../core/json';
import type { Rules } from '../core/rules';
import { type Calls, holds, type NamedClaim, type Step } from './claims';
import { countReadsByName, watchFold, watchState } from './count-reads';
import { createOtherTurns, type Verdict } from './other-turns';
import type { Odometer } from './outcomes';
import { createStateKey, type StateKey } from './state-key';

type Played = Step<Game> & { readonly before: State };

/** The step that was played last, and what read `turn` in it. */
interface Latest {
  readonly checked: CheckedCommand;
  readonly odometer: Odometer;
  /** The rules to name if the step differs at another turn. */
  suspect: 'evolve' | 'decide or evolve';
  isReadByClaim: boolean;
  hasTrial: boolean;
}

export interface WatchedCalls extends Calls {
  readonly key: StateKey;
  /** Returns whether a rule is already known to depend on `turn`. */
  isDependent(): boolean;
  /** Finds out, after the search, whether the rules or these claims depend on `turn`. */
  judge(claims: readonly NamedClaim[], firstTurn: number, steps: number): Verdict;
}

export function watchTurn(game: Game): WatchedCalls {
  const { rules } = game;
  const { reduce } = engineOf(game);
  const isWrapped = replaces(game, 'reduce');
  const keyOf = createStateKey({ withoutTurn: true });
  const otherTurns = createOtherTurns();
  const copies = new Map<State, State>();
  const dependentClaims = new Set<NamedClaim>();
  let dependentRule: string | undefined;
  /** The uses of `turn` so far. It is never reset, so a state that is kept and read later still counts. */
  let uses = 0;
  let latest: Latest;

  function onUse(): void {
    uses++;
    // A rule may cache its answer by the state. Given the same copy again, it would use `turn` unseen.
    copies.clear();
  }

  /** Returns a watched copy of a state. The last few are kept, since each command and claim needs the same ones. */
  function watch(state: State): State {
    if (copies.size > 16) copies.clear();
    if (!copies.has(state)) copies.set(state, watchState(state, onUse));
    return copies.get(state) as State;
  }

  const decide: Rules['decide'] = (state, command, dice) => {
    const earlier = uses;
    const events = rules.decide(watch(state), command, dice);
    if (uses === earlier) return events;
    latest.suspect = 'decide or evolve';
    const again = (from: State) => rules.decide(from, command, scripted(latest.odometer.rolls)(0));
    const reads = countReadsByName((hide) => again(hide(state)));
    if (reads > 0 && reads > (orUndefined(() => countStamps(state, again)) ?? 0)) dependentRule ??= 'decide';
    return events;
  };

  const state = watchFold(rules.state, (isDependent) => {
    uses++;
    if (isDependent) dependentRule ??= 'evolve';
  });
  const watched = deriveEngine(game, { ...rules, decide, state });

  function play(before: State, checked: CheckedCommand, odometer: Odometer): Transition<State, Tagged> {
    latest = { checked, odometer, suspect: 'evolve', isReadByClaim: false, hasTrial: false };
    const earlier = uses;
    const result = watched.reduce(before, checked, odometer.rng);
    // A copy's own `reduce` is given the plain state, so it may have read anything.
    if (isWrapped) uses++;
    if (uses > earlier) addTrial({ before, command: checked.given, events: result.events, after: result.state });
    return result;
  }

  /** Has the latest step, and the claims about it, checked at other turns. */
  function addTrial(own: Played): void {
    if (latest.hasTrial) return;
    latest.hasTrial = true;
    const [step, rolls] = [latest, [...latest.odometer.rolls]];
    const playAt = (turn: number) => orUndefined(() => playAgain({ ...own.before, turn }, step.checked, rolls));
    const kind = `${own.command.type} ${[...new Set(own.events.map(({ type }) => type))]} ${own.after.status}`;
    otherTurns.add(kind, (turns, claims) => {
      const expected = playAt(own.before.turn)?.summary;
      for (const turn of turns) {
        const { other, summary } = playAt(turn) ?? {};
        if (summary !== expected) return step.suspect;
        // A claim that did not read `turn` can still find it in an event.
        if (!other || (!step.isReadByClaim && sameJson(other.events, own.events))) continue;
        const found = claims.find(({ claim }) => orUndefined(() => claim(other)) !== orUndefined(() => claim(own)));
        if (found) return found.name;
      }
      return undefined;
    });
  }

  /** The `summary` is all that a search takes from the step, in a form that does not show the turn. */
  function playAgain(before: State, checked: CheckedCommand, rolls: number[]): { other: Played; summary: string } {
    const diceRolled: string[] = [];
    function dice(this: unknown, sides: number): number {
      return rolls[diceRolled.push(String(weightsOf(this) ?? sides)) - 1] ?? 0;
    }
    const { state: after, events } = reduce(before, checked, () => dice);
    const facts = [after.turn - before.turn, after === before, events[0]?.type === 'refused', diceRolled];
    const other = { before, command: checked.given, events, after };
    return { other, summary: JSON.stringify(facts) + keyOf(after, before) };
  }

  function test(named: NamedClaim, step: Step<Game>): boolean {
    // A start is tested at its own turn, and stands for no other step.
    if (!step.before) return holds(named.claim, step);
    const { before, command, events, after } = step;
    const holdsOf = (first: State, second: (state: State) => State): boolean =>
      holds(named.claim, { before: first, command, events, after: after === before ? first : second(after) });
    const earlier = uses;
    const answer = holdsOf(watch(before), watch);
    if (uses === earlier) return answer;
    latest.isReadByClaim = true;
    addTrial(step);
    // A comparison reads `before.turn` as often as `after.turn`. If nothing changed, both are reads of the same state.
    const balance = countReadsByName((hide) => holdsOf(hide(before), (state) => hide(state, -1)));
    if ((after === before ? balance % 2 : balance) !== 0) dependentClaims.add(named);
    return answer;
  }

  function ask<Result>(name: string, rule: (state: State) => Result, state: State): Result {
    const earlier = uses;
    const result = rule(watch(state));
    if (uses === earlier) return result;
    if (countReadsByName((hide) => rule(hide(state))) > 0) dependentRule ??= name;
    const answerAt = (turn: number) => orUndefined(() => JSON.stringify(rule({ ...state, turn })));
    otherTurns.add(name, (turns) => (new Set([state.turn, ...turns].map(answerAt)).size > 1 ? name : undefined));
    return result;
  }

  function key(state: State, before?: State): string {
    const earlier = uses;
    const name = keyOf(state, before);
    // The key skips `turn`, so this is the turn of an earlier state, which came in an event and is kept in this one.
    if (uses > earlier) dependentRule ??= 'decide';
    return name;
  }

  function judge(claims: readonly NamedClaim[], firstTurn: number, steps: number): Verdict {
    if (uses === 0) return {};
    const dependsOnTurn = dependentRule ?? claims.find((claim) => dependentClaims.has(claim))?.name;
    return dependsOnTurn === undefined ? otherTurns.check(claims, firstTurn, steps) : { dependsOnTurn };
  }

  return { play, test, ask, key, judge, isDependent: () => dependentRule !== undefined };
}

/** Counts the fields of events that hold the turn, which are those that go up by as much as it does. */
function countStamps(state: State, decide: (state: State) => readonly Tagged[]): number {
  const valuesAt = (turn: number): unknown[] => decide({ ...state, turn }).flatMap(Object.values);
  const later = valuesAt(state.turn + 1e6);
  return valuesAt(state.turn).filter((value, i) => typeof value === 'number' && later[i] === value + 1e6).length;
}
