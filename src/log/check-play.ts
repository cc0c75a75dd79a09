import { diceOf, type Rng, recording, scripted } from '../core/dice';
import { engineOf } from '../core/engine';
import { show } from '../core/error';
import type { AnyGameState, Game, Tagged } from '../core/game';
import { sameJson } from '../core/json';
import { seeded } from '../core/seeded';
import type { Header, PlayEntry, Unverified } from './types';

export const EDITED_OR_CHANGED =
  'Unless the log was edited, the game or its world seems to have changed since it was played, and needs a new rulesVersion';

export function rngOf({ seed }: Header): Rng | undefined {
  return seed === undefined ? undefined : seeded(seed);
}

/** Compares an entry with what the rules give for its command, or for the header's options if it is the opening. */
export function checkPlay(
  game: Game,
  header: Header,
  state: AnyGameState | undefined,
  { seq, command, rolls: stored = [], events }: PlayEntry<Game>,
  rng: Rng | undefined = rngOf(header),
): Unverified | undefined {
  const engine = engineOf(game);
  const rolls: number[] = [];
  const dice = diceOf(recording(rng ?? scripted(stored), rolls), state ? state.turn + 1 : 0);
  const expected: readonly Tagged[] =
    state && command ? engine.decide(state, engine.checkCommand(command), dice) : engine.setUp(header.options, dice);
  if (!sameJson(rolls, stored)) return differs({ seq, reason: 'rolls', expected: rolls, stored });
  if (sameJson(expected, events)) return undefined;
  let at = 0;
  while (sameJson(expected[at], events[at])) at++;
  return differs({ seq, reason: 'events', expected: expected[at], stored: events[at] }, `event ${at}`);
}

export function differs(
  { seq, reason, expected, stored }: Omit<Unverified, 'ok' | 'message'>,
  what?: string,
): Unverified {
  const quote = (value: unknown): string => (value === undefined ? 'nothing' : show(value, 300));
  const place = reason === 'seed' || reason === 'options' ? 'header' : `entry ${seq}`;
  const message = `${place}, ${what ?? `the ${reason}`}: expected ${quote(expected)}, stored ${quote(stored)}`;
  return { ok: false, seq, reason, message, expected, stored };
}
