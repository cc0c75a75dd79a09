import type { Game, Tagged } from '../core/game';
import { internalsOf } from './internals';
import type { PlayerSession } from './types';

/** A piece of an answer, with the event that it tells, if any. */
export interface Part {
  readonly text: string;
  readonly event?: Tagged;
  /** Marks an event that is told again, and so has not just happened. */
  readonly retold?: boolean;
  /** Marks the output of `render`, whose lines must not be wrapped. */
  readonly board?: true;
}

/** What came of one step of a line. */
export interface Outcome {
  readonly parts: readonly Part[];
  /** If the rest of the line is not to be done, the reason. `'done'` is any that is not a fault of the line. */
  readonly stop?: 'done' | 'not-understood' | 'undo-forbidden' | 'quit' | undefined;
}

export function saying(text: string, stop?: Outcome['stop']): Outcome {
  return { parts: [{ text }], stop };
}

/** Tells events to a player, or by default to an onlooker. */
export function partsOf(game: Game, events: readonly Tagged[], player?: number): Part[] {
  return events.map((event) => ({ text: game.narrate(event, { player }), event }));
}

/** Returns the board as it is now. Its text is empty if the game has no `render`. */
export function boardOf({ game, get }: PlayerSession<Game>): Part {
  return { text: game.render(get().view), board: true };
}

/** Tells these events, and shows the board if the view is no longer the one from before them. */
export function toldOf(session: PlayerSession<Game>, events: readonly Tagged[], viewBefore: unknown): Part[] {
  const told = partsOf(session.game, events, internalsOf(session).player);
  return [...told, ...(session.get().view === viewBefore ? [] : [boardOf(session)])];
}

/** Says where the player now stands, after a word such as "Undone.", and shows the board. */
export function recapOf(session: PlayerSession<Game>, lead: string): Outcome {
  const text = [lead, session.game.recap(session.get().view)].filter(Boolean).join(' ');
  return { parts: [{ text }, boardOf(session)] };
}

export function textOf(parts: readonly Part[]): string {
  return parts.flatMap(({ text }) => text || []).join('\n');
}
