// Information-set Monte Carlo tree search. A node stands for all that a player has done and seen since the search began.
// Each player has a tree, so that nobody answers a move that they did not see.
import type { CheckedCommand } from '../../core/commands';
import type { Dice } from '../../core/dice';
import { engineOf } from '../../core/engine';
import type { AnyGameState, Game, Tagged } from '../../core/game';
import { hidesEvents, payoffOf, playerCount, toMove } from '../../core/players';
import { movesOf, playOut } from './playout';

/** The counts are those of the move that leads to a node, if one does. */
interface Node {
  readonly move: CheckedCommand | undefined;
  /** The state after the move, if neither dice nor secrets can change it. */
  state: AnyGameState | undefined;
  /** The moves from here, when they were last listed. */
  moves: Node[] | undefined;
  /** The nodes that follow, by the events that were seen, or in a game with secrets also by the move. */
  children: Map<unknown, Node> | undefined;
  /** How often the move could have been chosen, and how often it was. */
  offers: number;
  visits: number;
  /** The visits of the present batch, whose results are not yet counted. */
  pending: number;
  /** The sums, over all visits, of the mover's payoff and of the number of commands that were played. */
  payoffs: number;
  lengths: number;
}

/** The weight of exploration, for payoffs that are scaled to run from 0 to 1. */
const EXPLORATION = 0.8;
/** The weight of a game's length. It only breaks ties, so that a gain is taken soon, and anything else is put off. */
const HASTE = 1e-7;
/** This share of the iterations is spread evenly over the first moves, so that bad luck early on cannot bury one. */
const EVEN_SHARE = 0.2;

/** One game that was played ahead: the moves that it took in the trees, its last state and its number of commands. */
interface Result {
  readonly path: readonly { readonly node: Node; readonly player: number }[];
  readonly end: AnyGameState;
  readonly length: number;
}

interface Limits {
  readonly iterations: number;
  readonly maxTurns: number;
  /** How many games to play from each sample. It is 1 or more, and need not be whole. */
  readonly batch: number;
  readonly until: (() => boolean) | undefined;
}

