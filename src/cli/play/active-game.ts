import { type Agent, seatAgent } from '../../agents/agent';
import { show } from '../../core/error';
import type { Game } from '../../core/game';
import { copyJson, sameJson } from '../../core/json';
import { playerCount } from '../../core/players';
import { randomSeed, seeded } from '../../core/seeded';
import type { ParsedLog } from '../../log/parse-log';
import type { Header } from '../../log/types';
import { ownOf } from '../../session/internals';
import { boardOf, type Outcome, partsOf, recapOf } from '../../session/parts';
import { resumeSession } from '../../session/resume';
import { createSession } from '../../session/session';
import type { Permissions, PlayerSession, Session } from '../../session/types';
import { complain, fail, USAGE } from '../failure';
import type { Journal } from '../files/journal';
import { type LogReader, withAdvice } from '../files/logs';
import type { Options } from '../flags';
import { messagesOf, type Say } from '../terminal/messages';

/** What `play` was asked for. */
export interface PlaySettings extends LogReader {
  readonly seed: string | undefined;
  readonly options: Options;
  readonly journal: Journal | undefined;
  /** Whether `--fair` was given. A game that was begun with it is fair in any case. */
  readonly fair: boolean;
  /** How long the bot may think about a move or a hint. */
  readonly think: { readonly seconds: number; readonly iterations: number };
  /** Under `--player`, the one player at the keyboard, and the agent that plays each of the others. */
  readonly only: { readonly player: number; readonly opponent: Agent<Game> } | undefined;
}

/** A session, and who sits at it. */
interface Table {
  readonly session: Session<Game>;
  /** All that is shown comes from this: the session itself, or the part of the one player at the keyboard. */
  readonly seat: PlayerSession<Game>;
  /** Under `--player`, a function for each other player, which asks their agent for a move. */
  readonly opponents: ReadonlyMap<number, ReturnType<typeof seatAgent>>;
  /** The last entry that leaving would not lose. */
  savedSeq: number;
}

/** A game being played. `restore` and `reset` replace its table. */
export interface ActiveGame extends PlaySettings, Table {
  readonly say: Say;
}

/** Seats the player and any opponents at a session. */
export function seated(session: Session<Game>, { only }: PlaySettings): Table {
  const savedSeq = session.get().seq;
  const opponents = new Map<number, ReturnType<typeof seatAgent>>();
  if (!only) return { session, seat: session, opponents, savedSeq };
  const { seed = randomSeed() } = ownOf(session).log.header;
  for (let player = 0; player < playerCount(session.game, ownOf(session).state()); player++) {
    if (player !== only.player) opponents.set(player, seatAgent(only.opponent, session.player(player), player, seed));
  }
  return { session, seat: session.player(only.player), opponents, savedSeq };
}

/** Without `--fair` nothing is asked for, so a log's header and the game's own defaults decide. */
function permissionsOf({ fair }: PlaySettings): Permissions {
  return fair ? { undo: false, cheats: false } : {};
}

/** Starts a new game. */
export function startSession(game: Game, settings: PlaySettings): Session<Game> {
  const { seed = randomSeed(), options } = settings;
  return createSession(game, { seed, options, ...permissionsOf(settings) });
}

/** Resumes the game in the journal if there is one, or else starts one. */
export function openGame(game: Game, settings: PlaySettings): ActiveGame {
  const { options, journal } = settings;
  const session = journal?.stored ? resume(journal.file, journal.stored, settings) : startSession(game, settings);
  if (journal?.stored && !fitsOptions(game, journal.stored.log.header, settings)) {
    fail(
      USAGE,
      `${journal.file} holds a game with other options than ${show(options)}: leave them out, or name a new file`,
    );
  }
  return { ...settings, ...seated(session, settings), say: messagesOf(game) };
}

/** Options that spell out a default are the same game, so this compares what they set up. */
function fitsOptions(game: Game, header: Header, { games, options }: PlaySettings): boolean {
  if (Object.keys(options).length === 0) return true;
  const { seed = 0, rulesVersion } = header;
  const stored: Options = copyJson(Object(header.options));
  const upcast = rulesVersion < game.rulesVersion && game.rules.upcastOptions?.(stored, rulesVersion);
  // Options that were not upcast are read by the version that was given them, if it is here.
  const original = !upcast && games.find((old) => old.name === game.name && old.rulesVersion === rulesVersion);
  const opening = (more: Options): unknown =>
    (original || game).start(seeded(seed), { ...Object(upcast || stored), ...more }).events;
  return sameJson(opening(options), opening({}));
}

/** Tells the opening of a new game, or where a resumed one stands. */
export function sceneOf({ seat, journal, only }: ActiveGame): Outcome {
  return journal?.stored
    ? recapOf(seat, '')
    : { parts: [...partsOf(seat.game, seat.get().events, only?.player), boardOf(seat)] };
}

/** Resumes the player's own log, with a warning if it could not be verified. */
export function resume(file: string, { log }: ParsedLog<Game>, settings: PlaySettings): Session<Game> {
  const { games, seed = log.header.seed ?? randomSeed() } = settings;
  try {
    const session = resumeSession(games, log, { seed, trustOlder: true, ...permissionsOf(settings) });
    if (!session.verified) {
      complain(`${file}: warning: it was played by an older version of the rules, so it is not verified`);
    }
    return session;
  } catch (error) {
    throw withAdvice(settings, file, error);
  }
}
