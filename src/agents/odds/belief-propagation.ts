// The deal gives each thing a room of its own, so where one kind of danger is likely the others are less so.
import { at, filled, sum } from './vectors';

/** The odds of one kind of danger, by room: that it is there now, and that it was dealt there. */
export interface Estimate {
  readonly now: readonly number[];
  readonly dealt: readonly number[];
}

/** One kind of danger, reckoned on its own clues. */
export interface Kind {
  /** Whether `estimate` counts in full. If not, `tune` improves it. */
  readonly exact: boolean;
  /** The rooms that a draft, a flutter or a smell points to. */
  readonly suspects: ReadonlySet<number>;
  /** `vacancy` weighs each room by how free the other kinds left it. */
  estimate(vacancy: readonly number[]): Estimate;
  tune?(vacancy: readonly number[], estimate: Estimate): void;
}

/** A kind, with the room that it is left and its odds given that. */
interface Standing extends Estimate {
  readonly kind: Kind;
  readonly vacancy: readonly number[];
}

/** Either `kind` was dealt to `room` and its rivals were not, or it was not. */
interface Question {
  readonly room: number;
  readonly kind: Kind;
  readonly rivals: readonly Kind[];
}

interface Case {
  readonly weight: number;
  readonly standings: readonly Standing[];
}

// A `layout` may put two things in a room, so that is held unlikely rather than impossible.
const SHARED = 1e-9;
const SETTLED = 1e-6;
// The work doubles with each contested room.
export const MAX_CONTESTED = 4;

/** The chances of each kind now. Unless `dealt`, they are free to share rooms. */
export function reconcile(
  kinds: readonly Kind[],
  size: number,
  dealt: boolean,
): { readonly chances: (readonly number[])[]; readonly exact: boolean } {
  const exact = kinds.every((kind) => kind.exact);
  const standings = propagate(kinds, size, dealt, exact ? 2 : 4);
  const chances = standings.map(({ now }) => now);
  const contests = dealt ? contestsOf(standings) : new Map<number, Kind[]>();
  // Propagation errs only round a loop, and that takes two contested rooms.
  if (contests.size < 2) return { chances, exact };
  if (contests.size > MAX_CONTESTED) return { chances, exact: false };

  const cases = casesOf(standings, contests);
  const total = sum(cases.map(({ weight }) => weight));
  if (total === 0) return { chances, exact: false };
  const mean = (i: number, room: number): number =>
    sum(cases.map(({ weight, standings }) => weight * at((standings[i] as Standing).now, room))) / total;
  return { chances: chances.map((now, i) => now.map((_, room) => mean(i, room))), exact };
}

/** Belief propagation. A kind's claim to a room is its odds of being dealt there, but for what the others claimed. */
function propagate(kinds: readonly Kind[], size: number, dealt: boolean, rounds: number): Standing[] {
  const claims = kinds.map(() => filled(size, 0));
  const standings: Standing[] = [];
  // The first kind has the last turn too, having had nothing to go on in its first.
  for (let turn = 0; turn <= rounds * kinds.length; turn++) {
    const i = turn % kinds.length;
    const kind = kinds[i] as Kind;
    const others = filled(size, 0);
    for (const claim of dealt ? claims.toSpliced(i, 1) : []) {
      for (let room = 1; room < size; room++) others[room] = at(others, room) + at(claim, room);
    }
    const vacancy = others.map((claimed) => Math.max(1 / (1 + claimed), SHARED));
    const standing = stand(kind, vacancy);
    if (!kind.exact) kind.tune?.(vacancy, standing);
    claims[i] = standing.dealt.map((chance, room) => chance / Math.max(1 - chance, 0) / at(vacancy, room));
    standings[i] = standing;
  }
  return standings;
}

/** The rooms of which two kinds are suspected and still in doubt, with those kinds. */
function contestsOf(standings: readonly Standing[]): Map<number, Kind[]> {
  const claimants = new Map<number, Kind[]>();
  for (const { kind, dealt } of standings) {
    for (const room of kind.suspects) {
      if (at(dealt, room) > SETTLED) claimants.set(room, [...(claimants.get(room) ?? []), kind]);
    }
  }
  return new Map([...claimants].filter(([, kinds]) => kinds.length > 1));
}

/** Every way to share out the contested rooms, with its weight. */
function casesOf(propagated: readonly Standing[], contests: ReadonlyMap<number, readonly Kind[]>): Case[] {
  const standings = propagated.map(({ kind, vacancy }) =>
    stand(
      kind,
      vacancy.map((vacant, room) => (contests.get(room)?.includes(kind) ? 1 : vacant)),
    ),
  );
  let cases: Case[] = [{ weight: 1, standings }];
  for (const [room, kinds] of contests) {
    for (const [i, kind] of kinds.slice(0, -1).entries()) {
      cases = cases.flatMap((before) => split(before, { room, kind, rivals: kinds.slice(i + 1) }));
    }
  }
  return cases;
}

function split({ weight, standings }: Case, { room, kind, rivals }: Question): Case[] {
  return [true, false].flatMap((there) => {
    const isBound = (other: Kind): boolean => other === kind || (there && rivals.includes(other));
    const isThere = (other: Kind): boolean => there && other === kind;
    let chance = 1;
    for (const { kind, dealt } of standings) {
      if (isBound(kind)) chance *= isThere(kind) ? at(dealt, room) : 1 - at(dealt, room);
    }
    if (chance < SETTLED) return [];
    const bind = (standing: Standing): Standing =>
      isBound(standing.kind)
        ? stand(standing.kind, standing.vacancy.with(room, isThere(standing.kind) ? 1 / SHARED : SHARED))
        : standing;
    return { weight: weight * chance, standings: standings.map(bind) };
  });
}

function stand(kind: Kind, vacancy: readonly number[]): Standing {
  const { now, dealt } = kind.estimate(vacancy);
  return { kind, vacancy, now, dealt };
}
