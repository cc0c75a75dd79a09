import { type Agent, hunter } from '../../agents/index';
import { createBot, whyBotCannotPlay } from '../../agents/mcts/mcts';
import type { Game } from '../../core/game';
import { seeded } from '../../core/seeded';
import { roomCount } from '../../wumpus/cave';
import { wumpus } from '../../wumpus/game';
import { fail, USAGE } from '../failure';
import type { Options } from '../flags';
import { loadAgent } from '../games';
import { type Causes, createTally, type Tally } from './tally';

/** An agent, with the `name` of its column in the report, and the `file` that it came from, if any. */
interface NamedAgent {
  readonly name: string;
  readonly agent: Agent<Game>;
  readonly file?: string;
}

/** An agent that is being measured. */
export interface Entrant extends NamedAgent {
  readonly tally: Tally;
}

/** The built-in player for a game, which an agent is compared with. */
export interface Baseline extends NamedAgent {
  /** The default limit on commands, for every player of this game. */
  readonly maxCommands: number;
  /** The ways to lose that are counted apart: a label for each `cause` that the game's view can give. */
  readonly causes?: Causes;
}

// This is far more than a search of the whole cave takes, but it soon stops an agent that walks in circles.
const COMMANDS_PER_ROOM = 100;

/** Returns the hunter for the hunt, and a random player for any other game. */
export function baselineFor(game: Game, options: Options): Baseline {
  if (game !== wumpus) return { name: 'random', agent: randomPlayer, maxCommands: 1000 };
  const maxCommands = COMMANDS_PER_ROOM * roomCount(wumpus.start(seeded(1), options).state.cave);
  const causes = { pit: 'fell into a pit', wumpus: 'eaten', arrows: 'out of arrows' };
  return { name: 'hunter', agent: hunter as unknown as Agent<Game>, maxCommands, causes };
}

const randomPlayer: Agent<Game> =
  (dice) =>
  ({ legal }) =>
    legal[dice(legal.length || 1)] ?? fail(USAGE, 'the game offers no legal command to choose from');

/** Returns the agents that `--agent` and `--bot` name. If there are fewer than two to compare, the baseline is added. */
export async function entrantsOf(
  game: Game,
  players: number,
  { agent = [], bot }: { readonly agent?: readonly string[]; readonly bot?: number | true },
  baseline: Baseline,
): Promise<Entrant[]> {
  // With one player, the last `--agent` counts, as with any other flag.
  const files = players > 1 ? agent : agent.slice(-1);
  const named: NamedAgent[] = [];
  for (const [i, file] of files.entries()) {
    named.push({ name: files.length > 1 ? `agent${i + 1}` : 'agent', agent: await loadAgent(file), file });
  }
  const obstacle = bot && whyBotCannotPlay(game);
  if (obstacle) fail(USAGE, obstacle);
  if (bot) named.push({ name: 'bot', agent: createBot(game, bot === true ? undefined : bot) });
  if (named.length < 2) named.push(baseline);
  if (players > 1 && named.length > players)
    fail(USAGE, `${game.name} has ${players} players, too few for ${named.length} agents`);
  return named.map((entrant) => ({ ...entrant, tally: createTally(game, baseline.causes) }));
}

/**
 * Returns the tables at which the game with this number is played. With one player, each agent has its own. Otherwise
 * they share one: in game 1 they sit in order, the last fills any spare seats, and each game moves them on one seat.
 */
export function seatings(entrants: readonly Entrant[], players: number, number: number): Entrant[][] {
  if (players === 1) return entrants.map((entrant) => [entrant]);
  const inOrder = Array.from({ length: players }, (_, seat) => (entrants[seat] ?? entrants.at(-1)) as Entrant);
  const moved = (number + players - 1) % players;
  return [inOrder.map((_, seat) => inOrder.at(seat - moved) as Entrant)];
}
