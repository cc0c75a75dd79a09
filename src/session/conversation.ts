// What `respond` remembers of a session from one line to the next.
import type { AnyGame, Tagged } from '../core/game';
import { copyJson } from '../core/json';
import type { Session } from './types';

export interface Conversation {
  /** The entry that all of this is true after. */
  seq: number;
  /** What the game's dialogue asked to keep. */
  memory?: unknown;
  /** The last command as it was typed, with the memory that it was read with, for `again`. */
  last?: { readonly text: string; readonly memory: unknown };
  /** The public events so far. They are fetched when first needed, and then kept up to date. */
  events?: Tagged[];
}

const conversations = /* @__PURE__ */ new WeakMap<object, Conversation>();

/** Returns a session's conversation. It starts afresh if anything but `play` has added an entry. */
export function conversationOf(session: Session<AnyGame>): Conversation {
  const { seq } = session.get();
  const known = conversations.get(session);
  if (known?.seq === seq) return known;
  const fresh = { seq };
  conversations.set(session, fresh);
  return fresh;
}

/** Dispatches a command as part of the conversation, and returns its public events. */
export function play(session: Session<AnyGame>, command: Tagged): readonly Tagged[] {
  const conversation = conversationOf(session);
  const events = session.dispatch(command);
  // If a listener dispatched too, the count now falls short, and the conversation will start afresh.
  conversation.seq++;
  conversation.events?.push(...events.map(copyJson));
  return events;
}
