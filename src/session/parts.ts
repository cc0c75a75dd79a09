import type { AnyGame, Tagged } from '../core/game';
import type { Session } from './types';

/** A piece of an answer, with the event that it tells, if any. */
export interface Part {
  readonly text: string;
  readonly event?: Tagged;
  /** Marks the output of `render`, whose lines must not be wrapped. */
  readonly board?: true;
}

export function partsOf(game: AnyGame, events: readonly Tagged[]): Part[] {
  return events.map((event) => ({ text: game.narrate(event), event }));
}

/** Returns the board as it is now. Its text is empty if the game has no `render`. */
export function boardOf({ game, get }: Session<AnyGame>): Part {
  return { text: game.render(get().view), board: true };
}
