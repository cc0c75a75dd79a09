// Turns a solution into `agent` and `movesAt`. With secrets, both go through a seat, which is told only what its player
// knows. So neither can depend on a secret.
import type { Dice } from '../../core/dice';
import { engineOf } from '../../core/engine';
import { GameError, show } from '../../core/error';
import type { Game, AnyGameState as State, Tagged } from '../../core/game';
import { copyJson, sameJson } from '../../core/json';
import { legalCommands } from '../../core/legal-commands';
import { notices, toMove } from '../../core/players';
import { lineOf } from '../../log/events-of';
import type { Log } from '../../log/types';
import { commandsToTry } from '../commands-to-try';
import { notReached } from './knowledge';
import type { Choice, Estimate, Strategy } from './types';

/** Follows one player through one game. */
export interface Seat {
  /** It is the player's move. Since their last, they have seen these events, and noticed this many entries. */
  arrive(events: readonly Tagged[], entries: number, legal: () => readonly Tagged[]): void;
  choices(): Choice[];
  /** Returns whether the command was a move. If not, the player is where they were. */
  play(command: Tagged): boolean;
}

/** A game with secrets, solved. */
export interface Solved {
  readonly estimate: Estimate;
  readonly informationSets?: number;
  seat(player: number): Seat;
}

export function playBySeats(game: Game, maxTurns: number | undefined, { seat: seatOf }: Solved): Strategy {
  const { sees } = engineOf(game);
  return {
    agent(dice) {
      let seat: Seat | undefined;
      let [known, lastSeq, hasMoved] = [0, -1, true];
      return ({ seq, legal, toMove: player = 0 }, events) => {
        const all = events();
        seat ??= seatOf(player);
        if (all.length < known) notReached(game);
        if (hasMoved) seat.arrive(all.slice(known), seq - lastSeq, () => legal);
        const command = draw(seat.choices(), dice);
        [known, lastSeq, hasMoved] = [all.length, seq, seat.play(command)];
        return copyJson(command);
      };
    },
    movesAt(log) {
      const { steps, state, player } = readLog(game, maxTurns, log);
      if (player === undefined) return [];
      const seat = seatOf(player);
      let [seen, entries]: [Tagged[], number] = [[], 0];
      function arrive(at: State): void {
        if (entries > 0) seat.arrive(seen, entries, () => legalCommands(game, at));
        [seen, entries] = [[], 0];
      }
      for (const { before, command, events, after } of steps) {
        if (before && command && toMove(game, before) === player) {
          arrive(before);
          if (!seat.play(command)) continue;
        }
        if (!before || notices(game, player, before, events, after)) entries++;
        for (const event of events) if (sees(event, player)) seen.push(event);
      }
      arrive(state);
      return copyJson(seat.choices());
    },
  };
}

/** With nothing hidden, the events give the state, and the state is all that matters. */
export function playByState(
  game: Game,
  maxTurns: number | undefined,
  commandAt: (state: State) => Tagged | undefined,
): Strategy {
  const best = (state: State | undefined): Tagged => copyJson((state && commandAt(state)) ?? notReached(game));
  return {
    agent: () => (_, events) => best(engineOf(game).state.all(events())),
    movesAt(log) {
      const { state, player } = readLog(game, maxTurns, log);
      return player === undefined ? [] : [{ command: best(state), probability: 1 }];
    },
  };
}

export function cannotPlay({ name }: Game): Strategy {
  function refuse(): never {
    throw new GameError('invalid-argument', `${name} was not solved, so there is no best play: check value first`);
  }
  return { agent: refuse, movesAt: refuse };
}

type Step = { before: State | undefined; command: Tagged | undefined; events: readonly Tagged[]; after: State };

/** Returns the steps that lead to the end of a log, without refusals, and the player who is then to move. */
function readLog(
  game: Game,
  maxTurns = Infinity,
  log: Log,
): { steps: Step[]; state: State; player: number | undefined } {
  const { state: states, cheats, checkCommand } = engineOf(game);
  const line = lineOf(log).filter(({ events }) => events[0]?.type !== 'refused');
  if (log.header.game !== game.name) {
    throw new GameError('wrong-game', `this is a log of ${show(log.header.game)}, not of ${game.name}`);
  }
  const steps: Step[] = [];
  for (const { command, events } of line) {
    const before = steps.at(-1)?.after;
    if (before?.status === 'playing') {
      const played = checkCommand(command).command;
      const isOffered = commandsToTry(game)
        .at(before)
        .some((other) => sameJson(other.command, played));
      if (!isOffered || cheats.has(played.type)) {
        const fault = `${show(command)} is ${isOffered ? 'a cheat' : 'not among the candidates'}`;
        throw new GameError('invalid-argument', `${fault}, so the solution of ${game.name} does not cover it`);
      }
    }
    steps.push({ before, command, events, after: states.next(before, events) });
  }
  const state = steps.at(-1)?.after ?? notReached(game);
  return { steps, state, player: state.turn < maxTurns ? toMove(game, state) : undefined };
}

const SIDES = 2 ** 52;

function draw(choices: readonly Choice[], dice: Dice): Tagged {
  let left = choices.length > 1 ? dice(SIDES) / SIDES : 0;
  for (const { command, probability } of choices) {
    left -= probability;
    if (left < 0) return command;
  }
  return (choices.at(-1) as Choice).command;
}
