// A lone player's belief is a weight for each position that they cannot rule out. It is all that matters of the past, so
// the beliefs form a game that hides nothing, which the ordinary solver takes. The weights are whole numbers in their
// lowest terms, because rounded ones would merge beliefs wrongly, or never.
import type { Game } from '../../core/game';
import { createGraph } from '../graph';
import { createList } from '../list';
import type { Meter } from '../meter';
import { createNumbering } from '../numbering';
import { gcd, lcm, ratio } from './fractions';
import { type Menu, notReached, type Situations } from './knowledge';
import { createModelBuilder } from './model';
import type { Move, Position, Table } from './positions';
import type { Seat, Solved } from './seats';
import { solveModel } from './solve-model';
import type { WalkSettings } from './walk';

/** The numbers of the positions, in order, and their weights. */
type Belief = { readonly members: readonly number[]; readonly weights: readonly bigint[] };
type Situation = { readonly menu: Menu; readonly weights: Map<number, bigint> };

/** Where a move leads from a belief. All its weights add up to `total`. */
interface Sequel {
  readonly situations: Situations<Situation>;
  readonly total: bigint;
}

const [FIRST_TEST, LAPS] = [1000, 32];

/** Returns `undefined` if it is stopped by a limit. */
export function solveBeliefs(game: Game, settings: WalkSettings, table: Table, meter: Meter): Solved | undefined {
  const { positions, knowledge } = table;
  const { numberOf, bytes } = createNumbering();
  const keyOf = ({ members, weights }: Belief): number => numberOf([members, weights.map(compact)]);
  const graph = createGraph(keyOf, meter);
  const builder = createModelBuilder(graph, meter);
  const positionOf = (id: number | undefined): Position => positions[id as number] as Position;
  const firstToPay = new Map<number, number>();
  /** For each belief that has been expanded, a name for its positions. */
  const supports = createList(Int32Array);
  let nextTest = FIRST_TEST;
  meter.weigh(() => bytes() + supports.bytes());

  /** Plays a move in each of some positions, and sorts the outcomes by what the player sees. */
  function follow(moves: readonly Move[], weights: readonly bigint[]): Sequel {
    const common = moves.reduce((multiple, { total }) => lcm(multiple, total), 1n);
    const situations: Situations<Situation> = new Map();
    for (const [i, { branches, total }] of moves.entries()) {
      const scale = (weights[i] as bigint) * (common / total);
      for (const { to, ways, seen } of branches) {
        const { mover, payoff, menu } = positionOf(to);
        // The end of play is seen, and after it only the payoff matters.
        if (mover === undefined && !firstToPay.has(payoff)) firstToPay.set(payoff, to);
        const member = mover === undefined ? (firstToPay.get(payoff) as number) : to;
        const sight = mover === undefined ? `over ${member}` : seen[0];
        const situation = knowledge.place(situations, sight, menu, () => ({ menu, weights: new Map() }));
        situation.weights.set(member, (situation.weights.get(member) ?? 0n) + scale * ways);
      }
    }
    return { situations, total: common * sum(weights) };
  }

  /** Returns where a command leads, or `undefined` if it neither changes nor shows anything, and so is no move. */
  function sequelOf({ members, weights }: Belief, index: number): Sequel | undefined {
    const moves = members.map((id) => positionOf(id).moves[index] as Move);
    const shown = moves[0]?.branches[0]?.seen[0];
    const isMove = moves.some(({ isChange, branches }) => isChange || branches[0]?.seen[0] !== shown);
    return isMove ? follow(moves, weights) : undefined;
  }

  // This function and the next return whether the search can go on.
  function addLinks({ situations, total }: Sequel): boolean {
    for (const situation of [...situations.values()].flat()) {
      const target = graph.findOrAdd(beliefOf(situation));
      if (target === undefined) return false;
      builder.link(target, ratio(sum(situation.weights.values()), total));
    }
    return true;
  }

  /** Follows moves that lead to each of these sets of positions in turn. The weights do not affect which moves do. */
  function lap(from: Belief, path: readonly number[]): Belief {
    return path.reduce((belief, support) => {
      const sequels = [...positionOf(belief.members[0]).moves.keys()].flatMap((index) => sequelOf(belief, index) ?? []);
      const next = sequels.flatMap(({ situations }) => [...situations.values()].flat().map(beliefOf));
      return next.find(({ members }) => numberOf(members) === support) as Belief;
    }, from);
  }

  /** If play has come back to the same positions, it goes round again and again, to see if the weights keep growing. */
  function growsForEver(belief: Belief, id: number): boolean {
    const path = graph.pathTo(id).map(supports.at);
    const earlier = path.slice(0, -1).lastIndexOf(supports.at(id));
    if (earlier < 0) return false;
    const goRound = (from: Belief): Belief => {
      let last = from;
      for (let i = 0; i < LAPS; i++) last = lap(last, path.slice(earlier + 1));
      return last;
    };
    const settled = goRound(belief);
    return sum(goRound(settled).weights) > sum(settled.weights) << BigInt(LAPS / 4);
  }

  function expand(belief: Belief, id: number): boolean {
    supports.push(numberOf(belief.members));
    // Few beliefs are tested, so that a game with an end of them pays little.
    if (id >= nextTest && settings.maxSteps === undefined) {
      nextTest *= 1.25;
      if (growsForEver(belief, id)) return meter.stop('beliefs');
    }
    const { mover, payoff, moves } = positionOf(belief.members[0]);
    for (const index of moves.keys()) {
      if (!belief.members.every(meter.countStep)) return false;
      const sequel = sequelOf(belief, index);
      if (sequel && !addLinks(sequel)) return false;
      builder.endMove();
    }
    builder.endState(mover, payoff);
    return true;
  }

  const openings = follow([table.openings], [1n]);
  if (!addLinks(openings)) return undefined;
  builder.endOpenings();
  if (!graph.expandAll(expand)) return undefined;
  // Each chance is rounded three times, which is less than two rolls allow for.
  const { estimate, model, moveAt } = solveModel(game, settings, builder.finish({ players: 1, maxRolls: 2 }), meter);

  function seat(): Seat {
    let sequel = openings;
    let belief: Belief;
    const menu = (): Menu => positionOf(belief.members[0]).menu;
    return {
      arrive(events, _entries, legal) {
        belief = beliefOf(knowledge.recognise(sequel.situations.get(knowledge.seenBy(0, events)), legal));
      },
      choices() {
        const id = graph.idOf(belief) ?? notReached(game);
        const moves = menu().commands.filter((_, index) => sequelOf(belief, index));
        const command = moves[(moveAt(id) as number) - (model.firstMoves[id] as number)] ?? menu().commands[0];
        return [{ command: command ?? notReached(game), probability: 1 }];
      },
      play(command) {
        const next = sequelOf(belief, knowledge.indexIn(menu(), command));
        sequel = next ?? sequel;
        return next !== undefined;
      },
    };
  }
  return { estimate, seat };
}

function beliefOf({ weights }: Situation): Belief {
  const members = [...weights.keys()].sort((a, b) => a - b);
  const divisor = [...weights.values()].reduce(gcd);
  return { members, weights: members.map((id) => (weights.get(id) as bigint) / divisor) };
}

function sum(weights: Iterable<bigint>): bigint {
  let total = 0n;
  for (const weight of weights) total += weight;
  return total;
}

/** Returns a weight in the form that takes least room in a key. */
function compact(weight: bigint): number | string {
  return weight < 2n ** 29n ? Number(weight) : weight.toString(32);
}
