/** A large prime. Multiplying by it shuffles the orders, so that a run too short for all of them still has a fair sample. */
const STRIDE = 11400714819323198549n;

/**
 * Returns the agent in each seat for the game with this number. The last agent fills any spare seats. Game 1 has them in
 * order, and every order comes once before any comes again. The whole table moves on a seat from one game to the next.
 */
export function seatingOf(agents: number, players: number, number: number): number[] {
  const seating: number[] = Array(players).fill(agents - 1);
  if (agents === 1) return seating;
  const moved = (number + players - 1) % players;
  seating[moved] = 0;
  const free = Array.from({ length: players - 1 }, (_, i) => (moved + 1 + i) % players);
  // Each further agent takes a free seat, by one digit of this number in a mixed radix.
  let rest = BigInt((number - 1 - moved) / players) * STRIDE;
  for (let agent = 1; agent < agents - 1; agent++) {
    const radix = BigInt(free.length);
    const digit = ((rest % radix) + radix) % radix;
    seating[free.splice(Number(digit), 1)[0] as number] = agent;
    rest = (rest - digit) / radix;
  }
  return seating;
}
