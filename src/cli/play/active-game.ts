import { show } from '../../core/error';
import type { AnyGame, Tagged } from '../../core/game';
import { sameJson } from '../../core/json';
import { isCheat } from '../../core/legal-commands';
import { randomSeed, seeded } from '../../core/seeded';
import type { ParsedLog } from '../../log/parse-log';
import { createSession, resumeSession } from '../../session/session';
import type { Session } from '../../session/types';
import { complain, fail, USAGE, withFileContext } from '../failure';
import type { Journal } from '../files/journal';
import type { Options } from '../flags';

/** What `play` was asked for. */
export interface PlaySettings {
  /** The games whose logs may be resumed, with every version of each. */
  readonly games: readonly AnyGame[];
  readonly seed: string | undefined;
  readonly options: Options;
  readonly journal: Journal | undefined;
  /** Whether cheats and undo are forbidden. */
  readonly fair: boolean;
}

/** A game being played. `restore` and `reset` replace its session. */
export interface ActiveGame extends PlaySettings {
  session: Session<AnyGame>;
}

/** Resumes the game in the journal if there is one, or else starts one. */
export function openGame(game: AnyGame, settings: PlaySettings): ActiveGame {
  const { seed = randomSeed(), options, journal, fair } = settings;
  if (!journal?.stored) return { ...settings, session: createSession(game, { seed, options, undo: !fair }) };
  const { file, stored } = journal;
  const session = resume(file, stored, settings);
  if (Object.keys(options).length > 0) {
    // Options that spell out a default are the same game, so compare what they set up.
    const { header } = stored.log;
    const opener = settings.games.find(
      ({ name, rulesVersion }) => name === game.name && rulesVersion === header.rulesVersion,
    );
    const opening = (more: Options): unknown =>
      (opener ?? game).start(seeded(header.seed ?? 0), { ...Object(header.options), ...more }).events;
    if (!sameJson(opening(options), opening({}))) {
      fail(USAGE, `${file} holds a game with other options than ${show(options)}: leave them out, or name a new file`);
    }
  }
  return { ...settings, session };
}

/** Resumes a log, with a warning if it could not be verified. */
export function resume(file: string, { log }: ParsedLog<AnyGame>, settings: PlaySettings): Session<AnyGame> {
  const { games, seed = log.header.seed ?? randomSeed(), fair } = settings;
  const session = withFileContext(file, () => resumeSession(games, log, { seed, undo: !fair }));
  if (!session.verified) {
    complain(`${file}: warning: it was played by an older version of the rules, so it is not verified`);
  }
  return session;
}

/** Returns the commands that would not be refused, without the cheats if play is fair. */
export function allowedCommands({ game, get }: Session<AnyGame>, fair: boolean): readonly Tagged[] {
  return fair ? get().legal.filter((command) => !isCheat(game, command)) : get().legal;
}
