import { type Dice, recording } from '../core/dice';
import { show } from '../core/error';
import type { AnyGame, AnyGameState } from '../core/game';
import { climb, heightOf, type Progress } from './beam-search';
import { type Attempt, attempt, type Script } from './script';

/** How to play, with every default filled in. */
export interface Plan {
  readonly progress: Progress | undefined;
  readonly maxCommands: number;
}

type Player = (state: AnyGameState, played: number) => Attempt;

/** Makes up a game. Each has a player of its own temper, since one temper would find one kind of state. */
export function generateGame(game: AnyGame, options: unknown, { progress, maxCommands }: Plan, dice: Dice): Script {
  const deal: number[] = [];
  const moves: Attempt[] = [];
  const script = { options, deal, moves };
  let state: AnyGameState | undefined;
  try {
    state = game.start(
      recording(() => dice, deal),
      options,
    ).state;
  } catch {
    // `perform` meets the error again.
    return script;
  }

  const explorer = createExplorer(game, maxCommands, dice);
  const player = progress && dice(2) === 0 ? createClimber(game, progress, explorer, dice) : explorer;
  const noisePercent = pick([0, 5, 10, 30, 60], dice);
  while (state?.status === 'playing' && moves.length < maxCommands) {
    const move: Attempt = dice(100) < noisePercent ? anyMove(game, state, dice) : player(state, moves.length);
    moves.push(move);
    state = move.after;
  }
  for (let movesAfterEnd = dice(4); state && movesAfterEnd > 0 && moves.length < maxCommands; movesAfterEnd--) {
    const answered = everyMove(game, state, dice).filter(({ events }) => events[0]?.type !== 'refused');
    const move: Attempt = answered.length > 0 && dice(3) > 0 ? pick(answered, dice) : anyMove(game, state, dice);
    moves.push(move);
    state = move.after;
  }
  return script;
}

/**
 * Looks one command ahead, knowing nothing of the game. It keeps to some types of command, so that none is for ever
 * undoing another's work; it does what it has done least; and until its patience runs out it puts off the end.
 * Then it aims to win or to lose, or does not care. One that aims at drama likes the moves with the most events.
 */
function createExplorer(game: AnyGame, maxCommands: number, dice: Dice): Player {
  const types = [...new Set(game.commands.map(({ type }) => type))];
  const favourites = new Set(types.filter(() => dice(5) < 3));
  const patience = dice(dice(maxCommands) + 1);
  const aim = pick(['won', 'won', 'lost', 'drama', 'drama', 'none'], dice);
  const done = new Map<string, number>();
  let mostEvents = 0;

  function leastDone(moves: readonly Attempt[]): Attempt {
    const counted = moves.map((move) => {
      // Unlike `JSON.stringify` it never throws, and events that are not JSON are for the laws to report.
      const key = show(move.events, 1000);
      return { move, key, count: done.get(key) ?? 0 };
    });
    const least = counted.reduce((fewest, { count }) => Math.min(fewest, count), Infinity);
    const rarest = counted.filter(({ count }) => count === least);
    const { move, key } = pick(rarest, dice);
    done.set(key, least + 1);
    return move;
  }

  return (state, played) => {
    const isPatient = played < patience;
    const goesOn = ({ after }: Attempt): boolean => after !== state && after?.status === 'playing';
    let moves = everyMove(game, state, dice);
    for (let tries = 0; tries < 3 && isPatient && !moves.some(goesOn); tries++) moves = everyMove(game, state, dice);

    const crash = moves.find(({ after }) => !after);
    if (crash) return crash;
    moves = prefer(moves, ({ after }) => after !== state);
    if (aim === 'drama') {
      mostEvents = moves.reduce((most, { events }) => Math.max(most, events.length), mostEvents);
      const eventful = moves.filter(({ events }) => events.length === mostEvents);
      if (eventful.length > 0 && dice(2) === 0) return leastDone(eventful);
    }
    if (!isPatient) moves = prefer(moves, ({ after }) => after?.status === aim);
    if (isPatient || aim === 'won') moves = prefer(moves, ({ after }) => after?.status !== 'lost');
    if (isPatient) moves = prefer(moves, goesOn);
    moves = prefer(moves, ({ command }) => favourites.has(command.type));
    const { type } = pick(moves, dice).command;
    return leastDone(moves.filter(({ command }) => command.type === type));
  };
}

/** Heads for the nearest state of more progress, again and again. Once it finds none, `fallback` takes over. */
function createClimber(game: AnyGame, progress: Progress, fallback: Player, dice: Dice): Player {
  let ahead: Attempt[] = [];
  let expected: AnyGameState | undefined;
  let isStuck = false;

  function search(state: AnyGameState): Attempt[] {
    const height = heightOf(progress, state);
    for (const route of climb(game, state, progress, { dice, width: 6, depth: 40 })) {
      if (route.height > height) return [...route.moves];
    }
    isStuck = true;
    return [];
  }

  return (state, played) => {
    if (!isStuck && (state !== expected || ahead.length === 0)) ahead = search(state);
    const move = ahead.shift() ?? fallback(state, played);
    expected = move.after;
    return move;
  };
}

function everyMove(game: AnyGame, state: AnyGameState, dice: Dice): Attempt[] {
  return game.commands.map((command) => attempt(game, state, command, dice));
}

function anyMove(game: AnyGame, state: AnyGameState, dice: Dice): Attempt {
  return attempt(game, state, pick(game.commands, dice), dice);
}

/** Those that pass the test, or all of them if none does. */
function prefer(moves: Attempt[], test: (move: Attempt) => boolean): Attempt[] {
  const passed = moves.filter(test);
  return passed.length > 0 ? passed : moves;
}

function pick<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice(items.length)] as Item;
}
