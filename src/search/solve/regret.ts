// Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), with its exponents 1.5, 0 and 2, and with
// the players updated in turn. Each update is one pass over the matrix and two over the player's sequences.

/** One player's information sets, each after the one that leads to it. */
export interface Side {
  /** The sequence that leads to each set. */
  readonly parents: Int32Array;
  /** The sequences of set `i` are those from `firsts[i]` up to `firsts[i + 1] - 1`. */
  readonly firsts: Int32Array;
  /** This player's sequence in each entry of the matrix. */
  readonly sequences: Int32Array;
}

export interface Matrix {
  readonly sides: readonly Side[];
  /** Each entry is player 0's payoff at one end of play, times the chance of the rolls that lead there. */
  readonly worths: Float64Array;
}

export interface Equilibrium {
  /** What each player's strategy is sure to get, as a payoff of player 0. */
  readonly bounds: readonly [lower: number, upper: number];
  /** For each player and each sequence, the chance of its last move. */
  readonly strategies: readonly Float64Array[];
}

/** The matrix from one player's side. The entries of sequence `i` are those from `starts[i]` up to `starts[i + 1] - 1`. */
interface Rows {
  readonly starts: Int32Array;
  /** The opponent's sequence in each entry, and what the entry is worth to this player. */
  readonly columns: Int32Array;
  readonly worths: Float64Array;
}

interface Player extends Side {
  readonly rows: Rows;
  readonly regrets: Float64Array;
  /** The chance of each sequence's last move, and that of the whole sequence. */
  readonly strategy: Float64Array;
  readonly plan: Float64Array;
  /** The weighted sum of the plans so far. */
  readonly plans: Float64Array;
  readonly gains: Float64Array;
}

/** Yields better and better strategies without end, each with the number of iterations so far. */
export function* minimiseRegret(matrix: Matrix): Generator<Equilibrium & { iterations: number }, never> {
  const [first, second] = [createPlayer(matrix, 0), createPlayer(matrix, 1)];
  let nextCheck = 1;
  for (let iterations = 1; ; iterations++) {
    findGains(first, second.plan);
    update(first, iterations);
    findGains(second, first.plan);
    update(second, iterations);
    if (iterations < nextCheck) continue;
    // A check costs about as much as an iteration. This keeps both their cost and the overshoot to a few in a hundred.
    nextCheck = iterations + Math.ceil(Math.sqrt(iterations));
    const strategies = [averageOf(first), averageOf(second)] as const;
    const lower = -bestResponse(second, first, strategies[0]);
    const upper = bestResponse(first, second, strategies[1]);
    yield { bounds: [lower, upper], strategies, iterations };
  }
}

function createPlayer(matrix: Matrix, index: number): Player {
  const { parents, firsts, sequences } = matrix.sides[index] as Side;
  const count = firsts[parents.length] as number;
  const zeros = (): Float64Array => new Float64Array(count);
  const [regrets, strategy, plan, plans, gains] = [zeros(), zeros(), zeros(), zeros(), zeros()];
  const player = {
    parents,
    firsts,
    sequences,
    rows: rowsOf(matrix, index, count),
    regrets,
    strategy,
    plan,
    plans,
    gains,
  };
  update(player, 0);
  return player;
}

/** Sorts the entries by one player's sequences, of which there are `count`. */
function rowsOf({ sides, worths }: Matrix, index: number, count: number): Rows {
  const [own, theirs] = [(sides[index] as Side).sequences, (sides[1 - index] as Side).sequences];
  const rows = { starts: new Int32Array(count + 1), columns: own.slice(), worths: worths.slice() };
  const { starts } = rows;
  for (const sequence of own) starts[sequence] = (starts[sequence] as number) + 1;
  for (let i = 1; i <= count; i++) starts[i] = (starts[i] as number) + (starts[i - 1] as number);
  // Each start is now the end of its row, and comes down as the row is filled.
  for (let i = own.length - 1; i >= 0; i--) {
    const place = --(starts[own[i] as number] as number);
    rows.columns[place] = theirs[i] as number;
    rows.worths[place] = (1 - 2 * index) * (worths[i] as number);
  }
  return rows;
}

/** Finds what each sequence gains at once, by ending play, against the opponent's plan. */
function findGains({ rows: { starts, columns, worths }, gains }: Player, plan: Float64Array): void {
  for (let sequence = 0, i = 0; sequence < gains.length; sequence++) {
    const end = starts[sequence + 1] as number;
    let gain = 0;
    for (; i < end; i++) gain += (worths[i] as number) * (plan[columns[i] as number] as number);
    gains[sequence] = gain;
  }
}

/** Adds to the regrets from the last set back, and plays each move in proportion to its positive regret. */
function update(player: Player, iteration: number): void {
  const { parents, firsts, regrets, strategy, plan, plans, gains } = player;
  const discount = 1 - 1 / (iteration ** 1.5 + 1);
  for (let set = parents.length - 1; set >= 0; set--) {
    const first = firsts[set] as number;
    const end = firsts[set + 1] as number;
    let value = 0;
    for (let i = first; i < end; i++) value += (strategy[i] as number) * (gains[i] as number);
    let sum = 0;
    for (let i = first; i < end; i++) {
      const regret = (regrets[i] as number) + (gains[i] as number) - value;
      // A regret that halved for ever would become a subnormal number, with which arithmetic is slow.
      regrets[i] = regret > 0 ? regret * discount : regret < -1e-200 ? regret / 2 : 0;
      if (regret > 0) sum += regrets[i] as number;
    }
    for (let i = first; i < end; i++) {
      const regret = regrets[i] as number;
      strategy[i] = sum === 0 ? 1 / (end - first) : regret > 0 ? regret / sum : 0;
    }
    const parent = parents[set] as number;
    gains[parent] = (gains[parent] as number) + value;
  }
  findPlan(player, strategy, plan);
  const weight = iteration * iteration;
  for (let i = 0; i < plan.length; i++) plans[i] = (plans[i] as number) + weight * (plan[i] as number);
}

function findPlan({ parents, firsts }: Side, strategy: Float64Array, plan: Float64Array): Float64Array {
  plan[0] = 1;
  for (let set = 0; set < parents.length; set++) {
    const reach = plan[parents[set] as number] as number;
    const end = firsts[set + 1] as number;
    for (let i = firsts[set] as number; i < end; i++) plan[i] = reach * (strategy[i] as number);
  }
  return plan;
}

/** Returns the strategy of the mean plan. In a set to which that never leads, it is the latest strategy. */
function averageOf({ parents, firsts, strategy, plans }: Player): Float64Array {
  const average = strategy.slice();
  for (let set = 0; set < parents.length; set++) {
    const first = firsts[set] as number;
    const end = firsts[set + 1] as number;
    let sum = 0;
    for (let i = first; i < end; i++) sum += plans[i] as number;
    if (sum > 0) for (let i = first; i < end; i++) average[i] = (plans[i] as number) / sum;
  }
  return average;
}

/** Returns the most that a player can gain against a strategy. */
function bestResponse(player: Player, opponent: Side, strategy: Float64Array): number {
  const { parents, firsts, gains } = player;
  findGains(player, findPlan(opponent, strategy, new Float64Array(strategy.length)));
  for (let set = parents.length - 1; set >= 0; set--) {
    let best = -Infinity;
    for (let i = firsts[set] as number; i < (firsts[set + 1] as number); i++) best = Math.max(best, gains[i] as number);
    const parent = parents[set] as number;
    gains[parent] = (gains[parent] as number) + best;
  }
  return gains[0] as number;
}
