import type { Dice } from '../../core/dice';
import type { Game } from '../../core/game';
import { hidesEvents } from '../../core/players';
import { seeded } from '../../core/seeded';
import type { Step } from '../../search/claims';
import { pick } from '../moves';
import type { Run } from '../script';
import { showDifferences } from './differences';
import { createDoubt, FEW_TRIES, isConfirmed, triesFor } from './doubt';
import { type Findings, firstFault, type Law, nameOf, playersOf } from './law';
import { offerDifference } from './offers';
import { createTwins, isHiddenFrom, type Twins } from './twins';

/** The most twins that are compared with one game, for each player. */
const MAX_COMPARED = 2;

const NO_TWINS =
  'No two games were found that differ only in a secret. Either no secret is left to chance, or an event gives it away.';

/**
 * For as long as a player sees no difference between a game and its twin, both must have the same player to move, and
 * must offer and refuse them the same commands. And unless `areDeducible`, some twin must look the same.
 */
export function createSecretsLaw(game: Game, areDeducible: boolean, findings: Findings): Law {
  const doubt = { ...createDoubt(), isSettled: areDeducible };
  let example = '';

  function playerFault(run: Run, player: number, dice: Dice, onCompared: () => void): string | undefined {
    const twins = createTwins(game, run, player, dice);
    const { branches, mostRolls } = twins;
    doubt.mostRolls = Math.max(doubt.mostRolls, mostRolls);
    // Until some twin has had other secrets, there is no reason to think that they vary at all.
    const limit = (): number => (doubt.misses > 0 ? triesFor([doubt]) : FEW_TRIES);

    for (let i = 0, compared = 0; branches.length > 0 && i < limit() && compared < MAX_COMPARED; i++) {
      const seq = i % 2 === 0 && !game.rules.players ? (branches[0] as number) : pick(branches, dice);
      const branch = twins.branchAt(seq);
      doubt.tries++;
      if (!branch) continue;
      if (!twins.looksSame(branch, seq)) {
        doubt.misses++;
        example ||= showGiveaway(game, run.steps[seq] as Step<Game>, branch, player);
        continue;
      }
      doubt.isSettled = true;
      compared++;
      onCompared();
      const fault = leakOf(game, run, player, twins.follow(branch, seq), dice);
      if (fault !== undefined) return fault;
    }
    return undefined;
  }

  function faultOf(run: Run): string | undefined {
    if (!hidesEvents(game)) return undefined;
    // The seed comes from the run, so that each run gets twins of its own, and a failure can be repeated.
    const dice = seeded(`secrets ${run.script.deal}`)(run.script.moves.length);
    const { misses } = doubt;
    let wasCompared = false;
    const fault = firstFault(playersOf(game, run), (player) =>
      playerFault(run, player, dice, () => (wasCompared = true)),
    );
    if (wasCompared) findings.secretsCompared++;
    if (doubt.misses > misses) doubt.searches = ++doubt.games;
    return fault;
  }

  function conclude(): string | undefined {
    if (isConfirmed(doubt)) {
      const fault = `${doubt.misses} games were played again with other secrets, and none of them looked the same`;
      return `${fault}. ${example}If what is seen is meant to fix the secrets, or nearly, as in a Sudoku, set secretsDeducible`;
    }
    if (hidesEvents(game) && !doubt.isSettled) findings.unsure.add(NO_TWINS);
    return undefined;
  }

  return Object.assign(faultOf, { conclude });
}

function leakOf(
  game: Game,
  { script, steps }: Run,
  player: number,
  twin: ReturnType<Twins['follow']>,
  dice: Dice,
): string | undefined {
  // A long list of commands is compared in full once for each twin, and after that only sampled.
  let sampling: Dice | undefined;
  for (const [seq, other] of twin) {
    const { after } = steps[seq] as Step<Game>;
    const leak = offerDifference(game, [after, other], player, script.moves[seq]?.command, sampling);
    if (leak) {
      const states = `two states that ${nameOf(game, player)} cannot tell apart`;
      return `${leak}, in ${states}: ${showDifferences('state', after, other)}`;
    }
    sampling = dice;
  }
  return undefined;
}

/** Returns a sentence that names the events that a player tells two steps apart by, or `''` if it is by no event. */
function showGiveaway(game: Game, step: Step<Game>, twin: Step<Game>, player: number): string {
  const [ours = [], theirs = []] = [step, twin].map(({ events }) =>
    events.filter((event) => !isHiddenFrom(game, event, player)),
  );
  const difference = firstFault(ours, (event, i) => showDifferences(event.type, event, theirs[i]) || undefined);
  return difference ? `For example, ${nameOf(game, player)} sees that ${difference}. ` : '';
}
