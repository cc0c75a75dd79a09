import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import {
  type AnyGame,
  type CommandOf,
  createSession,
  formatLog,
  randomSeed,
  resumeSession,
  type Session,
} from 'wumpus-cauldron';
import { answerError, databaseFailed, fail } from './errors';
import { createSecrets, playerOf } from './players';
import { games, newGame, play, readAfter, readBody } from './requests';
import type { Store } from './store';

const MAX_BYTES = 1024;
// Each request verifies its game's whole log, so this bounds the cost of a request.
const MAX_COMMANDS = 1000;
// A wait ends before a proxy would give it up. It asks the database, since any process may store the next move.
const [MAX_WAIT_MS, POLL_MS] = [25_000, 200];
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** A game's id and, at a player's own address, their secret. */
type Address = { id: string; secret?: string };

/** The routes. Nothing is kept between requests: each one resumes its game from the store. `stopping` ends all waits. */
export function createApp(store: Store, stopping?: AbortSignal): Hono {
  async function resume(id: string): Promise<Session<AnyGame>> {
    const log = UUID.test(id) ? await store.load(id).catch(databaseFailed) : undefined;
    if (!log) fail('not-found', 'no game has this id');
    const game = games.get(log.header.game);
    if (!game) throw new Error(`game ${id} is one of ${log.header.game}, which this server does not have`);
    return resumeSession(game, log, { undo: false, cheats: false, trustOlder: true });
  }

  async function waitForEntry(id: string, seq: number, hungUp: AbortSignal): Promise<void> {
    const deadline = performance.now() + MAX_WAIT_MS;
    while (performance.now() < deadline && !hungUp.aborted && !stopping?.aborted) {
      if (await store.has(id, seq).catch(databaseFailed)) return;
      await setTimeout(POLL_MS);
    }
  }

  const app = new Hono();
  app.use(bodyLimit({ maxSize: MAX_BYTES, onError: () => fail('too-large', `a body is ${MAX_BYTES} bytes at most`) }));

  app.post('/games', async (c) => {
    const { game, options } = await readBody(c.req, newGame);
    const settings = { seed: randomSeed(), options, undo: false, cheats: false };
    const { secrets, meta } = createSecrets(createSession(game, settings));
    const session = createSession(game, { ...settings, meta });
    const id = randomUUID();
    await store.create(id, session.log()).catch(databaseFailed);
    const players = secrets?.map((secret) => `/games/${id}/players/${secret}`);
    return c.json({ ...snapshotOf(id, session), players }, 201, { Location: `/games/${id}` });
  });

  app.on('GET', ['/games/:id', '/games/:id/players/:secret'], async (c) => {
    const { id, secret } = c.req.param() as Address;
    const after = readAfter(c.req);
    const session = await resume(id);
    const player = playerOf(session, secret);
    if (after !== session.get().seq || isOver(session)) return c.json(snapshotOf(id, session, player));
    await waitForEntry(id, after + 1, c.req.raw.signal);
    return c.json(snapshotOf(id, await resume(id), player));
  });

  app.on('POST', ['/games/:id/commands', '/games/:id/players/:secret/commands'], async (c) => {
    const { id, secret } = c.req.param() as Address;
    const { seq, command } = await readBody(c.req, play);
    const session = await resume(id);
    const player = playerOf(session, secret);
    checkMove(session, player, seq, command);
    const events = session.dispatch(command);
    // A refusal is for its player alone. Storing it would move everyone's seq.
    if (player !== undefined && events.some(({ type }) => type === 'refused')) {
      return c.json({ ...snapshotOf(id, session, player), events, text: events.map(session.game.narrate).join('\n') });
    }
    // Several requests can get this far with one seq, in any process. The table's key lets one of them through.
    const stored = await store.append(id, session.entry(seq + 1)).catch(databaseFailed);
    if (!stored) wrongSeq(seq);
    return c.json(snapshotOf(id, session, player));
  });

  app.get('/games/:id/log', async (c) => {
    const session = await resume(c.req.param('id'));
    if (!isOver(session)) fail('log-secret', 'the log is secret until the game has ended');
    return c.body(formatLog(session.log()), 200, { 'Content-Type': 'application/jsonl; charset=utf-8' });
  });

  app.notFound(() => fail('not-found', 'there is no such route; a game starts with POST /games'));
  app.onError(answerError);
  return app;
}

/** All that a client is told. A player also gets all that they have seen, since they may have missed several moves. */
function snapshotOf(id: string, session: Session<AnyGame>, player?: number): object {
  const part = player === undefined ? session : session.player(player);
  const { canRedo, ...snapshot } = part.get();
  const legal = isOver(session) || isTooLong(session) ? [] : snapshot.legal;
  const own = player !== undefined && { player, history: part.events() };
  return { id, game: session.game.name, ...snapshot, legal, ...own };
}

/** Ends the request unless this command may be played now. */
function checkMove(
  session: Session<AnyGame>,
  player: number | undefined,
  seq: number,
  command: CommandOf<AnyGame>,
): void {
  const { game } = session;
  const { seq: latest, toMove } = session.get();
  if (game.rules.players && player === undefined) fail('player-needed', "send a move to its player's own address");
  if (seq !== latest) wrongSeq(seq);
  if (isOver(session)) fail('game-over', 'this game has ended');
  if (player !== toMove) fail('out-of-turn', `it is the turn of player ${toMove}`);
  if (isTooLong(session)) fail('game-too-long', `a game is ${MAX_COMMANDS} commands at most`);
  if (isForbidden(game, command)) fail('map-forbidden', `${command.type} is off on this server`);
}

/** Liar's Dice needs no limit, since each move that is stored brings its end nearer. */
function isTooLong(session: Session<AnyGame>): boolean {
  return !session.game.rules.players && session.get().seq >= MAX_COMMANDS;
}

/** Whether a command is one of the game's cheats. Another game's cheat, if this game has no such command, counts too. */
function isForbidden(game: AnyGame, command: CommandOf<AnyGame>): boolean {
  const { type } = command;
  const owners = game.isCommand(command) ? [game] : [...games.values()];
  return owners.some(({ rules }) => rules.cheats?.includes(type));
}

function isOver(session: Session<AnyGame>): boolean {
  return session.state().status !== 'playing';
}

function wrongSeq(seq: number): never {
  fail('wrong-seq', `the game is not at seq ${seq}: get its snapshot again`);
}
