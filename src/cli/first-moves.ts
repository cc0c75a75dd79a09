import type { Rng } from '../core/dice';
import { engineOf } from '../core/engine';
import type { Game, AnyGameState as State, Tagged, Transition } from '../core/game';
import { toMove } from '../core/players';
import { createHeader } from '../log/entry';
import { underEveryRoll } from '../search/outcomes';
import type { GameSolution } from '../search/solve/types';

/** One thing that the first player may have seen, and what they then do. */
export interface FirstMove {
  readonly player: number;
  readonly events: readonly Tagged[];
  readonly moves: readonly { command: Tagged; line: string; probability: number }[];
}

/** No more are printed. One more is found, to tell whether that is all. */
export const SCREENFUL = 15;

type Start = (rng: Rng) => Transition<State, Tagged>;

export function findFirstMoves(game: Game, start: Start, { movesAt }: GameSolution, seeSecrets = false): FirstMove[] {
  const { sees } = engineOf(game);
  const header = createHeader(game, {});
  const found = new Map<string, FirstMove>();
  for (const { state, events: all } of underEveryRoll(start)) {
    const player = toMove(game, state);
    if (player === undefined) continue;
    const events = all.filter((event) => seeSecrets || sees(event, player));
    const sight = JSON.stringify([player, events]);
    if (found.has(sight)) continue;
    const choices = movesAt({ header, entries: [{ seq: 0, events: all }] }).sort(
      (a, b) => b.probability - a.probability,
    );
    const moves = choices.map(({ command, probability }) => ({ command, line: game.format(command), probability }));
    if (found.set(sight, { player, events, moves }).size > SCREENFUL) break;
  }
  return [...found.values()];
}

/** Returns a line for each, which tells only the events that set it apart. */
export function describeFirstMoves(game: Game, firstMoves: readonly FirstMove[]): string[] {
  const [first, second] = firstMoves;
  if (!first) return [];
  if (!second) return [`The best first move is: ${movesOf(first)}`];
  const moverVaries = firstMoves.some(({ player }) => player !== first.player);
  const who = game.rules.players && !moverVaries ? `player ${first.player}` : 'the player';
  const textsOf = ({ events }: FirstMove): string[] => events.map((event) => JSON.stringify(event));
  const isShared = (event: Tagged): boolean =>
    firstMoves.every((other) => textsOf(other).includes(JSON.stringify(event)));
  const labelsBy = (tell: (event: Tagged, player: number) => string): string[] =>
    firstMoves.map(({ player, events }) => {
      const told = events.filter((event) => !isShared(event)).map((event) => tell(event, player));
      return [moverVaries ? `Player ${player}:` : '', ...told].join(' ').replace(/\s+/g, ' ').trim();
    });
  const inWords = labelsBy((event, player) => game.narrate(event, { player }));
  // The game's words may leave out what differs.
  const labels = new Set(inWords).size === inWords.length ? inWords : labelsBy((event) => JSON.stringify(event));
  return [
    `The best first move, by what ${who} has seen:`,
    ...firstMoves
      .slice(0, SCREENFUL)
      .map((firstMove, i) => `  ${labels[i] || 'Nothing else.'} → ${movesOf(firstMove)}`),
    ...(firstMoves.length > SCREENFUL ? ['  … and more.'] : []),
  ];
}

/** Leaves out the moves whose chances round to nothing. */
function movesOf({ moves }: FirstMove): string {
  const likely = moves.filter(({ probability }) => probability >= 0.0005);
  if (likely.length === 1) return likely[0]?.line as string;
  return likely.map(({ line, probability }) => `${line} ${(100 * probability).toFixed(1)}%`).join(', ');
}
