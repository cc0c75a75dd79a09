import { engineOf } from '../../core/engine';
import { orUndefined, show } from '../../core/error';
import type { AnyGame, AnyGameState, Tagged } from '../../core/game';
import { sameJson } from '../../core/json';
import { legalCommands, refusalOf } from '../../core/legal-commands';
import { redact } from '../../core/replay';
import { seeded } from '../../core/seeded';
import type { Step } from '../../search/claims';
import { playScript, type Run, rollsAt, type Script, withRollsAt } from '../script';
import { firstFault } from './law';

const MAX_TRIES = 12;
const MAX_COMPARED = 2;

/**
 * Plays the commands of a run again with other rolls. For as long as the player would see no difference, the two games
 * must offer and refuse the same commands. It calls `onCompared` if it met two different states that looked the same.
 */
export function secretsFault(game: AnyGame, run: Run, onCompared: () => void): string | undefined {
  const seen = ({ events, after }: Step<AnyGame>): unknown => [redact(game, events), after.turn, after.status];
  const looksSame = (step: Step<AnyGame>, seq: number): boolean => sameJson(seen(step), seen(run.steps[seq] ?? step));
  let compared = 0;
  for (const script of withOtherSecrets(game, run)) {
    const { steps } = playScript(game, script, (step, seq) => !looksSame(step, seq));
    let differs = false;
    const fault = firstFault(steps, (step, seq) => {
      const state = run.steps[seq]?.after;
      if (!state || !looksSame(step, seq) || sameJson(step.after, state)) return undefined;
      differs = true;
      const leak = findLeak(game, state, step.after, script.moves[seq]?.command);
      return leak && `${leak}, in two states that the player cannot tell apart. The other is ${show(step.after, 400)}`;
    });
    if (differs && ++compared === 1) onCompared();
    if (fault !== undefined || compared === MAX_COMPARED) return fault;
  }
  return undefined;
}

/** Changes one roll, or all the rolls, of an entry that has a secret event. */
function* withOtherSecrets(game: AnyGame, { script, steps }: Run): Iterable<Script> {
  const { secret } = engineOf(game);
  const rolled = [...steps.keys()].filter((seq) => rollsAt(script, seq).length > 0);
  const hidden = rolled.filter((seq) => steps[seq]?.events.some(({ type }) => secret.has(type)));
  // The seed comes from the run, so that each run gets twins of its own, and a failure can be repeated.
  const dice = seeded(`secrets ${script.deal}`)(script.moves.length);
  for (let i = 0; i < MAX_TRIES && hidden.length > 0; i++) {
    const seq = hidden[i % 2 === 0 ? 0 : dice(2 ** 30) % hidden.length] as number;
    const rolls = rollsAt(script, seq);
    const changed = dice(2 ** 30) % rolls.length;
    const others = rolls.map((roll, at) => (at === changed || i % 3 === 2 ? dice(2 ** 30) : roll));
    yield withRollsAt(script, seq, others);
  }
}

function findLeak(game: AnyGame, one: AnyGameState, other: AnyGameState, next?: Tagged): string | undefined {
  const engine = engineOf(game);
  const listed = game.rules.candidates ? game.commands : [];
  const commands = [...engine.candidates(one), ...[...listed, ...(next ? [next] : [])].map(engine.checkCommand)];
  const leak = firstFault(commands, (checked) => {
    const [first, second] = [one, other].map((state) => {
      const refusal = orUndefined(() => refusalOf(engine, state, checked));
      return refusal ? redact(game, [refusal]) : 'no refusal';
    });
    return sameJson(first, second) ? undefined : `${show(checked.given)} gets ${show(first)} or ${show(second)}`;
  });
  if (leak || !game.rules.candidates) return leak;
  const [first, second] = [one, other].map((state) => legalCommands(game, state));
  return sameJson(first, second) ? undefined : `the legal commands are ${show(first, 200)} or ${show(second, 200)}`;
}
