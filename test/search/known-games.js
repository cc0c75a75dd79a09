// Games whose values are known. Each takes the library, so that the tests can use its source, and the benchmarks its build.
import * as v from 'valibot';

/** Makes a game in which each event may set fields of the state. An event `for` one player is seen by no other. */
function gameOf({ defineGame, advanceTurn }, name, start, types, rules) {
  return defineGame({
    name,
    rulesVersion: 1,
    schemas: { event: v.any() },
    commands: types.map((type) => ({ type })),
    state: {
      initial: () => ({ ...start, turn: 0, status: 'playing' }),
      evolve(state, { type, set }) {
        Object.assign(state, set);
        if (type === 'moved') advanceTurn(state);
      },
      shallow: true,
    },
    ...rules,
  });
}

const refused = [{ type: 'refused', reason: 'not-now' }];
const twoPlayers = { count: 2, toMove: ({ mover }) => mover };
const zeroSum = ({ gain }, player) => (player === 0 ? gain : -gain);

/** Leduc poker. Cards 0 to 5 are three ranks in two suits. `stakes` is what each player has put in. */
export function leduc(library) {
  const drawExcept = (taken, dice) =>
    [0, 1, 2, 3, 4, 5].filter((card) => !taken.includes(card))[dice(6 - taken.length)];

  function showdown({ first, second, shared }, stake) {
    const strength = (card) => (card >> 1 === shared >> 1 ? 3 : card >> 1);
    return { gain: stake * Math.sign(strength(first) - strength(second)), status: 'ended' };
  }

  function decide(state, { type }, dice) {
    const { mover, stake, owed, raises, shared } = state;
    const moved = (set) => ({ type: 'moved', move: type, set });
    if (type === 'fold') return owed ? [moved({ gain: (stake - owed) * (mover ? 1 : -1), status: 'ended' })] : refused;
    if (type === 'raise') {
      const size = shared === null ? 2 : 4;
      return raises < 2 ? [moved({ mover: 1 - mover, stake: stake + size, owed: size, raises: raises + 1 })] : refused;
    }
    if (!owed && mover === 0) return [moved({ mover: 1 })];
    if (shared !== null) return [moved(showdown(state, stake))];
    return [moved({ mover: 0, owed: 0, raises: 0, shared: drawExcept([state.first, state.second], dice) })];
  }

  const start = { first: 0, second: 0, shared: null, mover: 0, stake: 1, owed: 0, raises: 0, gain: 0 };
  return gameOf(library, 'leduc', start, ['fold', 'call', 'raise'], {
    setUp(_, dice) {
      const first = dice(6);
      const hands = [{ first }, { second: drawExcept([first], dice) }];
      return [{ type: 'began' }, ...hands.map((set, player) => ({ type: 'dealt', for: player, set }))];
    },
    decide,
    players: { ...twoPlayers, sees: (event, player) => event.for === undefined || event.for === player },
    payoff: zeroSum,
  });
}

/** Pig for two. The payoff is 1 for the winner. With `mayPass`, a player may hold with nothing at stake. */
export function pig(library, goal, mayPass) {
  return gameOf(library, 'pig', { mine: 0, theirs: 0, stake: 0, mover: 0 }, ['hold', 'roll'], {
    setUp: () => [{ type: 'began' }],
    decide({ mine, theirs, stake, mover }, { type }, dice) {
      const pass = (kept) => [
        { type: 'moved', set: { mine: theirs, theirs: mine + kept, stake: 0, mover: 1 - mover } },
      ];
      if (type === 'hold') return stake > 0 || mayPass ? pass(stake) : refused;
      const face = dice(6) + 1;
      if (face === 1) return pass(0);
      return [
        { type: 'moved', set: { stake: stake + face, status: mine + stake + face >= goal ? 'ended' : 'playing' } },
      ];
    },
    players: twoPlayers,
    payoff: ({ mover }, player) => Number(mover === player),
  });
}

/** The tiger problem. Listening costs 1, and is right 85 times in 100. A door gives 10 or costs 100, and play starts again. */
export function tiger(library) {
  const hide = (dice) => ({ type: 'hid', set: { tiger: dice(2) } });
  return gameOf(library, 'tiger', { tiger: 0, score: 0 }, ['listen', 'left', 'right'], {
    secret: ['hid', 'scored'],
    setUp: (_, dice) => [{ type: 'began' }, hide(dice)],
    decide({ tiger, score }, { type }, dice) {
      const scored = (points) => ({ type: 'scored', set: { score: score + points } });
      if (type === 'listen') return [{ type: 'moved', heard: tiger ^ library.weighted([85, 15], dice) }, scored(-1)];
      return [{ type: 'moved' }, scored(Number(type === 'right') === tiger ? -100 : 10), hide(dice)];
    },
    payoff: ({ score }) => score,
  });
}
