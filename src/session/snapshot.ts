import type { AnyGame, Tagged } from '../core/game';
import { freezeJson } from '../core/json';
import { legalCommands } from '../core/legal-commands';
import type { Position } from '../log/history';
import type { Snapshot } from './types';

/** Makes the snapshot of an entry. `text` and `legal` are worked out when they are first read. */
export function createSnapshot(
  game: AnyGame,
  seq: number,
  { state, view }: Position,
  events: readonly Tagged[],
  canUndo: boolean,
): Snapshot<AnyGame> {
  let text: string | undefined;
  let legal: readonly Tagged[] | undefined;
  return {
    seq,
    // Later views share most of this one, so a change to it would spoil them.
    view: freezeJson(view),
    events,
    get text() {
      text ??= narrateAll(game, events);
      return text;
    },
    get legal() {
      legal ??= legalCommands(game, state);
      return legal;
    },
    canUndo,
  };
}

/** Returns events in words, with a line for each that has something to say. */
export function narrateAll(game: AnyGame, events: readonly Tagged[]): string {
  return events
    .map((event) => game.narrate(event))
    .filter(Boolean)
    .join('\n');
}
