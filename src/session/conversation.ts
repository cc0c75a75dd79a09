// What `respond` remembers of a session, or of one player's part, from one line to the next.
import type { Question } from '../core/dialogue';
import type { Game, Tagged } from '../core/game';
import { copyJson } from '../core/json';
import { internalsOf } from './internals';
import type { PlayerSession } from './types';

/** What the last command left for the reading of the next. */
export interface Recall {
  /** What the game's dialogue asked to keep. */
  readonly memory?: unknown;
  readonly question?: Question | undefined;
  /** The memory from before the question, with which the completed command is read. */
  readonly memoryBefore?: unknown;
}

export interface Conversation {
  /** The snapshot at which it stands. */
  seq: number;
  recall: Recall;
  /** The line that `yes` would accept. */
  offer?: string | undefined;
  /** For `again`: the last command as it was typed, and the recall that it was read with. */
  last?: { readonly text: string; readonly recall: Recall };
  /** The public events so far. They are fetched when first needed, and then kept up to date. */
  events?: Tagged[];
}

/** Returns the conversation. It starts afresh if anything but `play` has changed the snapshot. */
export function conversationOf(session: PlayerSession<Game>): Conversation {
  const holder = internalsOf(session) as { conversation?: Conversation };
  const { seq } = session.get();
  if (holder.conversation?.seq !== seq) holder.conversation = { seq, recall: {} };
  return holder.conversation;
}

/** Returns the last command, and restores the recall that it was read with, so that `it` means the same again. */
export function repeat(session: PlayerSession<Game>): string | undefined {
  const conversation = conversationOf(session);
  const { last } = conversation;
  // It is forgotten until it has been read again, in case it now reads as `again` itself.
  if (last) Object.assign(conversation, { recall: last.recall, last: undefined });
  return last?.text;
}

/** Dispatches a command as part of the conversation, which ends if the move passes to another player. */
export function play(session: PlayerSession<Game>, command: Tagged): readonly Tagged[] {
  const conversation = conversationOf(session);
  const before = session.get();
  const events = session.dispatch(command);
  const { seq, toMove, events: seen } = session.get();
  // If a listener dispatched too, `seq` has moved further, and the conversation will start afresh.
  if (seq === before.seq + 1 && toMove === before.toMove) {
    conversation.seq = seq;
    conversation.events?.push(...seen.map(copyJson));
  }
  return events;
}
