import { show } from '../../core/error';
import type { Game } from '../../core/game';
import { sameJson } from '../../core/json';
import { randomSeed, seeded } from '../../core/seeded';
import type { ParsedLog } from '../../log/parse-log';
import { createSession, resumeSession } from '../../session/session';
import type { Session } from '../../session/types';
import { complain, fail, USAGE, withFileContext } from '../failure';
import type { Journal } from '../files/journal';

/** What `play` was asked for. */
export interface Request {
  readonly seed: string | undefined;
  readonly options: Readonly<Record<string, unknown>>;
  readonly journal: Journal | undefined;
}

/** A game being played, and its file. `restore` may put another session in its place. */
export interface ActiveGame {
  session: Session;
  readonly journal: Journal | undefined;
}

/** Resumes the game in the journal if there is one, or else starts one. */
export function openGame(game: Game, { seed, options, journal }: Request): ActiveGame {
  if (!journal?.stored) return { session: createSession(game, { seed: seed ?? randomSeed(), options }), journal };
  const { file, stored } = journal;
  const session = resume(file, stored, seed);
  if (Object.keys(options).length > 0) {
    // Options that spell out a default are the same game, so compare what they set up.
    const { header } = stored.log;
    const opening = (more: object): unknown => game.start(seeded(0), { ...Object(header.options), ...more }).events;
    if (!sameJson(opening(options), opening({}))) {
      fail(USAGE, `${file} holds a game with other options than ${show(options)}: leave them out, or name a new file`);
    }
  }
  return { session, journal };
}

export function resume(file: string, { game, log }: ParsedLog, seed?: string): Session {
  const session = withFileContext(file, () =>
    resumeSession(game, log, { seed: seed ?? log.header.seed ?? randomSeed() }),
  );
  if (log.header.rulesVersion !== game.rulesVersion) {
    complain(
      `${file}: warning: it was played by version ${log.header.rulesVersion} of the rules, so it is not verified`,
    );
  }
  return session;
}
