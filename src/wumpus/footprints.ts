// A bit for each room, so that a step copies as little in a large cave as in a small one.
// Thirty bits to a word keep each a small positive integer.
const BITS = 30;

export function noFootprints(rooms: number): number[] {
  return new Array<number>(Math.floor(rooms / BITS) + 1).fill(0);
}

export function hasFootprints(footprints: readonly number[], room: number): boolean {
  return ((footprints[Math.floor(room / BITS)] ?? 0) & (1 << (room % BITS))) !== 0;
}

export function leaveFootprints(footprints: number[], room: number): void {
  const word = Math.floor(room / BITS);
  footprints[word] = (footprints[word] ?? 0) | (1 << (room % BITS));
}
