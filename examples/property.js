// A fast-check property of your own code: a hint that a front end might show, tested against the hidden truth.
import * as fc from 'fast-check';
import { project } from 'wumpus-cauldron';
import { playthroughs, wumpusChecks } from 'wumpus-cauldron/testing';
import { neighbour, wumpus } from 'wumpus-cauldron/wumpus';

/** @import { Senses, WumpusView } from 'wumpus-cauldron/wumpus' */

/**
 * The hint: rooms next to one where this was not sensed.
 * @type {(view: WumpusView, sense: keyof Senses) => number[]}
 */
function clearOf({ cave, grid }, sense) {
  const quiet = grid.flat().flatMap((visited) => (visited?.senses?.[sense] === false ? [visited.room] : []));
  const ways = /** @type {const} */ (['north', 'south', 'east', 'west']);
  return quiet.flatMap((room) => ways.flatMap((way) => neighbour(cave, room, way) ?? []));
}

/** @type {(sense: keyof Senses, hazards: 'pits' | 'bats') => Promise<void>} */
async function check(sense, hazards) {
  let hints = 0;
  const property = fc.property(playthroughs(wumpus, wumpusChecks), ({ steps, state }) => {
    const events = steps.flatMap((step) => step.events);
    const clear = clearOf(project(wumpus, events), sense);
    hints += clear.length;
    return clear.every((room) => !state[hazards].includes(room));
  });
  console.log(`No ${sense}, so no ${hazards} next door:`);
  try {
    await fc.assert(property, { seed: 1, numRuns: 300 });
    console.log(`held for ${hints} hints in 300 games\n`);
  } catch (error) {
    console.log(/** @type {Error} */ (error).message);
  }
}

await check('draft', 'pits');
// This one is false, since bats move. fast-check finds a game that shows it, and shrinks it.
await check('flutter', 'bats');
