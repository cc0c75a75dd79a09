/**
 * The phrase that these words are most likely a typo of: it has as many words, each close to the one typed.
 * Of equally close phrases, the first wins.
 */
export function suggest(typed: readonly string[], phrases: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = Infinity;
  for (const phrase of phrases) {
    const words = phrase.split(' ');
    if (words.length !== typed.length) continue;
    const slips = words.reduce((sum, word, i) => sum + slipsBetween(typed[i] ?? '', word), 0);
    if (slips < fewest) [best, fewest] = [phrase, slips];
  }
  return best;
}

/** How many slips turn `typed` into `word`; `Infinity` if too many for a typo. The shortest words have none. */
function slipsBetween(typed: string, word: string): number {
  const most = typed.length < 2 || word.length < 3 ? 0 : word.length < 6 ? 1 : 2;
  for (let slips = 0; slips <= most; slips++) if (isWithin(typed, word, slips)) return slips;
  return Infinity;
}

/** A slip is a letter added, dropped or changed, or two neighbours swapped. */
function isWithin(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const skipping = (ofA: number, ofB: number): boolean => isWithin(a.slice(at + ofA), b.slice(at + ofB), slips - 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}
