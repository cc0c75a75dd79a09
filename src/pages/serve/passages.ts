/** A piece of the story, with the command that led to it if that was this player's. */
export interface Told {
  readonly label?: string | undefined;
  readonly text: string;
}

/** A typed line and its whole answer, which tells the entries after `from` up to `to`. A remark has no entries. */
export interface Exchange extends Told {
  readonly from: number;
  readonly to: number;
}

/** Returns the story with each exchange in its place, instead of the entries that it tells. */
export function passagesOf(story: readonly Told[], exchanges: readonly Exchange[]): Told[] {
  const pieces: (readonly Told[])[] = [];
  let next = 0;
  for (const exchange of exchanges) {
    pieces.push(story.slice(next, exchange.from + 1), [exchange]);
    next = exchange.to + 1;
  }
  return [...pieces, story.slice(next)].flat().filter(({ label, text }) => label !== undefined || text !== '');
}
