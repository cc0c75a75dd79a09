import { type Agent, hunter } from '../../agents/index';
import type { AnyGame } from '../../core/game';
import { seeded } from '../../core/seeded';
import { roomCount } from '../../wumpus/cave';
import { wumpus } from '../../wumpus/game';
import { fail, USAGE } from '../failure';
import type { Options } from '../flags';
import { importDefault } from '../games';
import type { Causes } from './tally';

/** The built-in player for a game, which an agent is compared with. */
export interface Baseline {
  readonly name: string;
  readonly agent: Agent<AnyGame>;
  /** The default limit on commands, for every player of this game. */
  readonly maxCommands: number;
  /** The ways to lose that are counted apart: a label for each `cause` that the game's view can give. */
  readonly causes?: Causes;
}

// This is far more than a search of the whole cave takes, but it soon stops an agent that walks in circles.
const COMMANDS_PER_ROOM = 100;

/** Returns the hunter for the hunt, and a random player for any other game. It throws if the options are wrong. */
export function baselineFor(game: AnyGame, options: Options): Baseline {
  game.start(seeded(1), options);
  if (game !== wumpus) return { name: 'random', agent: randomPlayer, maxCommands: 1000 };
  const maxCommands = COMMANDS_PER_ROOM * roomCount(wumpus.start(seeded(1), options).state.cave);
  const causes = { pit: 'fell into a pit', wumpus: 'eaten', arrows: 'out of arrows' };
  return { name: 'hunter', agent: hunter as unknown as Agent<AnyGame>, maxCommands, causes };
}

const randomPlayer: Agent<AnyGame> =
  (dice) =>
  ({ legal }) =>
    legal[dice(legal.length || 1)] ?? fail(USAGE, 'the game offers no legal command to choose from');

/** Imports the user's agent. */
export async function loadAgent(file: string): Promise<Agent<AnyGame>> {
  const exported = await importDefault(file);
  if (typeof exported === 'function') return exported as Agent<AnyGame>;
  return fail(USAGE, `${file}: its default export must be an agent: (dice) => (snapshot) => command`);
}
