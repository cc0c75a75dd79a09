export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a === b ? a : (a / gcd(a, b)) * b;
}

/** Returns `part / whole`, which is 1 at most, with three roundings. It does so even if no number could hold `whole`. */
export function ratio(part: bigint, whole: bigint): number {
  if (Number.isFinite(Number(whole))) return Number(part) / Number(whole);
  const excess = BigInt(4 * whole.toString(16).length - 1020);
  return Number(part >> excess) / Number(whole >> excess);
}
