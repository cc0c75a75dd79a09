import type { Command } from 'commander';
import { worldKey } from '../adventure/game';
import type { Rng } from '../core/dice';
import type { Game } from '../core/game';
import { hidesEvents } from '../core/players';
import { seeded } from '../core/seeded';
import { commandsToTry } from '../search/commands-to-try';
import { solveInTheOpen, solveWithSecrets } from '../search/solve/solve-game';
import type { GameSolution } from '../search/solve/types';
import { fail, UNFINISHED, USAGE } from './failure';
import { describeFirstMoves, findFirstMoves, SCREENFUL } from './first-moves';
import { type OptionFlags, wholeNumber, withOptions } from './flags';
import { type GameFlags, ownVersions } from './games';
import { counted, maxBytes, whyStopped } from './limits';
import { createProgress, showingSteps } from './terminal/progress';
import { jsonLine, print, textLines } from './terminal/screen';

interface SolveFlags extends GameFlags, OptionFlags {
  readonly seed?: string;
  readonly seeSecrets?: boolean;
  readonly maxTurns?: number;
  readonly maxSteps?: number;
  readonly json?: boolean;
}

/** Adds the `solve` subcommand. */
export function addSolve(program: Command): void {
  withOptions(program.command('solve'))
    .description('work out the value of a game under best play, and its best first moves')
    .option('--seed <seed>', 'the seed of the opening (default: the mean over every opening)')
    .option('--see-secrets', 'solve a game with secrets as if every player saw them')
    .option('--max-turns <n>', 'score a game as it stands after this many turns', wholeNumber(1))
    .option('--max-steps <n>', 'give up after this many steps (default: at two million states)', wholeNumber(1))
    .option('--json', 'print the result as a line of JSON')
    .action(solve);
}

async function solve(flags: SolveFlags): Promise<void> {
  const [game = fail(USAGE, 'say what to solve, with --game FILE or --world FILE')] = await ownVersions(flags);
  const { seed, options, seeSecrets, maxTurns, maxSteps } = flags;
  // A world rolls no dice, so whoever knows the world knows its secrets.
  const keepsSecrets = hidesEvents(game) && !seeSecrets && !(worldKey in game);
  if (keepsSecrets && seed !== undefined) {
    fail(USAGE, `a seed would give away the secrets of ${game.name}: leave out --seed, or add --see-secrets`);
  }
  const start = (rng: Rng) => game.start(seed === undefined ? rng : seeded(seed), options);
  const limits = { maxTurns, maxSteps, maxStates: maxSteps && maxSteps + 1, maxBytes: maxBytes() };
  const solution = showingSteps((onSteps) => {
    function shouldStop(steps: number): false {
      onSteps({ task: 'trying every command and roll', steps });
      return false;
    }
    const settings = { ...limits, start, firstTurn: 0, seeSecrets, shouldStop, onProgress: showingError() };
    return keepsSecrets ? solveWithSecrets(game, settings) : solveInTheOpen(game, settings);
  });

  const { agent: _agent, movesAt: _movesAt, value = null, ...result } = solution;
  const firstMoves = value === null ? [] : findFirstMoves(game, start, solution, seeSecrets);
  if (value === null) process.exitCode = UNFINISHED;
  if (flags.json) {
    const [only, ...others] = firstMoves.flatMap(({ moves }) => moves);
    const best = only && others.length === 0 ? { command: only.command, line: only.line } : null;
    await print(jsonLine({ game: game.name, value, ...result, best, firstMoves: firstMoves.slice(0, SCREENFUL) }));
    return;
  }

  const { complete, stoppedBy, states, steps, informationSets, assumed } = solution;
  const further = stoppedBy === 'maxBytes' || stoppedBy === 'beliefs' ? '' : 'To search further, raise --max-steps. ';
  const sets = informationSets ? ` and ${counted(informationSets, 'information set')}` : '';
  const less = stoppedBy === 'openings' || stoppedBy === 'outcomes' ? 'give ' : 'set --max-turns, or give ';
  const lines = [
    verdict(game, solution, maxTurns),
    ...(complete ? [] : [...whyStopped(solution), `${further}To search less, ${less}smaller --options.`]),
    ...describeFirstMoves(game, firstMoves),
    `It reached ${counted(states, 'state')}${sets} in ${counted(steps, 'step')}.`,
    ...assumed.map((sentence) => `Assumed: ${sentence}`),
  ];
  await print(textLines(lines));
}

/** Shows how two strategies improve. A pipe gets a line after two seconds, and then each time the wait has doubled. */
function showingError(): (sofar: { error?: number }) => void {
  const progress = createProgress();
  const began = performance.now();
  let wait = 2000;
  return ({ error }) => {
    if (error === undefined) return;
    const isMilestone = performance.now() - began > wait;
    if (isMilestone) wait = 2 * (performance.now() - began);
    progress.update(`improving both strategies: the error is ${roughly(error)}`, isMilestone);
  };
}

/** Rounds an error to two digits. Raising it by a twentieth keeps it true. */
function roughly(error: number): number {
  return Number((error * 1.06).toPrecision(2));
}

/** Says what the value is, and no more surely than it is known. */
function verdict(game: Game, { value, error, bounds, complete, exact }: GameSolution, maxTurns?: number): string {
  const { name, rules } = game;
  if (value === undefined) {
    const between =
      bounds.every(Number.isFinite) && (complete || rules.payoff) ? ` It is from ${bounds.join(' to ')}.` : '';
    const why = ` Its bounds did not meet, because play can last very long${rules.players ? ' or for ever' : ''}. Set --max-turns, or raise --max-steps.`;
    return `The value of ${name} is not known.${between}${complete ? why : ''}`;
  }
  const forOne = rules.payoff ? 'the payoff to expect' : 'the chance of winning';
  const what = rules.players ? 'the payoff that player 0 can expect' : forOne;
  const after = maxTurns ? ` after ${counted(maxTurns, 'turn')}` : '';
  // It shows ten digits at most, and none far below the error, which covers those that were dropped.
  const shown = Number(
    Number(value.toFixed(Math.min(Math.max(1 - Math.floor(Math.log10(error)), 0), 100))).toPrecision(10),
  );
  const bound = roughly(error + Math.abs(value - shown));
  // A command that was not tried can only help a lone player. With two, it might help either.
  const isFloor = !rules.players && commandsToTry(game).assumption;
  const how = isFloor ? 'at least ' : exact && bound === 0 ? 'exactly ' : '';
  const within = bound > 0 ? `, to within ${bound}` : '';
  const caveat = exact ? '' : ', given what is assumed below';
  return `With best play, ${what} in ${name}${after} is ${how}${shown}${within}${caveat}.`;
}
