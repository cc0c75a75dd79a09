// Writes a game for two as one sparse matrix. Its rows and columns are the players' sequences: each is an information set
// with one of its moves, and 0 is the empty sequence. Chance is folded into the entries.
import type { Game } from '../../core/game';
import { createList } from '../list';
import type { Meter } from '../meter';
import { type Asides, createAsides } from './asides';
import type { Menu, Situations } from './knowledge';
import type { Branch, Move, Position, Table } from './positions';
import type { Matrix } from './regret';
import { refuse } from './walk';

/** The histories that the player to move cannot tell apart. */
export interface InformationSet {
  readonly menu: Menu;
  /** The places in the menu of the commands that are moves. Their sequences are numbered from `first`. */
  moves: readonly number[];
  first: number;
}

/** One player's information sets, by their last sequence and then by `sightOf` what they have seen since. */
export type Tree = (Situations<InformationSet> | undefined)[];

export interface SequenceForm {
  readonly matrix: Matrix;
  readonly players: readonly { readonly tree: Tree; readonly asides: Asides }[];
}

/** A history, with what the player who waits has done and seen: their last sequence, and the entries since. */
interface History {
  readonly position: Position;
  readonly chance: number;
  readonly sequence: number;
  readonly seen: string;
  readonly entries: number;
}

interface OpenSet extends InformationSet {
  readonly player: number;
  readonly parent: number;
  histories: History[];
}

export const sightOf = (entries: number, seen: string): string => `${entries} ${seen}`;

const [BYTES_PER_SET, BYTES_PER_SEQUENCE, BYTES_PER_HISTORY, BYTES_PER_ENTRY] = [600, 80, 150, 48];
const NONE: never[] = [];

/** A bluff can make others worth trying. If that has not ended after this many builds, it is taken to have no end. */
const MAX_BUILDS = 5;

/** Payoffs are counted from `base`. It returns `undefined` if it is stopped by a limit. */
export function buildSequenceForm(game: Game, table: Table, base: number, meter: Meter): SequenceForm | undefined {
  const asides = [createAsides(), createAsides()] as const;
  let bytes = (): number => 0;
  meter.weigh(() => bytes());
  for (let builds = 0; builds < MAX_BUILDS; builds++) {
    const builder = createBuilder(game, table, base, meter, asides);
    bytes = builder.bytes;
    const form = builder.build();
    const found = form?.players.filter(({ tree, asides }) => asides.findBluffs(() => sightsIn(tree)));
    if (!found?.length) return form;
  }
  const fault = 'a command that changes nothing can be repeated to pass for other moves';
  return refuse(game, `${fault}: hide its events from the opponent, or let it change the state`);
}

function sightsIn(tree: Tree): string[] {
  return tree.flatMap((situations) => Array.from(situations?.keys() ?? [], (sight) => sight.split(' ')[1] as string));
}

