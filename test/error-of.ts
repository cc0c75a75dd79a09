import { GameError } from '../src';

/** The GameError that an action throws. Any other outcome fails the test. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
  throw new Error('expected a GameError, but nothing was thrown');
}
