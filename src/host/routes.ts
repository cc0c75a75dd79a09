import { Hono } from 'hono';
import { show } from '../core/error';
import type { Game } from '../core/game';
import { formatLog } from '../log/format-log';
import { ownOf } from '../session/internals';
import { answerError, fail, jsonResponse } from './errors';
import type { Viewer } from './match';
import type { Matches } from './matches';
import { play } from './moves';
import { deal } from './players';
import { readAfter, readMove, readNewGame } from './requests';
import { type Address, stream, wait } from './watch';

/** Returns whether a client may start this game with these options, which nothing has checked yet. @inline */
export type Allow = (game: Game, options: Readonly<Record<string, unknown>>) => boolean;

export function createRoutes(
  games: ReadonlyMap<string, Game>,
  matches: Matches,
  allow: Allow,
  defaults: unknown,
): Hono {
  const app = new Hono();
  const addresses = (rest: string): string[] => [`/games/:id${rest}`, `/games/:id/players/:secret${rest}`];

  app.post('/games', async (c) => {
    const { game, options } = await readNewGame(c.req.raw, games);
    // A promise would pass for a yes.
    if (!(await allow(game, options))) {
      fail('invalid-options', `this host does not allow the options ${show(options)} for ${game.name}`);
    }
    const { session, secrets } = deal(game, Object.keys(options).length > 0 ? options : defaults);
    const id = crypto.randomUUID();
    const snapshot = (await matches.create(id, session)).viewer().snapshot();
    const players = secrets?.map((secret) => `/games/${id}/players/${secret}`);
    return jsonResponse(JSON.stringify({ ...snapshot, players }), 201, { Location: `/games/${id}` });
  });

  app.on('GET', addresses(''), async (c) => {
    const address = c.req.param() as Address;
    const after = readAfter(c.req.query('after'));
    const { reply } = await matches.use(address.id, (match) => {
      const read = (now: typeof match): string => JSON.stringify(withHistory(now.viewer(address.secret)));
      const isWaiting = after === match.viewer(address.secret).seq() && match.state().status === 'playing';
      // The promise is wrapped, so that other requests do not queue behind it.
      return { reply: isWaiting ? wait(matches, match, address, read, c.req.raw.signal) : read(match) };
    });
    return jsonResponse(await reply);
  });

  app.on('GET', addresses('/stream'), async (c) => {
    const address = c.req.param() as Address;
    const after = readAfter(c.req.header('Last-Event-ID') ?? c.req.query('after'));
    const response = await matches.use(address.id, (match) => stream(matches, match, address, after));
    // Hono answers HEAD by dropping the body, which would leave the stream open.
    if (c.req.method === 'HEAD') await response.body?.cancel();
    return response;
  });

  app.on('POST', addresses('/commands'), async (c) => {
    const { id, secret } = c.req.param() as Address;
    const move = await readMove(c.req.raw);
    const isBrief = c.req.query('brief') !== undefined;
    const reply = await matches.use(id, (match) => {
      const viewer = match.viewer(secret);
      const answer = play(match, viewer, move);
      if (isBrief) return `{"answer":${JSON.stringify(answer)},"update":${viewer.update(move.seq)}}`;
      return JSON.stringify({ ...withHistory(viewer), ...answer });
    });
    return jsonResponse(reply);
  });

  app.get('/games/:id/log', async (c) => {
    const text = await matches.use(c.req.param('id'), ({ state, session }) => {
      if (state().status === 'playing') fail('log-secret', 'the log is secret until the game has ended');
      return formatLog(ownOf(session).log);
    });
    return c.body(text, 200, { 'Content-Type': 'application/jsonl; charset=utf-8' });
  });

  app.notFound(() => fail('not-found', 'there is no such route; a game starts with POST /games'));
  app.onError(answerError);
  return app;
}

/** A player who does not stream may have missed several moves, and so is told all that they have seen. */
function withHistory({ player, part, snapshot }: Viewer): object {
  return { ...snapshot(), history: player === undefined ? undefined : part.events() };
}
