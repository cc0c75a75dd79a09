/** Shows the progress of a long run on standard error. */
export interface Progress {
  update(played: number, won: number): void;
  /** Erases the progress line, so that other text can be printed. */
  clear(): void;
}

/** On a terminal it rewrites one line. Otherwise it writes a line for each tenth of a run of over 1,000 games. */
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
