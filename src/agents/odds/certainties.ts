// Finds what is certain by deduction. Rounding the odds would not do, because a tiny chance can be a real one.
import { type Estimate, MAX_CONTESTED, type Model } from './belief-propagation';
import type { Clues, HazardClues } from './clues';
import { hazardModel } from './hazard-model';
import { NEGLIGIBLE, type Odds, oddsOf } from './odds';
import { at, filled, sum } from './vectors';
import { wumpusModel } from './wumpus-model';

/** The odds, with exactly 0 for what no deal allows, exactly 1 for what every deal requires, and neither elsewhere. */
export function oddsWithCertainties(clues: Clues): Odds {
  const odds = oddsOf(clues);
  const { pit, bat, wumpus, approximate } = odds;
  // The deduction doubles the cost, and most positions have nothing for it to settle.
  if (![pit, bat, wumpus].some((chances) => chances.some(isNearlyCertain))) return odds;

  const models = [hazardModel(clues.pits), batModel(clues.bats), wumpusModel(clues)];
  const allowed = models.map(() => filled(clues.pits.earliest.length, 1));
  const cases = clues.dealt ? possibleCases(models, allowed) : [];
  // If no deal fits, the cave came from a `layout` or was shown by `map`, and its dangers may share rooms.
  if (cases.length === 0) return oddsOf({ ...clues, dealt: false });

  const correct = (chances: readonly number[], model: number): number[] =>
    chances.map((chance, room) => {
      const isAlways = (value: number): boolean => cases.every((one) => one[model]?.now[room] === value);
      return isAlways(0) ? 0 : isAlways(1) ? 1 : Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
    });
  return { pit: correct(pit, 0), bat: correct(bat, 1), wumpus: correct(wumpus, 2), approximate };
}

function isNearlyCertain(chance: number): boolean {
  return chance !== 0 && chance !== 1 && (chance < NEGLIGIBLE || chance > 1 - NEGLIGIBLE);
}

/**
 * Lists cases that together cover every deal that fits the clues. A case has an estimate for each kind of danger.
 * `allowed[model][room]` is 1 if that danger may have been dealt to that room, and 0 if not.
 */
function possibleCases(models: readonly Model[], allowed: readonly number[][]): Estimate[][] {
  const estimates = models.map((model, i) => model.estimate(allowed[i] as number[]));
  if (estimates.some(({ now, dealt }) => Number.isNaN(sum(now) + sum(dealt)))) return [];
  const candidates = (room: number): number[] => estimates.flatMap(({ dealt }, i) => (at(dealt, room) > 0 ? i : []));
  const owner = (room: number): number => estimates.findIndex(({ dealt }) => dealt[room] === 1);
  const reserve = (owners: ReadonlyMap<number, number>): Estimate[][] =>
    possibleCases(
      models,
      allowed.map((rooms, i) => rooms.map((value, room) => ((owners.get(room) ?? i) === i ? value : 0))),
    );

  const suspects = new Set(models.flatMap(({ suspects }) => [...suspects]));
  const contested = [...suspects].filter((room) => candidates(room).length > 1);
  const owned = contested.filter((room) => owner(room) >= 0);
  if (owned.length > 0) return reserve(new Map(owned.map((room) => [room, owner(room)])));
  const [room] = contested;
  if (room === undefined || contested.length > MAX_CONTESTED) return [estimates];
  return candidates(room).flatMap((model) => reserve(new Map([[room, model]])));
}

/** A bat that has flown may roost with anything, so only the bats that have not yet moved take part in the deduction. */
function batModel(bats: HazardClues): Model {
  if (bats.generation === 0) return hazardModel(bats);
  const { now } = hazardModel(bats).estimate(filled(bats.earliest.length, 1));
  const warnings = new Map([...bats.warnings].filter(([, { generation }]) => generation === 0));
  const unmoved = hazardModel({ ...bats, generation: 0, warnings }, false);
  const estimate = (allowed: readonly number[]): Estimate => {
    const dealt = unmoved.estimate(allowed).now;
    return { dealt, now: now.map((chance, room) => (dealt[room] === 1 ? 1 : chance)) };
  };
  return { ...unmoved, estimate };
}
