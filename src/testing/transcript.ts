import { printable, show } from '../core/error';
import type { Game } from '../core/game';
import type { GeneratedRun } from './runs';
import { rollsAt } from './script';

/** Returns a line for each step, with its command, its rolls and the types of its events, including secret ones. */
export function transcriptOf(game: Game, { script, steps, shrinking }: GeneratedRun): string[] {
  const lines = ['(opening)', ...script.moves.map(({ command }) => game.format(command))].map((text, seq) => {
    const rolls = rollsAt(script, seq);
    const types = steps[seq]?.events.map((event) => event?.type).join(', ') ?? '(throws)';
    return printable(`${String(seq).padStart(3)}  ${text}${rolls.length > 0 ? ` ${show(rolls)}` : ''}: ${types}`);
  });
  if (shrinking.stepsLeft < 0) {
    const reached = `Shrinking cut ${shrinking.from} commands to ${script.moves.length}`;
    lines.push(`${reached}, and stopped at its limit. To go further, raise maxShrinkSteps.`);
  }
  return [`options: ${show(script.options, 1000)}`, ...lines];
}
