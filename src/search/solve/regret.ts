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

interface Player extends Side {
  /** 1 if the player wants a high payoff, or else -1. */
  readonly sign: number;
  readonly regrets: Float64Array;
  /** The chance of each sequence's last move, and that of the whole sequence. */
  readonly strategy: Float64Array;
  readonly plan: Float64Array;
  /** The weighted sum of the plans so far. */
  readonly plans: Float64Array;
  readonly gains: Float64Array;
}

/** Yields better and better strategies without end, each with the number of iterations so far. */
export function* minimiseRegret({ sides, worths }: Matrix): Generator<Equilibrium & { iterations: number }, never> {
  const [first, second] = sides.map((side, i) => createPlayer(side, 1 - 2 * i)) as [Player, Player];
  let nextCheck = 1;
  for (let iterations = 1; ; iterations++) {
    findGains(first, second, second.plan, worths);
    update(first, iterations);
    findGains(second, first, first.plan, worths);
    update(second, iterations);
    if (iterations < nextCheck) continue;
    // A check costs about as much as an iteration. This keeps both their cost and the overshoot to a few in a hundred.
    nextCheck = iterations + Math.ceil(Math.sqrt(iterations));
    const strategies = [averageOf(first), averageOf(second)] as const;
    const lower = -bestResponse(second, first, strategies[0], worths);
    const upper = bestResponse(first, second, strategies[1], worths);
    yield { bounds: [lower, upper], strategies, iterations };
  }
}

function createPlayer({ parents, firsts, sequences }: Side, sign: number): Player {
  const zeros = (): Float64Array => new Float64Array(firsts[parents.length] as number);
  const [regrets, strategy, plan, plans, gains] = [zeros(), zeros(), zeros(), zeros(), zeros()];
  const player = { parents, firsts, sequences, sign, regrets, strategy, plan, plans, gains };
  update(player, 0);
  return player;
}

/** Finds what each sequence gains at once, by ending play, against the opponent's plan. */
function findGains({ sequences, gains, sign }: Player, opponent: Side, plan: Float64Array, worths: Float64Array): void {
  const theirs = opponent.sequences;
  gains.fill(0);
  for (let i = 0; i < worths.length; i++) {
    const own = sequences[i] as number;
    gains[own] = (gains[own] as number) + sign * (worths[i] as number) * (plan[theirs[i] as number] as number);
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
function bestResponse(player: Player, opponent: Side, strategy: Float64Array, worths: Float64Array): number {
  const { parents, firsts, gains } = player;
  findGains(player, opponent, findPlan(opponent, strategy, new Float64Array(strategy.length)), worths);
  for (let set = parents.length - 1; set >= 0; set--) {
    let best = -Infinity;
    for (let i = firsts[set] as number; i < (firsts[set + 1] as number); i++) best = Math.max(best, gains[i] as number);
    const parent = parents[set] as number;
    gains[parent] = (gains[parent] as number) + best;
  }
  return gains[0] as number;
}
