import type { AnyGame, Tagged } from '../../core/game';
import { respond } from '../../session/respond';
import { createSession } from '../../session/session';
import type { Report } from './report';

/** Writes commands as lines, and types them into a new game. It returns them only if they win. */
export function walkthroughOf(
  game: AnyGame,
  commands: readonly Tagged[],
  seed = '1',
  options?: unknown,
): Pick<Report, 'walkthrough' | 'seed'> | undefined {
  const walkthrough = commands.map((command) => game.format(command));
  const session = createSession(game, { seed, options });
  for (const line of walkthrough) respond(session, line);
  if (session.state().status !== 'won') return undefined;
  const rollsDice = session.log().entries.some((entry) => 'rolls' in entry);
  return { walkthrough, seed: rollsDice ? seed : null };
}
