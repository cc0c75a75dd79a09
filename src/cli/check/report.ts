import type { WorldReport } from '../../cauldron/index';

/** What `check` found of a world or of any other game. With `--json` it is printed as it is. */
export interface Report extends Omit<WorldReport, 'seed' | 'impossibleActions'> {
  /** The seed that the walkthrough needs, if it rolls dice. */
  readonly seed: string | null;
  /** Set for a game that is never won, as it is played for a score. `winnable` then says whether its end can be reached. */
  readonly goal?: 'ended';
  /** Set if every opening was searched and there are several: how many, and how many of them cannot be won. */
  readonly openings?: { readonly count: number; readonly unwinnable: number };
}

/** A report in words. */
export function describe(report: Report): string {
  const { game, winnable, complete, walkthrough, seed, goal, openings, deadEnd, assumed, notes } = report;
  const won = goal ? 'played to its end' : 'won';
  const caveat = assumed.length > 0 ? ', given what is assumed below' : '';
  const but = openings?.unwinnable ? `, but not from ${openings.unwinnable} of its ${openings.count} openings` : '';
  const known = winnable ? `${game} can be ${won}${but}${but && caveat}.` : `${game} cannot be ${won}${caveat}.`;
  const verdict = winnable === null ? `It is not known whether ${game} can be ${won}.` : known;
  const indent = (lines: readonly string[]): string => lines.map((line) => `\n  ${line}`).join('');
  const paragraphs = [
    walkthrough
      ? `${verdict} These lines were played${seed === null ? '' : ` with the seed ${seed}`}, and ${goal ? 'ended it' : 'won'}:${indent(walkthrough)}`
      : verdict,
    winnable !== false &&
      deadEnd &&
      !but &&
      `It has a dead end${caveat}. After these lines it can no longer be ${won}, though it is not over${deadEnd.shortest ? '' : ' (there may be a shorter route)'}:${indent(deadEnd.route)}`,
    winnable &&
      complete &&
      !deadEnd &&
      !but &&
      `It has no dead end${caveat}: until the game is over, it can always still be ${won}.`,
    !complete &&
      'The search stopped at its limit, so it may have missed dead ends. To search further, raise --max-steps.',
    [...notes, ...assumed.map((sentence) => `Assumed: ${sentence}`)].join('\n'),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
