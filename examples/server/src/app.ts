import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import {
  type CommandOf,
  createSession,
  formatLog,
  type Game,
  randomSeed,
  resumeSession,
  type Session,
} from 'wumpus-cauldron';
import { answerError, databaseFailed, fail } from './errors';
import { games, newGame, play, readBody } from './requests';
import type { Store } from './store';

const MAX_BYTES = 1024;
// Each request verifies its game's whole log, so this bounds the cost of a request.
const MAX_COMMANDS = 1000;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The routes. Nothing is kept between requests: each one resumes its game from the store. */
export function createApp(store: Store): Hono {
  async function resume(id: string): Promise<Session> {
    const log = UUID.test(id) ? await store.load(id).catch(databaseFailed) : undefined;
    if (!log) fail('not-found', 'no game has this id');
    const game = games.get(log.header.game);
    if (!game) throw new Error(`game ${id} is one of ${log.header.game}, which this server does not have`);
    return resumeSession(game, log, { undo: false });
  }

  const app = new Hono();
  app.use(bodyLimit({ maxSize: MAX_BYTES, onError: () => fail('too-large', `a body is ${MAX_BYTES} bytes at most`) }));

  app.post('/games', async (c) => {
    const { game, options } = await readBody(c.req, newGame);
    const session = createSession(game, { seed: randomSeed(), options, undo: false });
    const id = randomUUID();
    await store.create(id, session.log()).catch(databaseFailed);
    return c.json(snapshotOf(id, session), 201, { Location: `/games/${id}` });
  });

  app.get('/games/:id', async (c) => {
    const id = c.req.param('id');
    return c.json(snapshotOf(id, await resume(id)));
  });

  app.post('/games/:id/commands', async (c) => {
    const id = c.req.param('id');
    const { seq, command } = await readBody(c.req, play);
    const session = await resume(id);
    if (seq !== session.get().seq) wrongSeq(seq);
    if (isOver(session)) fail('game-over', 'this game has ended');
    if (seq >= MAX_COMMANDS) fail('game-too-long', `a game is ${MAX_COMMANDS} commands at most`);
    if (isForbidden(session.game, command)) fail('map-forbidden', `${command.type} is off on this server`);
    session.dispatch(command);
    // Several requests can get this far with one seq, in any process. The table's key lets one of them through.
    const stored = await store.append(id, session.entry(seq + 1)).catch(databaseFailed);
    if (!stored) wrongSeq(seq);
    return c.json(snapshotOf(id, session));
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

/** All that a client is told: the session's snapshot, with only those `legal` commands that the routes would take. */
function snapshotOf(id: string, session: Session): object {
  const snapshot = session.get();
  const closed = isOver(session) || snapshot.seq >= MAX_COMMANDS;
  const legal = closed ? [] : snapshot.legal.filter((command) => !isForbidden(session.game, command));
  return { id, game: session.game.name, ...snapshot, legal };
}

/** Whether a command is one of the game's cheats. Another game's cheat, if this game has no such command, counts too. */
function isForbidden(game: Game, command: CommandOf<Game>): boolean {
  const { type } = command;
  const owners = game.isCommand(command) ? [game] : [...games.values()];
  return owners.some(({ rules }) => rules.cheats?.includes(type));
}

function isOver(session: Session): boolean {
  return session.state().status !== 'playing';
}

function wrongSeq(seq: number): never {
  fail('wrong-seq', `the game is not at seq ${seq}: get its snapshot again`);
}
