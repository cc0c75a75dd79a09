import { GameError, show } from './error';

/** Rolls an integer from 0 to `sides - 1`, both included. */
export type Dice = (sides: number) => number;

/** The dice of each turn. Pure: asked for the same turn, it gives the same rolls again. */
export type Rng = (turn: number) => Dice;

/** These rolls, from the first, on every turn. Throws if they run out or one does not fit its die. */
export function scripted(rolls: readonly number[]): Rng {
  if (!Array.isArray(rolls) || !rolls.every((roll) => Number.isSafeInteger(roll) && roll >= 0)) {
    throw new GameError('invalid-rng', `scripted needs an array of whole numbers, 0 or more, not ${show(rolls)}`);
  }
  const script = [...rolls];
  return () => {
    let used = 0;
    return (sides) => {
      const roll = script[used++];
      if (roll === undefined) {
        throw new GameError('invalid-rng', `the rolls ran out: roll ${used}, from 0 to ${sides - 1}, is missing`);
      }
      return checkRoll(roll, sides);
    };
  };
}

/** Dice that note each roll in `rolls`. */
export function recording(rng: Rng, rolls: number[]): Rng {
  return (turn) => {
    const dice = rng(turn);
    return (sides) => {
      const roll = dice(sides);
      rolls.push(roll);
      return roll;
    };
  };
}

export function checkSides(sides: number): number {
  if (Number.isSafeInteger(sides) && sides >= 1) return sides;
  throw new GameError('invalid-game', `a die needs a whole number of sides, 1 or more, not ${show(sides)}`);
}

function checkRoll(roll: number, sides: number): number {
  if (Number.isInteger(roll) && roll >= 0 && roll < sides) return roll;
  throw new GameError(
    'invalid-rng',
    `the roll ${show(roll)} does not fit a die of ${sides} sides: it must be a whole number from 0 to ${sides - 1}`,
  );
}

export function checkRng(rng: Rng): void {
  if (typeof rng === 'function') return;
  throw new GameError('invalid-rng', `the rng must be a function, such as seeded(42), not ${show(rng)}`);
}

/** The dice of one turn, asked for only at the first roll, with every roll checked. */
export function diceOf(rng: Rng, turn: number): Dice {
  let dice: Dice | undefined;
  return (sides) => {
    dice ??= rng(turn);
    if (typeof dice !== 'function') {
      throw new GameError('invalid-rng', `the rng must return dice, such as seeded(42)(1), not ${show(dice)}`);
    }
    return checkRoll(dice(checkSides(sides)), sides);
  };
}
