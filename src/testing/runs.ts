import * as fc from 'fast-check';
import { engineOf } from '../core/engine';
import type { Game } from '../core/game';
import { seeded } from '../core/seeded';
import { checkHasCommands } from '../search/commands-to-try';
import { checkKitSettings } from '../search/settings';
import { generateGame, type Plan } from './generate-game';
import { hasBadOptions, playScript, type Run, type Script } from './script';
import { directGames, passes, withNewRolls } from './shrink';
import type { PlaySettings } from './types';

/** A generated game, or a smaller one that was made from it. */
export interface GeneratedRun extends Run {
  /** The length of the generated game, and the steps left for shrinking it. All that are made from it share this. */
  readonly shrinking: { readonly from: number; stepsLeft: number };
}

/** Returns an arbitrary of generated games, including those in which the rules throw. */
export function runs<G extends Game>(game: G, settings: PlaySettings<G>): fc.Arbitrary<GeneratedRun> {
  engineOf(game);
  checkKitSettings(settings);
  const {
    options = fc.constant({}),
    progress,
    maxCommands = 200,
    maxShrinkSteps = 100_000,
  } = settings as PlaySettings<Game>;
  return new Runs(game, options, { progress, maxCommands }, maxShrinkSteps);
}

interface Context {
  readonly options: fc.Value<unknown>;
  /** The pass that made this run, which is the likeliest to shrink it again. A new run has none. */
  readonly pass?: number;
}

// fast-check 4 shrinks into a stream of its own. Version 5 has none, and takes the iterator as it is.
const asStream = (Reflect.get(fc, 'stream') ?? ((values: unknown) => values)) as typeof fc.stream;

// fast-check needs a subclass for an arbitrary that has its own shrinker.
class Runs extends fc.Arbitrary<GeneratedRun> {
  constructor(
    private readonly game: Game,
    private readonly options: fc.Arbitrary<unknown>,
    private readonly plan: Plan,
    private readonly maxShrinkSteps: number,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<GeneratedRun> {
    const options = this.options.generate(random, bias);
    const dice = seeded(random.nextInt(0, 2 ** 31 - 1))(0);
    const run = playScript(this.game, generateGame(this.game, options.value, this.plan, dice));
    if (hasBadOptions(run)) throw run.crash?.error;
    if (run.steps[0] && !run.crash) checkHasCommands(this.game, [run.steps[0].after]);
    const shrinking = { from: run.script.moves.length, stepsLeft: this.maxShrinkSteps };
    return new fc.Value({ ...run, shrinking }, { options } satisfies Context);
  }

  canShrinkWithoutContext(_: unknown): _ is GeneratedRun {
    return false;
  }

  shrink(run: GeneratedRun, context: unknown): fc.Stream<fc.Value<GeneratedRun>> {
    return asStream(this.played(run, context as Context));
  }

  private *played(run: GeneratedRun, context: Context): IterableIterator<fc.Value<GeneratedRun>> {
    const { shrinking } = run;
    for (const [script, next] of this.smaller(run, context)) {
      // The limit is on steps and not on time, so that a seed gives the same result on every machine. A hundred rolls
      // count as a step too, since rules that roll without end are slow to try.
      const rolls = script.moves.reduce((count, move) => count + move.rolls.length, script.deal.length);
      shrinking.stepsLeft -= 1 + script.moves.length + rolls / 100;
      if (shrinking.stepsLeft < 0) return;
      const smaller = { ...playScript(this.game, script), shrinking };
      if (!hasBadOptions(smaller)) yield new fc.Value(smaller, next);
    }
  }

  private *smaller(run: Run, { options, pass }: Context): IterableIterator<[Script, Context]> {
    const { game, plan } = this;
    if (pass === undefined && plan.progress) {
      for (const script of directGames(run, game, plan.progress)) yield [script, { options, pass: 0 }];
    }
    for (let i = 0; i < passes.length; i++) {
      const next = ((pass ?? 0) + i) % passes.length;
      for (const script of passes[next]?.(run, game) ?? []) yield [script, { options, pass: next }];
    }
    for (const simpler of this.options.shrink(options.value_, options.context)) {
      const script = { ...run.script, options: simpler.value };
      // Under other options the same rolls set up another game, so several sets of rolls are tried.
      for (const tried of [script, ...withNewRolls(script, 40)]) yield [tried, { options: simpler, pass: 0 }];
    }
  }
}
