// Goes through a log as one player, or an onlooker, saw it. The transcript and the page both show just this.

import { engineOf } from '../../core/engine';
import type { Game } from '../../core/game';
import { checkPlayer, hidesEvents, notices, toMove } from '../../core/players';
import { redact } from '../../core/replay';
import { createHistory, type Position } from '../../log/history';
import type { Entry } from '../../log/types';
import { type Part, partsOf } from '../../session/parts';
import { messagesOf } from '../terminal/messages';

/** How much of a log to show. */
export interface Scope {
  readonly to?: number;
  readonly player?: number;
  readonly all?: boolean;
}

/** An entry, with the game before and after it. The opening has nothing before it. */
export interface Step {
  readonly entry: Entry;
  readonly before: Position | undefined;
  readonly after: Position;
  readonly isUndo: boolean;
  readonly isNoticed: boolean;
}

/** Applies each entry in turn, with the view of a player or an onlooker. */
export function* stepsOf(game: Game, entries: readonly Entry[], player: number | undefined): Generator<Step> {
  const history = createHistory(game, engineOf(game).viewOf(player));
  // Whether a rewind took back just the last change would tell a player of changes that were hidden.
  const tellsUndo = player === undefined || !game.rules.players || !hidesEvents(game);
  let before: Position | undefined;
  for (const entry of entries) {
    const isUndo = tellsUndo && entry.rewind !== undefined && entry.rewind === history.undoTarget();
    history.append(entry);
    const after = history.now();
    if (!before && player !== undefined) checkPlayer(game, player, after.state);
    const isNoticed =
      player === undefined ||
      !before ||
      !entry.events ||
      notices(game, player, before.state, entry.events, after.state);
    yield { entry, before, after, isUndo, isNoticed };
    before = after;
  }
}

export function lastStep(game: Game, entries: readonly Entry[], player: number | undefined): Step {
  let last: Step | undefined;
  for (last of stepsOf(game, entries, player));
  return last as Step;
}

/** What one entry showed. */
export interface Scene {
  /** The number of the entry, as `--to` counts. One that was not noticed has the number of the one before. */
  readonly seq: number;
  readonly isNoticed: boolean;
  readonly isRewind: boolean;
  /** What was typed, if that is known here. */
  readonly command: string | undefined;
  readonly parts: readonly Part[];
  readonly view: unknown;
  /** Whether the board is to be shown again. */
  readonly redraws: boolean;
}

/** Tells each entry to a player or an onlooker. */
export function* scenesOf(game: Game, entries: readonly Entry[], player: number | undefined): Generator<Scene> {
  const showsEveryCommand = !game.rules.players || (player === undefined && !hidesEvents(game));
  const say = messagesOf(game);
  const seqs: number[] = [];

  function tell({ entry, before, after, isUndo }: Step): Pick<Scene, 'command' | 'parts'> {
    const { command, events = [], rewind } = entry;
    if (rewind !== undefined) {
      const text = recapOf(game, isUndo ? say.undone : say.rewound(seqs[rewind] as number), after.view);
      return { command: isUndo ? say.undoWords[0] : undefined, parts: [{ text }] };
    }
    // Only the player who gave a command knows it, or that it was refused.
    const isOwn = before && (showsEveryCommand || (player !== undefined && player === toMove(game, before.state)));
    const seen = isOwn && events[0]?.type === 'refused' ? events : redact(game, events, { player });
    return { command: command && isOwn ? game.format(command) : undefined, parts: partsOf(game, seen, player) };
  }

  for (const step of stepsOf(game, entries, player)) {
    const { entry, before, after, isNoticed } = step;
    const { view } = after;
    const seq = (seqs.at(-1) ?? -1) + (isNoticed ? 1 : 0);
    seqs.push(seq);
    const isRewind = entry.rewind !== undefined;
    yield { seq, isNoticed, isRewind, ...tell(step), view, redraws: isRewind || !before || view !== before.view };
  }
}

/** Says where the game stands, after a few words that lead up to it. */
export function recapOf(game: Game, lead: string, view: unknown): string {
  return `${lead} ${game.recap(view)}`.trimEnd();
}
