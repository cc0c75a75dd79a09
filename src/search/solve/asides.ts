// An aside is a command that changes nothing and shows its player nothing new, such as a look, but that the opponent
// sees. It is no move, because the opponent can ignore it. But where they could mistake it for a move, it is a bluff.
// Each text here is a list of events, as `seenBy` writes it, that begins at the listener's last move.

/** The asides that one player may see. */
export interface Asides {
  /** Notes an aside that was taken for no move, after the listener had seen `before`. */
  skip(before: string, aside: string): void;
  isBluff(before: string, aside: string): boolean;
  /** Given all that the listener can see of moves, marks the skipped asides that look alike. It returns whether any did. */
  findBluffs(sights: () => Iterable<string>): boolean;
  /** Takes the asides out of what the listener has really seen, and counts them. */
  strip(seen: string): { kept: string; taken: number };
}

export function createAsides(): Asides {
  const skipped = new Map<string, Set<string>>();
  const bluffs = new Set<string>();
  /** Every beginning of what moves can show. */
  const beginnings = new Set<string>();
  const eventAt = (text: string, at: number): string => text.slice(at, text.indexOf(',', at) + 1);

  function findBluffs(sights: () => Iterable<string>): boolean {
    const earlier = bluffs.size;
    beginnings.clear();
    for (const sight of skipped.size > 0 ? sights() : []) {
      for (const { index } of sight.matchAll(/,/g)) beginnings.add(sight.slice(0, index + 1));
    }
    for (const [aside, places] of skipped) {
      // It may be taken for a move, or for a shorter aside and then a move.
      const shorter = [...skipped.keys()].filter((other) => other !== aside && aside.startsWith(other));
      const events = ['', ...shorter].map(({ length }) => eventAt(aside, length));
      for (const before of places) {
        if (events.some((event) => beginnings.has(before + event))) bluffs.add(`${before} ${aside}`);
      }
    }
    return bluffs.size > earlier;
  }

  function strip(seen: string): { kept: string; taken: number } {
    const longestFirst = [...skipped.keys()].sort((a, b) => b.length - a.length);
    let [kept, taken] = ['', 0];
    for (let at = 0; at < seen.length; ) {
      const event = eventAt(seen, at);
      const aside = beginnings.has(kept + event) ? undefined : longestFirst.find((aside) => seen.startsWith(aside, at));
      if (aside) taken++;
      else kept += event;
      at += (aside ?? event).length;
    }
    return { kept, taken };
  }

  return {
    skip: (before, aside) => aside && skipped.set(aside, (skipped.get(aside) ?? new Set<string>()).add(before)),
    isBluff: (before, aside) => bluffs.has(`${before} ${aside}`),
    findBluffs,
    strip,
  };
}
