import * as fc from 'fast-check';
import { engineOf } from '../core/engine';
import type { AnyGame } from '../core/game';
import { seeded } from '../core/seeded';
import { checkHasCommands } from '../search/commands-to-try';
import { checkKitSettings } from '../search/settings';
import { generateGame, type Plan } from './generate-game';
import { defaultSettings } from './ready/default-settings';
import { hasBadOptions, hasEndlessRolls, playScript, type Run, rollsAt, type Script } from './script';
import { directGames, passes, quickPasses, withNewRolls } from './shrink';
import type { PlaySettings } from './types';

/** Returns an arbitrary of generated games, including those in which the rules throw. */
export function runs<G extends AnyGame>(game: G, settings: PlaySettings<G>): fc.Arbitrary<Run> {
  engineOf(game);
  checkKitSettings(settings);
  const defaults = defaultSettings(game);
  const given = settings as PlaySettings<AnyGame>;
  const { options = defaults.options ?? fc.constant({}), progress = defaults.progress, maxCommands = 200 } = given;
  return new Runs(game, options, { progress, maxCommands });
}

interface Context {
  readonly options: fc.Value<unknown>;
  /** The pass that made this run, which is the likeliest to shrink it again. A new run has none. */
  readonly pass?: number;
}

// fast-check needs a subclass for an arbitrary that has its own shrinker.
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
    const run = playScript(this.game, generateGame(this.game, options.value, this.plan, dice));
    if (hasBadOptions(run)) throw run.crash?.error;
    if (run.steps[0] && !run.crash) checkHasCommands(this.game, [run.steps[0].after]);
    return new fc.Value(run, { options } satisfies Context);
  }

  canShrinkWithoutContext(_: unknown): _ is Run {
    return false;
  }

  shrink(run: Run, context: unknown): fc.Stream<fc.Value<Run>> {
    return fc
      .stream(this.smaller(run, context as Context))
      .map(([script, next]) => new fc.Value(playScript(this.game, script), next))
      .filter(({ value }) => !hasBadOptions(value));
  }

  private *smaller(run: Run, { options, pass }: Context): IterableIterator<[Script, Context]> {
    const { game, plan } = this;
    // Each try at a game that rolls without end is slow, and there are too many rolls to lower.
    if (hasEndlessRolls(rollsAt(run.script, run.script.moves.length))) {
      for (const quick of quickPasses) for (const script of quick(run, game)) yield [script, { options, pass: 0 }];
      return;
    }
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
