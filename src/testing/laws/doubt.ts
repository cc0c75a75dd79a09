/**
 * A doubt that something is secret. One twin that looks the same settles it. Until then the kit searches hard for such a
 * twin, and keeps the evidence that there is none.
 */
export interface Doubt {
  isSettled: boolean;
  /** The games that were searched, the twins that were tried in them, and the most rolls that a twin had to vary. */
  searches: number;
  tries: number;
  mostRolls: number;
  /** The twins that could have settled it and did not, and the games that they came from. */
  misses: number;
  games: number;
}

export function createDoubt(): Doubt {
  return { isSettled: false, searches: 0, tries: 0, mostRolls: 0, misses: 0, games: 0 };
}

/** How many twins to try for one player in one game, when nothing is in doubt. */
export const FEW_TRIES = 12;
const MANY_TRIES = 200;
/** This many games are searched hard for one doubt, and more only while they may complete the evidence of a leak. */
const HARD_SEARCHES = 25;
/** With less evidence than this, a sound game could fail by bad luck. */
export const MANY_GAMES = 10;
const MANY_MISSES = 100;
const TRIES_FOR_A_ROLL = 10;

export function triesFor(doubts: readonly Doubt[]): number {
  return doubts.some(needsSearch) ? MANY_TRIES : FEW_TRIES;
}

function needsSearch({ isSettled, searches, misses }: Doubt): boolean {
  return !isSettled && (searches < HARD_SEARCHES || (misses > 0 && misses < MANY_MISSES));
}

/** Returns whether each roll was probably varied by itself. One among thousands may be all that decides a secret. */
export function wasSearched({ tries, mostRolls }: Doubt): boolean {
  return tries >= TRIES_FOR_A_ROLL * mostRolls;
}

export function isConfirmed(doubt: Doubt): boolean {
  return !doubt.isSettled && doubt.games >= MANY_GAMES && doubt.misses >= MANY_MISSES && wasSearched(doubt);
}
