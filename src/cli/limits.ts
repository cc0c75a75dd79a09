// What the terminal's searches have in common: the memory that they may take, and what to say when they stop.
import { getHeapStatistics } from 'node:v8';
import { DEFAULT_MAX_BYTES } from '../search/meter';
import type { SearchResult } from '../search/types';

/** Returns the library's default for `maxBytes`, or less if the heap is small. Half is left for garbage. */
export function maxBytes(): number {
  const { heap_size_limit: limit, used_heap_size: used } = getHeapStatistics();
  return Math.min(DEFAULT_MAX_BYTES, Math.max(limit - used - YOUNG_GENERATION, 2 ** 24) / 2);
}

/** The part of the heap's limit that holds nothing for long. */
const YOUNG_GENERATION = 48 * 2 ** 20;

/** Writes a count, as in "1 state" and "2 states". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Says why a search stopped, in sentences. */
export function whyStopped({ stoppedBy, dependsOnTurn }: SearchResult): string[] {
  const reasons = {
    maxBytes: `The search stopped at its limit of ${Math.round(maxBytes() / 2 ** 20)} MB of memory.`,
    maxStates: 'The search stopped at its limit of states.',
    maxSteps: 'The search stopped at its limit of steps.',
    openings: 'The game has too many openings to search them all.',
    outcomes: 'The dice of one command can fall in too many ways to try them all.',
    histories: 'Two players with secrets need a step for each way that play can go, and there are too many.',
    beliefs: 'Play can go round in circles, and each time the player believes something new about the secrets.',
  };
  const turn = `It kept turns apart, because ${dependsOnTurn} reads turn or copies the state. If play can go round in circles, it cannot finish. If the turn does not matter, call advanceTurn(state), and pick other fields by name.`;
  return [stoppedBy ? reasons[stoppedBy] : [], dependsOnTurn ? turn : []].flat();
}
