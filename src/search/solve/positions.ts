// The moves of every state, worked out once, with what each player sees of each outcome. A state occurs in many beliefs
// and many histories, so those are built from this table and not from the rules.
import type { Game, Tagged } from '../../core/game';
import type { Odometer } from '../outcomes';
import type { Pass } from '../search';
import { lcm, ratio } from './fractions';
import { type Answer, createKnowledge, type Knowledge, type Menu } from './knowledge';
import { type Walked, type WalkSettings, walk } from './walk';

/** The outcomes of a move that lead to the same position and look the same. */
export interface Branch {
  /** The number of that position. */
  readonly to: number;
  /** Its chance is exactly `ways / total`, with the total of its move. */
  ways: bigint;
  chance: number;
  /** What each player sees. */
  readonly seen: readonly [string, string];
}

export interface Move {
  readonly branches: readonly Branch[];
  readonly total: bigint;
  /** If it changes nothing, it has one branch, which leads back. */
  readonly isChange: boolean;
}

export interface Position {
  /** It is `undefined` if play is over. */
  readonly mover: number | undefined;
  readonly payoff: number;
  readonly menu: Menu;
  /** A move for each command of the menu. */
  readonly moves: readonly Move[];
}

export interface Table extends Walked {
  readonly positions: readonly Position[];
  readonly openings: Move;
  readonly knowledge: Knowledge;
}

const [BYTES_PER_POSITION, BYTES_PER_MOVE, BYTES_PER_BRANCH] = [120, 150, 130];
const UNSEEN = ['', ''] as const;

export function tabulate(game: Game, settings: WalkSettings, pass: Pass, onOpenings: (all: Move) => void): Table {
  const knowledge = createKnowledge(game);
  const { nameOf, seenBy } = knowledge;
  const positions: Position[] = [];
  const sights = new Map<string, Branch['seen']>();
  // These hold the move and the state that are being played.
  const branches = new Map<string, Branch>();
  let [total, isChange] = [1n, true];
  let [answers, moves] = [new Map<number, Answer>(), [] as Move[]];
  let openings: Move = { branches: [], total, isChange };
  let bytes = 0;
  pass.meter.weigh(() => bytes + knowledge.bytes());

  function outcome(to: number, odometer: Odometer, events: readonly Tagged[] | undefined, changes: boolean): void {
    if (changes && openings.branches.length > 0) pass.graph.link(to);
    const [ways, outOf] = odometer.fraction();
    const common = lcm(total, outOf);
    if (common !== total) for (const branch of branches.values()) branch.ways *= common / total;
    [total, isChange] = [common, changes];

    const seen: Branch['seen'] = events ? [seenBy(0, events), game.rules.players ? seenBy(1, events) : ''] : UNSEEN;
    const sight = `${seen[0]} ${seen[1]}`;
    if (!sights.has(sight)) {
      sights.set(sight, seen);
      bytes += BYTES_PER_BRANCH + 40 * sight.length;
    }
    const key = `${to} ${sight}`;
    if (!branches.has(key)) {
      branches.set(key, { to, ways: 0n, chance: 0, seen: sights.get(sight) as Branch['seen'] });
      bytes += BYTES_PER_BRANCH;
    }
    (branches.get(key) as Branch).ways += ways * (total / outOf);
  }

  function takeMove(): Move {
    const move = { branches: [...branches.values()], total, isChange };
    for (const branch of move.branches) branch.chance = ratio(branch.ways, total);
    branches.clear();
    total = 1n;
    bytes += BYTES_PER_MOVE;
    return move;
  }

  const walked = walk(game, settings, pass, {
    outcome,
    endOpenings() {
      openings = takeMove();
      onOpenings(openings);
    },
    endMove({ given, command }) {
      const [name, move] = [nameOf(command), takeMove()];
      // A command that is offered twice is one move.
      if (!answers.has(name)) moves.push(move);
      answers.set(name, { command: given, refusal: 0 });
    },
    refusal: ({ given, command }, event) => answers.set(nameOf(command), { command: given, refusal: nameOf(event) }),
    endState(mover, payoff) {
      positions.push({ mover, payoff, menu: knowledge.menuOf(answers), moves: moves.slice() });
      [answers, moves] = [new Map(), []];
      bytes += BYTES_PER_POSITION;
    },
  });
  return { ...walked, positions, openings, knowledge };
}
