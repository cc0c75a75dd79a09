/** What `check` found. With `--json` it is printed as it is. */
export interface Report {
  readonly game: string;
  /** `null` if the search stopped before it could tell, or found no win among the game's candidates. */
  readonly winnable: boolean | null;
  /** Whether the search ended within its limit. If not, there may be dead ends that it did not find. */
  readonly complete: boolean;
  /** Lines that were typed into the real game, and won it. */
  readonly walkthrough: readonly string[] | null;
  /** The seed that the walkthrough needs, if it rolls dice. */
  readonly seed: string | null;
  /** How many states were found that are still in play, but cannot be won. A world's search stops at the first. */
  readonly deadEnds: number;
  /** Lines that lead into one of them, and whether no route is shorter. */
  readonly deadEnd: { readonly route: readonly string[]; readonly shortest: boolean } | null;
  readonly states: number;
  /** What the answers rest on, in sentences. */
  readonly assumed: readonly string[];
  /** What was searched, and whatever else may help the author, in sentences. */
  readonly notes: readonly string[];
}

export interface Limits {
  /** A search stops rather than take more steps. */
  readonly maxSteps?: number | undefined;
  onProgress(task: string, steps: number): void;
}

/** The report of a search that found out nothing. */
export function emptyReport(game: string): Report {
  const routes = { walkthrough: null, seed: null, deadEnds: 0, deadEnd: null };
  return { game, winnable: null, complete: false, ...routes, states: 0, assumed: [], notes: [] };
}

/** A report in words. */
export function describe({ game, winnable, complete, walkthrough, seed, deadEnd, assumed, notes }: Report): string {
  const caveat = assumed.length > 0 ? ', given what is assumed below' : '';
  const verdict =
    winnable === null
      ? `It is not known whether ${game} can be won.`
      : winnable
        ? `${game} can be won.`
        : `${game} cannot be won${caveat}.`;
  const indent = (lines: readonly string[]): string => lines.map((line) => `\n  ${line}`).join('');
  const paragraphs = [
    walkthrough
      ? `${verdict} These lines were played${seed === null ? '' : ` with the seed ${seed}`}, and won:${indent(walkthrough)}`
      : verdict,
    winnable !== false &&
      deadEnd &&
      `It has a dead end${caveat}. After these lines it can no longer be won, though it is not over${deadEnd.shortest ? '' : ' (there may be a shorter route)'}:${indent(deadEnd.route)}`,
    winnable &&
      complete &&
      !deadEnd &&
      `It has no dead end${caveat}: until the game is over, it can always still be won.`,
    !complete &&
      'The search stopped at its limit, so it may have missed dead ends. To search further, raise --max-steps.',
    [...notes, ...assumed.map((sentence) => `Assumed: ${sentence}`)].join('\n'),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
