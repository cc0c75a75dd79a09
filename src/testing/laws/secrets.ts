import type { Dice } from '../../core/dice';
import { engineOf } from '../../core/engine';
import { orUndefined, show } from '../../core/error';
import type { AnyGameState, Game, Tagged } from '../../core/game';
import { sameJson } from '../../core/json';
import { legalCommands, refusalOf } from '../../core/legal-commands';
import { notices, toMove } from '../../core/players';
import { seeded } from '../../core/seeded';
import type { Step } from '../../search/claims';
import { pick, SAMPLE_SIZE, tryMoves } from '../moves';
import { playScript, type Run, rollsAt, type Script, splice, withRollsAt } from '../script';
import { firstFault } from './law';

const MAX_TRIES = 12;
const MAX_COMPARED = 2;

/**
 * Plays twins of a run, which differ from it in something that a player did not see. For as long as that player sees
 * no difference, both games must have the same player to move, and must offer and refuse them the same commands.
 * It calls `onCompared` for each twin that had another state.
 */
export function secretsFault(game: Game, run: Run, player: number, onCompared: () => void): string | undefined {
  // The seed comes from the run, so that each run gets twins of its own, and a failure can be repeated.
  const dice = seeded(`secrets ${run.script.deal}`)(run.script.moves.length);
  const looksSame = (step: Step<Game>, seq: number): boolean =>
    sameJson(seenOf(game, step, player), seenOf(game, run.steps[seq] ?? step, player));
  let compared = 0;

  for (const script of twinsOf(game, run, player, dice)) {
    const { steps } = playScript(game, script, (step, seq) => !looksSame(step, seq));
    let differs = false;
    const fault = firstFault(steps, (step, seq) => {
      const state = run.steps[seq]?.after;
      if (!state || !looksSame(step, seq) || sameJson(step.after, state)) return undefined;
      // A long list of commands is compared in full once for each twin, and after that only sampled.
      const leak = findLeak(game, [state, step.after], player, script.moves[seq]?.command, differs ? dice : undefined);
      differs = true;
      const who = game.rules.players ? `player ${player}` : 'the player';
      return leak && `${leak}, in two states that ${who} cannot tell apart. The other is ${show(step.after, 400)}`;
    });
    if (differs) onCompared();
    if (fault !== undefined || (differs && ++compared === MAX_COMPARED)) return fault;
  }
  return undefined;
}

/**
 * Returns what a player may know of a step. One of several players cannot count the turns. They can tell when hidden
 * moves come to an end, so a twin in which those go on for longer is not compared.
 */
function seenOf(game: Game, { before, events, after }: Step<Game>, player: number): unknown {
  const seen = events.filter((event) => engineOf(game).sees(event, player));
  if (!game.rules.players) return [seen, after.status, after.turn];
  return [seen, after.status, !before || notices(game, player, before, events, after)];
}

/** Changes an entry of which the player missed a part: one of its rolls, all of them, or another player's command. */
function* twinsOf(game: Game, { script, steps }: Run, player: number, dice: Dice): Iterable<Script> {
  const isHidden = (event: Tagged): boolean => event.type !== 'refused' && !engineOf(game).sees(event, player);
  const isAnothers = (before?: AnyGameState): boolean => !!before && (toMove(game, before) ?? player) !== player;
  const hidden = [...steps.entries()].filter(
    ([seq, { before, events }]) => events.some(isHidden) && (rollsAt(script, seq).length > 0 || isAnothers(before)),
  );
  for (let i = 0; i < MAX_TRIES && hidden[0]; i++) {
    const [seq, { before }] = i % 2 === 0 && !game.rules.players ? hidden[0] : pick(hidden, dice);
    const rolls = rollsAt(script, seq);
    if (before && isAnothers(before) && (rolls.length === 0 || dice(2) === 0)) {
      const moves = tryMoves(game, before, dice);
      if (moves.length > 0) yield splice(script, seq - 1, 1, pick(moves, dice));
    } else {
      const changed = dice(rolls.length);
      const others = rolls.map((roll, at) => (at === changed || i % 3 === 2 ? dice(2 ** 30) : roll));
      yield withRollsAt(script, seq, others);
    }
  }
}

/** Compares what two states offer a player. Given dice, it compares only a sample of a long list of commands. */
function findLeak(
  game: Game,
  states: readonly [AnyGameState, AnyGameState],
  player: number,
  next: Tagged | undefined,
  dice: Dice | undefined,
): string | undefined {
  const engine = engineOf(game);
  const compare = (what: string | Tagged, read: (state: AnyGameState) => unknown): string | undefined => {
    const [first, second] = states.map(read);
    if (sameJson(first, second)) return undefined;
    return `${typeof what === 'string' ? what : `${show(what)} gets`} ${show(first, 200)} or ${show(second, 200)}`;
  };
  const sample = <Item>(items: readonly Item[]): readonly Item[] =>
    dice && items.length > 4 * SAMPLE_SIZE ? Array.from({ length: SAMPLE_SIZE }, () => pick(items, dice)) : items;

  const moverLeak = compare('the player to move is', (state) => toMove(game, state));
  if (moverLeak || (toMove(game, states[0]) ?? player) !== player) return moverLeak;
  const others = [...(game.rules.candidates ? sample(game.commands) : []), ...(next ? [next] : [])];
  const commands = [...sample(engine.candidates(states[0])), ...others.map(engine.checkCommand)];
  const refusalLeak = firstFault(commands, (checked) =>
    compare(checked.given, (state) => {
      const refusal = orUndefined(() => refusalOf(engine, state, checked));
      return refusal ? (engine.secret.has(refusal.type) ? 'a refusal' : refusal) : 'no refusal';
    }),
  );
  if (refusalLeak || !game.rules.candidates) return refusalLeak;
  return compare('the legal commands are', (state) => legalCommands(game, state));
}
