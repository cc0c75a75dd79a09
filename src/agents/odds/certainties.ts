// Finds what is certain by deduction. Rounding the odds would not do, because a tiny chance can be a real one.
import { type Estimate, type Kind, MAX_CONTESTED } from './belief-propagation';
import type { Clues, Traces } from './clues';
import { hazardsOf } from './hazard-model';
import { type Odds, oddsOf } from './odds';
import { at, filled, sum } from './vectors';
import { lairOf } from './wumpus-model';

/** The odds, with exactly 0 for what no deal allows, exactly 1 for what every deal requires, and neither elsewhere. */
export function oddsWithCertainties(clues: Clues): Odds {
  const kinds = [hazardsOf(clues.pits), batsOf(clues.bats), lairOf(clues)];
  const allowed = kinds.map(() => filled(clues.pits.since.length, 1));
  const cases = clues.dealt ? possibleCases(kinds, allowed) : [];
  // If no deal fits, the cave came from a `layout` or was shown by `map`, and its dangers may share rooms.
  if (cases.length === 0) return oddsOf({ ...clues, dealt: false });

  const { pit, bat, wumpus, approximate } = oddsOf(clues);
  const correct = (chances: readonly number[], kind: number): number[] =>
    chances.map((chance, room) => {
      const isAlways = (value: number): boolean => cases.every((one) => one[kind]?.now[room] === value);
      return isAlways(0) ? 0 : isAlways(1) ? 1 : Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
    });
  return { pit: correct(pit, 0), bat: correct(bat, 1), wumpus: correct(wumpus, 2), approximate };
}

/**
 * Lists cases that together cover every deal that fits the clues. A case has an estimate for each kind of danger.
 * `allowed[kind][room]` is 1 if that kind may have been dealt to that room, and 0 if not.
 */
function possibleCases(kinds: readonly Kind[], allowed: readonly number[][]): Estimate[][] {
  const estimates = kinds.map((kind, i) => kind.estimate(allowed[i] as number[]));
  if (estimates.some(({ now, dealt }) => Number.isNaN(sum(now) + sum(dealt)))) return [];
  const claimants = (room: number): number[] => estimates.flatMap(({ dealt }, i) => (at(dealt, room) > 0 ? i : []));
  const owner = (room: number): number => estimates.findIndex(({ dealt }) => dealt[room] === 1);
  const reserve = (owners: ReadonlyMap<number, number>): Estimate[][] =>
    possibleCases(
      kinds,
      allowed.map((rooms, i) => rooms.map((value, room) => ((owners.get(room) ?? i) === i ? value : 0))),
    );

  const suspects = new Set(kinds.flatMap(({ suspects }) => [...suspects]));
  const contested = [...suspects].filter((room) => claimants(room).length > 1);
  const owned = contested.filter((room) => owner(room) >= 0);
  if (owned.length > 0) return reserve(new Map(owned.map((room) => [room, owner(room)])));
  const [room] = contested;
  if (room === undefined || contested.length > MAX_CONTESTED) return [estimates];
  return claimants(room).flatMap((kind) => reserve(new Map([[room, kind]])));
}

/** A bat that has flown may roost with anything, so only the bats that have not yet moved take part in the deduction. */
function batsOf(bats: Traces): Kind {
  if (bats.wave === 0) return hazardsOf(bats);
  const { now } = hazardsOf(bats).estimate(filled(bats.since.length, 1));
  const signs = new Map([...bats.signs].filter(([, { wave }]) => wave === 0));
  const unmoved = hazardsOf({ ...bats, wave: 0, signs }, false);
  const estimate = (allowed: readonly number[]): Estimate => {
    const dealt = unmoved.estimate(allowed).now;
    return { dealt, now: now.map((chance, room) => (dealt[room] === 1 ? 1 : chance)) };
  };
  return { ...unmoved, estimate };
}
