import type { Command } from 'commander';
import { worldKey } from '../adventure/game';
import type { Rng } from '../core/dice';
import type { Game } from '../core/game';
import { hidesEvents } from '../core/players';
import { seeded } from '../core/seeded';
import { commandsToTry } from '../search/commands-to-try';
import { openings } from '../search/outcomes';
import { turnAdvice } from '../search/search';
import { solveFrom } from '../search/solve';
import type { Solution } from '../search/types';
import { fail, UNFINISHED, USAGE } from './failure';
import { type OptionFlags, wholeNumber, withOptions } from './flags';
import { type GameFlags, ownVersions } from './games';
import { showingSteps } from './terminal/progress';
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
    .description('work out the value of a game under best play, and its best first move')
    .option('--seed <seed>', 'the seed of the opening (default: the mean over every opening)')
    .option('--see-secrets', 'solve a game with secrets as if every player saw them')
    .option('--max-turns <n>', 'score a game as it stands after this many turns', wholeNumber(1))
    .option('--max-steps <n>', 'give up after this many steps (default: at a million states)', wholeNumber(1))
    .option('--json', 'print the result as a line of JSON')
    .action(solve);
}

async function solve(flags: SolveFlags): Promise<void> {
  const [game = fail(USAGE, 'say what to solve, with --game FILE or --world FILE')] = await ownVersions(flags);
  const { seed, options, seeSecrets, maxTurns, maxSteps } = flags;
  // A world rolls no dice, so whoever knows the world knows its secrets.
  if (hidesEvents(game) && !seeSecrets && !(worldKey in game)) {
    fail(
      USAGE,
      `${game.name} hides events from its players. To solve it as if they saw everything, give --see-secrets.`,
    );
  }
  const start = (rng: Rng) => game.start(seed === undefined ? rng : seeded(seed), options).state;
  const [first] = openings(game, options);
  const isMean = seed === undefined && first?.probability !== 1;
  const settings = { seeSecrets, maxTurns, maxSteps, maxStates: maxSteps && maxSteps + 1, firstTurn: 0 };
  const solution = showingSteps((onSteps) => {
    function shouldStop(steps: number): false {
      onSteps({ task: 'trying every command and roll', steps });
      return false;
    }
    return solveFrom(game, start, { ...settings, shouldStop });
  });
  const { value = null, error, bounds, complete, exact, assumed, states, steps, dependsOnTurn } = solution;
  const command = isMean ? undefined : solution.bestAt(start(seeded(0)));
  if (value === null) process.exitCode = UNFINISHED;
  if (flags.json) {
    const best = command ? { command, line: game.format(command) } : null;
    const search = { complete, exact, states, assumed, dependsOnTurn };
    await print(jsonLine({ game: game.name, value, error, bounds, best, ...search }));
    return;
  }

  const lines = [
    verdict(game, solution, maxTurns),
    !complete && `To search further, raise --max-steps. To search less, set --max-turns${isMean ? ' or --seed' : ''}.`,
    !complete && dependsOnTurn && turnAdvice(dependsOnTurn),
    command && `The best first move is: ${game.format(command)}`,
    value !== null &&
      isMean &&
      'That is the mean over every opening. For the best first move in one of them, give --seed.',
    `It reached ${states} states in ${steps} steps.`,
    ...assumed.map((sentence) => `Assumed: ${sentence}`),
  ];
  await print(textLines(lines.filter((line) => typeof line === 'string')));
}

/** Says what the value is, and no more surely than it is known. */
function verdict(game: Game, { value, error, bounds, complete, exact }: Solution, maxTurns?: number): string {
  const { name, rules } = game;
  if (value === undefined) {
    const why = ` Play can last so long that its bounds did not meet: they are ${bounds.join(' and ')}. To narrow them, raise --max-steps.`;
    return `The value of ${name} is not known.${complete ? why : ''}`;
  }
  const forOne = rules.payoff ? 'the payoff to expect' : 'the chance of winning';
  const what = rules.players ? 'the payoff that player 0 can expect' : forOne;
  const after = maxTurns ? ` after ${maxTurns} turn${maxTurns === 1 ? '' : 's'}` : '';
  const shown = Number(value.toPrecision(10));
  // The error covers the digits that were dropped. Raising it by a twentieth keeps it true when it is rounded.
  const bound = Number(((error + Math.abs(value - shown)) * 1.06).toPrecision(2));
  // A command that was not tried can only help a lone player. With two, it might help either.
  const isFloor = !rules.players && commandsToTry(game).assumption;
  const how = isFloor ? 'at least ' : exact && bound === 0 ? 'exactly ' : '';
  const within = bound > 0 ? `, to within ${bound}` : '';
  const caveat = exact ? '' : ', given what is assumed below';
  return `With best play, ${what} in ${name}${after} is ${how}${shown}${within}${caveat}.`;
}
