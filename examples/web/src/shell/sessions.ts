import {
  createSession,
  eventsOf,
  formatLog,
  type Game,
  type Log,
  type OptionsOf,
  parseLog,
  project,
  randomSeed,
  resumeSession,
  type Session,
} from 'wumpus-cauldron';
import { attempt } from './attempt';

/** Returns a session's log as the text of a file. */
export function logText(session: Session): string {
  return formatLog(session.log());
}

export const hasBegun = (session: Session): boolean => session.get().seq > 0;
export const isUnfinished = (session: Session): boolean => hasBegun(session) && session.state().status === 'playing';

/** Starts a game, with a random seed if none is given. */
export function start<G extends Game>(game: G, options?: OptionsOf<G>, seed?: string | null): Session<G> {
  return createSession(game, { seed: seed || randomSeed(), options });
}

/** Resumes a log from a file or from storage. */
export function resume<G extends Game>(game: G, log: Log<G>): Session<G> {
  // A log of older rules is resumed unverified. If it cannot be shown, it is better to fail here than on the screen.
  project(game, eventsOf(log));
  for (const entry of log.entries) for (const event of entry.events ?? []) game.narrate(event);
  return resumeSession(game, log, { seed: log.header.seed ?? randomSeed(), trustOlder: true });
}

/** Resumes the text of a save, unless any of it is damaged. */
export function restore<G extends Game>(game: G, text: string): Session<G> | undefined {
  return attempt(() => {
    const { log, warnings } = parseLog(game, text);
    return warnings.length === 0 ? resume(game, log) : undefined;
  }).value;
}