/** Plays games ahead from states that `sample` gives, and returns the move that did best. */
export function searchTree(
  game: Game,
  sample: () => AnyGameState,
  dice: Dice,
  { iterations, maxTurns, batch, until }: Limits,
): { readonly command: Tagged; readonly estimate: number } {
  const engine = engineOf<Game>(game);
  const isHidden = hidesEvents(game);
  const first = sample();
  const searcher = toMove(game, first) as number;
  // With nothing hidden, all players know the same, and share one tree.
  const treeOf = (player: number): number => (isHidden ? player : 0);
  const roots = Array.from({ length: isHidden ? playerCount(game, first) : 1 }, () => createNode());
  const root = roots[treeOf(searcher)] as Node;
  // The range of each player's payoffs so far.
  const [lowest, highest]: [number[], number[]] = [[], []];

  /** What is hidden may change which moves there are, so they are then listed at each visit. */
  function movesAt(node: Node, state: AnyGameState): Node[] {
    if (node.moves && !isHidden) return node.moves;
    let moves = movesOf(game, state);
    if (node === root) {
      // A command that changes nothing is as good as the best move, and might be chosen again and again.
      const active = moves.filter((move) => engine.state.next(state, engine.decide(state, move, dice)) !== state);
      if (active.length > 0) moves = active;
    }
    const keyOf = (move: CheckedCommand): unknown => (game.rules.candidates ? JSON.stringify(move.given) : move);
    node.moves = moves.map((move) => (isHidden ? childOf(node, keyOf(move), move) : createNode(move)));
    return node.moves;
  }

  function worth({ visits, payoffs, lengths }: Node, player: number): number {
    const low = lowest[player] as number;
    const range = (highest[player] as number) - low;
    return (range > 0 ? (payoffs / visits - low) / range : 0) + ((payoffs > 0 ? -HASTE : HASTE) * lengths) / visits;
  }

  /** Picks a move that has had no more than its `share` of visits, or else the one with the highest upper bound. */
  function select(moves: readonly Node[], player: number, share: number): Node {
    const isDue = ({ visits, pending, offers }: Node): boolean =>
      visits === 0 || visits + pending <= (share * offers) / moves.length;
    let best = moves[0] as Node;
    let [bestBound, due] = [-Infinity, 0];
    for (const node of moves) {
      node.offers++;
      if (isDue(node)) due++;
      if (due > 0) continue;
      // Without some noise, two players' trees fall into step, as if each could see the other's hidden move.
      const weight = isHidden ? (EXPLORATION * (50 + dice(101))) / 100 : EXPLORATION;
      const bound = worth(node, player) + weight * Math.sqrt(Math.log(node.offers) / (node.visits + node.pending));
      if (bound > bestBound) [best, bestBound] = [node, bound];
    }
    return due > 0 ? (moves.filter(isDue)[dice(due)] as Node) : best;
  }

  /** Plays a node's move, and steps each tree in `at` on to what its player then knows. */
  function play(node: Node, before: AnyGameState, at: Node[]): AnyGameState {
    let isCertain = !isHidden;
    const events = engine.decide(before, node.move as CheckedCommand, (sides) => {
      isCertain = false;
      return dice(sides);
    });
    const state = engine.state.next(before, events);
    if (isCertain) node.state = state;
    for (const [player, known] of isCertain ? [] : at.entries()) {
      const seen = events.filter((event) => engine.sees(event, player));
      if (seen.length > 0) at[player] = childOf(known, JSON.stringify(seen));
    }
    return state;
  }

  /** Goes down the trees to a new move, and plays on at random. */
  function iterate(start: AnyGameState): Result {
    const lastTurn = start.turn + maxTurns;
    const at = [...roots];
    const path: { node: Node; player: number }[] = [];
    let state = start;
    while (state.status === 'playing' && state.turn < lastTurn && path.at(-1)?.node.visits !== 0) {
      const player = toMove(game, state) as number;
      const node = select(movesAt(at[treeOf(player)] as Node, state), player, path.length === 0 ? EVEN_SHARE : 0);
      path.push({ node, player });
      node.pending++;
      at[treeOf(player)] = node;
      state = node.state ?? play(node, state, at);
    }
    const [end, length] = playOut(game, state, lastTurn, dice);
    return { path, end, length: path.length + length };
  }

  function count({ path, end, length }: Result): void {
    for (const { node, player } of path) {
      const payoff = payoffOf(game, end, player);
      lowest[player] = Math.min(lowest[player] ?? payoff, payoff);
      highest[player] = Math.max(highest[player] ?? payoff, payoff);
      node.visits++;
      node.pending--;
      node.payoffs += payoff;
      node.lengths += length;
    }
  }

  // A batch is counted only when it ends. Otherwise the trees would learn the secrets of its one sample, and count on them.
  for (let played = 0, batches = 1, isOver = false; !isOver; batches++) {
    const start = batches === 1 ? first : sample();
    const results: Result[] = [];
    do {
      results.push(iterate(start));
      isOver = ++played === iterations || !!until?.();
    } while (!isOver && played < batches * batch);
    results.forEach(count);
  }
  const tried = [...(root.children?.values() ?? (root.moves as Node[]))].filter(({ visits }) => visits > 0);
  const [best] = tried.sort((a, b) => b.visits - a.visits || worth(b, searcher) - worth(a, searcher)) as [Node];
  return { command: (best.move as CheckedCommand).given, estimate: best.payoffs / best.visits };
}

function createNode(move?: CheckedCommand): Node {
  return {
    move,
    state: undefined,
    moves: undefined,
    children: undefined,
    offers: 0,
    visits: 0,
    pending: 0,
    payoffs: 0,
    lengths: 0,
  };
}

function childOf(parent: Node, key: unknown, move?: CheckedCommand): Node {
  parent.children ??= new Map();
  const child = parent.children.get(key) ?? createNode(move);
  parent.children.set(key, child);
  return child;
}
