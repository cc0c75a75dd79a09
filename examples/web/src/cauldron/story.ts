import { type Log, randomSeed, type Session } from 'wumpus-cauldron';
import { createSetting } from '../shell/storage';

/** A line and its answer. It came after entry `from`, and the log then ended at entry `to`. */
export interface Exchange {
  readonly id: string;
  readonly from: number;
  readonly to: number;
  readonly line?: string | undefined;
  readonly text: string;
}

const MAX_EXCHANGES = 200;
/** A longer line is obeyed whole, but is shortened here, or a paste could fill the storage. */
const MAX_KEPT_LENGTH = 300;

/** The log holds commands, not the words typed for them, and holds no remarks. Those are kept here. */
export const typed = createSetting<readonly (Exchange & { readonly mark: string })[]>('typed', [], (exchanges) =>
  exchanges.every(
    ({ from, to, line, text }) => from >= 0 && to >= from && typeof line === 'string' && typeof text === 'string',
  ),
);

/** Keeps a line that has just been answered. */
export function remember(session: Session, exchange: Omit<Exchange, 'id'> & { line: string }): void {
  const line = exchange.line.length > MAX_KEPT_LENGTH ? `${exchange.line.slice(0, MAX_KEPT_LENGTH)}…` : exchange.line;
  typed.set([
    ...typed.get().slice(1 - MAX_EXCHANGES),
    { ...exchange, line, id: randomSeed(), mark: markOf(session.log(), exchange) },
  ]);
}

/** Returns the story that leads to the present moment, without the moves that were undone. */
export function storyOf(session: Session): Exchange[] {
  const { game } = session;
  const { seq: last, view } = session.get();
  const log = session.log();
  const own = typed.get().filter((exchange) => exchange.to <= last && exchange.mark === markOf(log, exchange));
  const story: Exchange[] = [];
  for (let at = last; at >= 0 && story.length < MAX_EXCHANGES; ) {
    const { command, events, rewind } = session.entry(at);
    const line = own.findLast(({ from, to }) => from < to && to === at);
    story.unshift(...own.filter(({ from, to }) => from === at && to === at));
    const logged = { id: `${at}`, from: at - 1, to: at, line: command && game.format(command) };
    if (line) story.unshift(line);
    else if (events) story.unshift({ ...logged, text: events.map(game.narrate).filter(Boolean).join('\n') });
    else if (at === last) story.unshift({ ...logged, text: game.recap(view) });
    at = rewind ?? at - 1;
    // One line may have played several commands.
    while (line && at > line.from) at = session.entry(at).rewind ?? at - 1;
  }
  return story;
}

/** Identifies the game and the moves that an exchange belongs to, so that it is never shown in another. */
function markOf({ header, entries }: Log, { from, to }: Omit<Exchange, 'id'>): string {
  return JSON.stringify([
    header.game,
    header.seed,
    entries.slice(from, to + 1).map((entry) => entry.command ?? entry.rewind),
  ]);
}
