import { engineOf } from '../../core/engine';
import type { Game } from '../../core/game';
import { hidesEvents } from '../../core/players';
import { search } from '../search';
import { checkSolveGameSettings } from '../settings';
import { solveBeliefs } from './beliefs';
import { type DuelSettings, solveDuel } from './duel';
import { hasTooManyHistories } from './histories';
import { tabulate } from './positions';
import { cannotPlay, playBySeats, playByState } from './seats';
import { solveStates } from './solve';
import { unknownValue } from './solve-model';
import type { GameSolution, SolveGameSettings } from './types';
import { planOf, type WalkSettings } from './walk';

/**
 * Works out the expected `payoff` of player 0 from before the deal, under best play, and how to play so. A player knows
 * what an agent is shown: their own commands, and at each of their moves the events so far, `seq` and `legal`.
 *
 * With nothing hidden, it is the mean of `solve` over the openings. A lone player's secrets are solved as exactly, on
 * the beliefs that they can have. Two players' are solved to within `tolerance`, by counterfactual regret minimisation.
 * @param game - A game for one player, or for two whose payoffs have a constant sum.
 * @param settings - The game's `options`, and the limits of the search.
 * @returns The value with a bound on its error, best play as an `agent` and as `movesAt`, and what it assumed.
 * @throws `GameError` with the code `invalid-options`, `invalid-game` if a state in play has no legal command, or
 * `invalid-argument` if a setting is wrong or the game is not one that it can solve.
 * @example
 * ```ts
 * import { solveGame } from 'wumpus-cauldron';
 * import { wumpus } from 'wumpus-cauldron/wumpus';
 *
 * const { value } = solveGame(wumpus, { options: { width: 3, height: 3, pits: 0, bats: 0, arrows: 1 } });
 * console.log(value?.toFixed(3)); // => 0.875
 * ```
 */
export function solveGame<G extends Game>(game: G, settings: SolveGameSettings<NoInfer<G>> = {}): GameSolution<G> {
  const engine = engineOf<Game>(game);
  checkSolveGameSettings(settings);
  const start: WalkSettings['start'] = (rng) => engine.start(rng, settings.options);
  const method = hidesEvents(game) ? solveWithSecrets : solveInTheOpen;
  return method(game, { ...settings, start, firstTurn: 0 }) as unknown as GameSolution<G>;
}

/** Solves a game as if every player saw the whole state. */
export function solveInTheOpen(game: Game, settings: WalkSettings): GameSolution {
  const { solution, commandAt } = solveStates(game, settings);
  const { valueAt: _valueAt, bestAt: _bestAt, ...result } = solution;
  return {
    ...result,
    ...(result.value === undefined ? cannotPlay(game) : playByState(game, settings.maxTurns, commandAt)),
  };
}

export function solveWithSecrets(game: Game, settings: DuelSettings): GameSolution {
  const searched = search(game, planOf(settings), (pass) =>
    tabulate(game, settings, pass, (openings) => {
      if (hasTooManyHistories(game, settings, openings)) pass.meter.stop('histories');
    }),
  );
  const { found: table, meter } = searched;
  const solveTable = () =>
    table.players > 1 ? solveDuel(game, settings, table, searched) : solveBeliefs(game, settings, table, meter);
  const solved = searched.result().complete ? solveTable() : undefined;
  const result = {
    ...searched.result(),
    ...(solved?.estimate ?? unknownValue(game)),
    ...(solved?.informationSets !== undefined && { informationSets: solved.informationSets }),
  };
  if (!solved || result.value === undefined) return { ...result, exact: false, ...cannotPlay(game) };
  return { ...result, ...playBySeats(game, settings.maxTurns, solved) };
}
