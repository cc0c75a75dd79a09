/** Tells how far a long run has got, on standard error. */
export interface Progress {
  update(played: number, won: number): void;
  /** Leaves the line free for other text. */
  clear(): void;
}

/** A terminal has one line, rewritten. A pipe or a file gets a line for each tenth of the games, unless they are few. */
export function createProgress(games: number, stream: NodeJS.WriteStream = process.stderr): Progress {
  let shownAt = -Infinity;
  const tenths = (played: number): number => Math.floor((10 * played) / games);
  return {
    update(played, won) {
      const line = `${played} of ${games} games played, ${won} won`;
      if (!stream.isTTY) {
        if (games > 1000 && tenths(played) > tenths(played - 1)) stream.write(`${line}\n`);
      } else if (performance.now() - shownAt >= 100) {
        shownAt = performance.now();
        stream.write(`\r${line}`);
      }
    },
    clear() {
      if (stream.isTTY) stream.write('\r\x1b[K');
    },
  };
}
