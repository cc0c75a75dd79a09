import type { CheckedCommand } from '../core/commands';
import type { Dice } from '../core/dice';
import { engineOf } from '../core/engine';
import { orUndefined, show } from '../core/error';
import type { AnyGameState, Game } from '../core/game';
import { beamSearch, type Progress, scoreOf } from './beam-search';
import { commandsAt, evenly, pick, type TriedMove, tryMove, tryMoves } from './moves';
import { limited, type Script } from './script';

/** The settings of play, with every default filled in. */
export interface Plan {
  readonly progress: Progress | undefined;
  readonly maxCommands: number;
}

/** Chooses the next move, or returns `undefined` if it finds none. */
type Player = (state: AnyGameState, played: number) => TriedMove | undefined;

/** Generates a game. Each uses a randomly chosen play style, since one style would reach only one kind of state. */
export function generateGame(game: Game, options: unknown, { progress, maxCommands }: Plan, dice: Dice): Script {
  const deal: number[] = [];
  const moves: TriedMove[] = [];
  const script = { options, deal, moves };
  let state = orUndefined(() => engineOf(game).start(limited(evenly(dice), deal), options).state);
  if (!state) return script;

  const lookingAhead = createLookaheadPlayer(game, maxCommands, dice);
  const player = progress && dice(2) === 0 ? createPlanningPlayer(game, progress, lookingAhead, dice) : lookingAhead;
  const randomPlayer = createRandomPlayer(game, dice);
  const randomPercent = pick([0, 5, 10, 30, 60], dice);
  const play = (move: TriedMove | undefined): AnyGameState | undefined => {
    if (move) moves.push(move);
    return move?.after;
  };

  while (state?.status === 'playing' && moves.length < maxCommands) {
    const move = dice(100) < randomPercent ? undefined : player(state, moves.length);
    state = play(move ?? randomPlayer(state, moves.length));
  }
  for (let movesAfterEnd = dice(4); state && movesAfterEnd > 0 && moves.length < maxCommands; movesAfterEnd--) {
    const answered = tryMoves(game, state, dice);
    state = play(answered.length > 0 && dice(3) > 0 ? pick(answered, dice) : randomPlayer(state, moves.length));
  }
  return script;
}

/** Plays any command at all. It also plays candidates of earlier states, since those are what the rules must refuse. */
function createRandomPlayer(game: Game, dice: Dice): Player {
  const { checkCommand } = engineOf(game);
  const earlier: CheckedCommand[] = [];
  return (state) => {
    const offered = commandsAt(game, state);
    let checked = offered.length > 0 ? pick(offered, dice) : undefined;
    if (game.rules.candidates) {
      if (checked) earlier.push(checked);
      if (game.commands.length > 0) earlier.push(checkCommand(pick(game.commands, dice)));
      if (earlier.length > 0 && dice(2) === 0) checked = pick(earlier, dice);
    }
    return checked && tryMove(game, state, checked, dice);
  };
}

/**
 * Looks one command ahead, and knows nothing about the game. It favours some types of command, so that one type is not
 * always undoing another, and it prefers results that it has seen least. It avoids ending the game for a random number
 * of moves. Then it follows its aim: to win, to lose, to make the moves with the most events, or none of these.
 */
function createLookaheadPlayer(game: Game, maxCommands: number, dice: Dice): Player {
  const favourites = new Map<string, boolean>();
  const isFavourite = (type: string): boolean => {
    if (!favourites.has(type)) favourites.set(type, dice(5) < 3);
    return favourites.get(type) === true;
  };
  const minLength = dice(dice(maxCommands) + 1);
  const aim = pick(['won', 'won', 'lost', 'events', 'events', 'none'], dice);
  const timesSeen = new Map<string, number>();
  let mostEvents = 0;
  let maySearchAll = aim === 'won';

  function leastSeen(moves: readonly TriedMove[]): TriedMove {
    const counted = moves.map((move) => {
      // Unlike `JSON.stringify`, this never throws. A law reports any event that is not JSON.
      const key = show(move.events, 1000);
      return { move, key, count: timesSeen.get(key) ?? 0 };
    });
    const least = counted.reduce((fewest, { count }) => Math.min(fewest, count), Infinity);
    const rarest = counted.filter(({ count }) => count === least);
    const { move, key } = pick(rarest, dice);
    timesSeen.set(key, least + 1);
    return move;
  }

  return (state, played) => {
    const avoidsEnd = played < minLength;
    const goesOn = ({ after }: TriedMove): boolean => after !== state && after?.status === 'playing';
    let moves = tryMoves(game, state, dice);
    for (let tries = 0; tries < 3 && avoidsEnd && !moves.some(goesOn); tries++) moves = tryMoves(game, state, dice);
    // A sample would seldom hold the one word in ten thousand that wins, so once in a game it tries them all.
    if (maySearchAll && !(avoidsEnd && moves.some(goesOn))) {
      maySearchAll = false;
      moves = tryMoves(game, state, dice, Infinity);
    }

    const crash = moves.find(({ after }) => !after);
    if (crash || moves.length === 0) return crash;
    moves = prefer(moves, ({ after }) => after !== state);
    if (aim === 'events') {
      mostEvents = moves.reduce((most, { events }) => Math.max(most, events.length), mostEvents);
      const eventful = moves.filter(({ events }) => events.length === mostEvents);
      if (eventful.length > 0 && dice(2) === 0) return leastSeen(eventful);
    }
    if (!avoidsEnd) moves = prefer(moves, ({ after }) => after?.status === aim);
    if (avoidsEnd || aim === 'won') moves = prefer(moves, ({ after }) => after?.status !== 'lost');
    if (avoidsEnd) moves = prefer(moves, goesOn);
    moves = prefer(moves, ({ command }) => isFavourite(command.type));
    const { type } = pick(moves, dice).command;
    return leastSeen(moves.filter(({ command }) => command.type === type));
  };
}

/** Heads for the nearest state with more progress, again and again. Once it finds none, `fallback` takes over. */
function createPlanningPlayer(game: Game, progress: Progress, fallback: Player, dice: Dice): Player {
  let planned: TriedMove[] = [];
  let expected: AnyGameState | undefined;
  let isStuck = false;

  function plan(state: AnyGameState): TriedMove[] {
    const score = scoreOf(progress, state);
    for (const path of beamSearch(game, state, progress, { dice, width: 6, depth: 40 })) {
      if (path.score > score) return [...path.moves];
    }
    isStuck = true;
    return [];
  }

  return (state, played) => {
    if (!isStuck && (state !== expected || planned.length === 0)) planned = plan(state);
    const move = planned.shift() ?? fallback(state, played);
    expected = move?.after;
    return move;
  };
}

/** Returns the moves that pass the test, or all of them if none does. */
function prefer(moves: TriedMove[], test: (move: TriedMove) => boolean): TriedMove[] {
  const passed = moves.filter(test);
  return passed.length > 0 ? passed : moves;
}