function createBuilder(game: Game, table: Table, base: number, meter: Meter, asides: readonly [Asides, Asides]) {
  const { positions, openings, knowledge } = table;
  const players = asides.map((asides) => ({
    asides,
    tree: [undefined] as (Situations<OpenSet> | undefined)[],
    parents: createList(Int32Array),
    firsts: createList(Int32Array, 1),
    sequences: createList(Int32Array),
  }));
  const sideOf = (player: number) => players[player] as (typeof players)[number];
  const worths = createList(Float64Array);
  // A set is expanded only once it has all its histories. Both players notice when the move passes, so that is after
  // every set in which it has passed fewer times.
  let [now, later]: [OpenSet[], OpenSet[]] = [[], []];
  let bytes = 0;

  function arrive(queue: OpenSet[], parent: number, sight: string, history: History): void {
    const { mover: player = 0, menu } = history.position;
    const { tree } = sideOf(player);
    tree[parent] ??= new Map();
    const set = knowledge.place(tree[parent], sight, menu, () => {
      const created = { menu, moves: NONE, first: 0, player, parent, histories: [] };
      queue.push(created);
      bytes += BYTES_PER_SET + BYTES_PER_SEQUENCE * menu.names.length + 2 * sight.length;
      return created;
    });
    set.histories.push(history);
    bytes += BYTES_PER_HISTORY;
  }

  /** Takes a history along a branch, by the sequence `own` of the player who moves. */
  function extend(from: Omit<History, 'position'>, player: number, own: number, branch: Branch): void {
    const position = positions[branch.to] as Position;
    const chance = from.chance * branch.chance;
    const seenByMover = branch.seen[player] as string;
    const seen = from.seen + branch.seen[1 - player];
    if (position.mover === player) {
      // The player who waits notices the opening, and any entry of which they see something.
      const entries = from.entries + Number(from.entries === 0 || seen !== from.seen);
      arrive(now, own, sightOf(1, seenByMover), { position, chance, sequence: from.sequence, seen, entries });
    } else if (position.mover !== undefined) {
      const history = { position, chance, sequence: own, seen: seenByMover, entries: 1 };
      arrive(later, from.sequence, sightOf(from.entries + 1, seen), history);
    } else if (position.payoff !== base) {
      sideOf(player).sequences.push(own);
      sideOf(1 - player).sequences.push(from.sequence);
      worths.push(chance * (position.payoff - base));
      bytes += BYTES_PER_ENTRY;
    }
  }

  /** Returns the places of the commands that change something, show the player something, or may mislead the other. */
  function movesOf({ player, menu, histories }: OpenSet): number[] {
    const { asides } = sideOf(1 - player);
    const shownTo = (viewer: number, index: number): string[] =>
      histories.map(({ position }) => position.moves[index]?.branches[0]?.seen[viewer] as string);
    const all = [...menu.names.keys()];
    const still = all.filter((index) => !histories.some(({ position }) => position.moves[index]?.isChange));
    const telling = still.filter((index) => new Set(shownTo(player, index)).size > 1);
    for (const index of still) {
      const shown = shownTo(1 - player, index);
      // A command adds nothing to one that looks just the same.
      if (telling.some((other) => shownTo(1 - player, other).every((text, i) => text === shown[i]))) continue;
      if (histories.some(({ seen }, i) => asides.isBluff(seen, shown[i] as string))) telling.push(index);
      else for (const [i, { seen }] of histories.entries()) asides.skip(seen, shown[i] as string);
    }
    return all.filter((index) => !still.includes(index) || telling.includes(index));
  }

  /** Returns whether the search can go on. */
  function expand(set: OpenSet): boolean {
    const { player, histories } = set;
    const { tree, parents, firsts } = sideOf(player);
    set.moves = movesOf(set);
    set.first = tree.length;
    set.histories = NONE;
    if (set.moves.length === 0) refuse(game, `play cannot go on once no command of player ${player} changes anything`);
    for (const index of set.moves) {
      const own = tree.push(undefined) - 1;
      for (const history of histories) {
        for (const branch of (history.position.moves[index] as Move).branches) {
          if (!meter.countStep()) return false;
          extend(history, player, own, branch);
        }
      }
    }
    parents.push(set.parent);
    firsts.push(tree.length);
    bytes -= BYTES_PER_HISTORY * histories.length;
    return true;
  }

  function build(): SequenceForm | undefined {
    for (const branch of openings.branches) extend({ chance: 1, sequence: 0, seen: '', entries: 0 }, 0, 0, branch);
    while (now.length + later.length > 0) {
      for (const set of now) if (!expand(set)) return undefined;
      [now, later] = [later, []];
    }
    const sides = players.map(({ parents, firsts, sequences }) => ({
      parents: parents.all(),
      firsts: firsts.all(),
      sequences: sequences.all(),
    }));
    return { matrix: { sides, worths: worths.all() }, players };
  }

  return { build, bytes: () => bytes };
}
