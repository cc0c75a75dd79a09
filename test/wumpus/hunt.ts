import { scripted } from '../../src';
import { wumpus } from '../../src/wumpus';

/** A hunt in a laid-out cave. Unless told otherwise: 8 × 8, the player in room 10, the Wumpus far off in 46. */
export function hunt({ player = 10, wumpus: lair = 46, pits = [], bats = [], ...options } = {}) {
  const opening = wumpus.start(scripted([]), { ...options, layout: { player, wumpus: lair, pits, bats } });
  const tell = (events) => events.map(wumpus.narrate).filter(Boolean).join('\n');
  const game = {
    ...opening,
    history: [...opening.events],
    text: tell(opening.events),
    /** Plays a typed line with exactly these rolls. */
    play(line, ...rolls) {
      game.sides = [];
      const rng = (turn) => {
        const dice = scripted(rolls)(turn);
        return (sides) => game.sides.push(sides) && dice(sides);
      };
      Object.assign(game, wumpus.reduce(game.state, wumpus.parse(line).command, rng));
      if (game.sides.length !== rolls.length) throw new Error(`${line} rolled ${game.sides.length} times`);
      game.history.push(...game.events);
      game.text = tell(game.events);
      return game;
    },
  };
  return game;
}
