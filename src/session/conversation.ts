// What `respond` remembers of a session, or of one player's part, from one line to the next.
import type { Question } from '../core/dialogue';
import type { Tagged } from '../core/game';
import { copyJson } from '../core/json';
import { internalsOf } from './internals';
import type { PlayerSession, Snapshot } from './types';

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
  last?: { readonly text: string; readonly recall: Recall } | undefined;
  /** The public events so far. They are fetched when first needed, and then kept up to date. */
  events?: Tagged[];
}

/** Returns the conversation. It starts afresh if anything but its own commands has changed the snapshot. */
export function conversationOf(session: PlayerSession): Conversation {
  const holder = internalsOf(session) as { conversation?: Conversation };
  const { seq } = session.get();
  if (holder.conversation?.seq !== seq) holder.conversation = { seq, recall: {} };
  return holder.conversation;
}

/** Returns the last command, and restores the recall that it was read with, so that `it` means the same again. */
export function repeat(session: PlayerSession): string | undefined {
  const conversation = conversationOf(session);
  const { last } = conversation;
  // It is forgotten until it has been read again, in case it now reads as `again` itself.
  if (last) Object.assign(conversation, { recall: last.recall, last: undefined });
  return last?.text;
}

/** Carries a conversation past one of its own commands, unless the move has passed to another player. */
export function carryOn(conversation: Conversation, before: Snapshot, { seq, toMove, events }: Snapshot): void {
  // If a listener dispatched too, `seq` has moved further.
  if (seq !== before.seq + 1 || toMove !== before.toMove) return;
  conversation.seq = seq;
  conversation.events?.push(...events.map(copyJson));
}
