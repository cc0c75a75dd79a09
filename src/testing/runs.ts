import * as fc from 'fast-check';
import { cauldron } from '../cauldron/index';
import { engineOf } from '../core/engine';
import type { AnyGame } from '../core/game';
import { seeded } from '../core/seeded';
import { checkKitSettings } from '../search/settings';
import { wumpus } from '../wumpus/index';
import { generateGame, type Plan } from './generate-game';
import { cauldronChecks } from './ready/cauldron-checks';
import { wumpusChecks } from './ready/wumpus-checks';
import { hasBadOptions, perform, type Run, type Script } from './script';
import { direct, passes, redealt } from './shrink';
import type { PlaySettings } from './types';

/** Generated games, those in which the rules throw among them. */
export function runs<G extends AnyGame>(game: G, settings: PlaySettings<G>): fc.Arbitrary<Run> {
  const engine: unknown = engineOf(game);
  checkKitSettings(settings);
  const ready = engine === engineOf(wumpus) ? wumpusChecks : engine === engineOf(cauldron) ? cauldronChecks : {};
  const { options = fc.constant({}), progress } = ready as PlaySettings<AnyGame>;
  const given = settings as PlaySettings<AnyGame>;
  return new Runs(game, given.options ?? options, {
    progress: given.progress ?? progress,
    maxCommands: given.maxCommands ?? 200,
  });
}

interface Context {
  readonly options: fc.Value<unknown>;
  /** The pass that made this run, which is the likeliest to shrink it again. A new run has none. */
  readonly pass?: number;
}

// A subclass is fast-check's way to an arbitrary with a shrinker of its own.
class Runs extends fc.Arbitrary<Run> {
  constructor(
    private readonly game: AnyGame,
    private readonly options: fc.Arbitrary<unknown>,
    private readonly plan: Plan,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Run> {
    const options = this.options.generate(random, bias);
    const dice = seeded(random.nextInt(0, 2 ** 31 - 1))(0);
    const run = perform(this.game, generateGame(this.game, options.value, this.plan, dice));
    if (hasBadOptions(run)) throw run.crash?.error;
    return new fc.Value(run, { options } satisfies Context);
  }

  canShrinkWithoutContext(_: unknown): _ is Run {
    return false;
  }

  shrink(run: Run, context: unknown): fc.Stream<fc.Value<Run>> {
    return fc
      .stream(this.smaller(run, context as Context))
      .map(([script, next]) => new fc.Value(perform(this.game, script), next))
      .filter(({ value }) => !hasBadOptions(value));
  }

  private *smaller(run: Run, { options, pass }: Context): IterableIterator<[Script, Context]> {
    const { game, plan } = this;
    if (pass === undefined && plan.progress) {
      for (const script of direct(run, game, plan.progress)) yield [script, { options, pass: 0 }];
    }
    for (let i = 0; i < passes.length; i++) {
      const next = ((pass ?? 0) + i) % passes.length;
      for (const script of passes[next]?.(run, game) ?? []) yield [script, { options, pass: next }];
    }
    for (const simpler of this.options.shrink(options.value_, options.context)) {
      const script = { ...run.script, options: simpler.value };
      // The same rolls deal another game under other options, so one try would seldom do.
      for (const tried of [script, ...redealt(script, 40)]) yield [tried, { options: simpler, pass: 0 }];
    }
  }
}
