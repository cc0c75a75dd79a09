// The states that the proofs start from, and their keys, which are numbers and so take less memory than the default.

const items = ['eye', 'leg', 'toe', 'wing', 'hair'];
const statuses = ['playing', 'won', 'lost'];

/** Appends a digit to a key. One that does not fit could give two states one key, which would make the proof false. */
function append(key, digit, base) {
  if (Number.isInteger(digit) && digit >= 0 && digit < base && key * base < 2 ** 53 - base) return key * base + digit;
  throw new Error(`the key has no room for ${digit}, in base ${base}`);
}

/** A list as a set of bits, which loses nothing if it is in ascending order. */
function bitsOf(numbers) {
  let bits = 0;
  for (const number of numbers) {
    if (!(number >= 0 && number < 30 && 1 << number > bits)) throw new Error(`the key cannot hold ${numbers}`);
    bits |= 1 << number;
  }
  return bits;
}

function checkFields(rest) {
  for (const field in rest) throw new Error(`the key leaves out the field ${field}`);
}

/** All of the state but `turn`. */
export function cauldronKey({ room, firstVisit, visited, items: places, untouched, goal, status, turn, ...rest }) {
  checkFields(rest);
  let key = append(0, statuses.indexOf(status), 3);
  key = append(key, goal - 1, 1);
  key = append(key, room, 11);
  key = append(key, Number(firstVisit), 2);
  key = append(key, bitsOf(visited), 2 ** 11);
  key = append(key, bitsOf(untouched.map((item) => items.indexOf(item))), 2 ** 5);
  for (const item of items) key = append(key, places[item] === 'carried' ? 0 : places[item], 11);
  return key;
}

/** All of the state but `turn`, `footprints` and `cave`, which is one and the same throughout a search. */
export function huntKey({ player, wumpus, pits, bats, arrows, status, cave, footprints, turn, ...rest }) {
  checkFields(rest);
  let key = append(0, statuses.indexOf(status), 3);
  for (const digit of [arrows, player, wumpus, ...pits, ...bats]) key = append(key, digit, 10);
  return key;
}

/** As `huntKey`, and the footprints too. */
export function huntKeyWithFootprints(state) {
  return `${huntKey(state)} ${state.footprints}`;
}

/** Every layout of a 3 × 3 cave that the options allow: all that can be dealt, and those where hazards share a room. */
export function everyLayout(pitCount, batCount) {
  const rooms = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const except = (list, taken) => list.filter((room) => room !== taken);
  const lists = (free, length) =>
    length === 0 ? [[]] : free.flatMap((room) => lists(except(free, room), length - 1).map((rest) => [room, ...rest]));
  return rooms.flatMap((player) => {
    const free = except(rooms, player);
    return free.flatMap((wumpus) =>
      lists(free, pitCount).flatMap((pits) => lists(free, batCount).map((bats) => ({ player, wumpus, pits, bats }))),
    );
  });
}
