import { engineOf } from '../../core/engine';
import { GameError, show } from '../../core/error';
import type { AnyGameState, Game } from '../../core/game';
import { sameJson } from '../../core/json';
import { isCheat } from '../../core/legal-commands';
import { toMove } from '../../core/players';
import { seeded } from '../../core/seeded';
import type { Step } from '../../search/claims';
import { pick } from '../moves';
import type { Run } from '../script';
import { createDoubt, type Doubt, isConfirmed, MANY_GAMES, triesFor, wasSearched } from './doubt';
import { type Findings, type Law, nameOf, playersOf } from './law';
import { jsonFault } from './plain-json';
import { createTwins } from './twins';

type Claim = (state: AnyGameState, player: number) => unknown;

/** The doubts about one player: that the value is ever hidden from them, and that it is just after each type of event. */
interface Doubts {
  readonly ever: Doubt;
  readonly after: Map<string, Doubt>;
}

/** Tests one of `hidden`. A doubt is settled by a twin that looks the same to the player, and has another value. */
export function createHiddenLaw(game: Game, name: string, claim: Claim, findings: Findings): Law {
  const { sees } = engineOf(game);
  const byPlayer = new Map<number, Doubts>();

  /** Returns the value at each step, up to the first cheat, which may show anything. */
  function valuesOf({ steps }: Run, player: number): unknown[] {
    const cheated = steps.findIndex(
      ({ command, events }) => command && events[0]?.type !== 'refused' && isCheat(game, command),
    );
    return steps.slice(0, cheated < 0 ? undefined : cheated).map(({ after }) => {
      const value = claim(after, player);
      const fault = value === undefined ? undefined : jsonFault(value, 'value');
      if (fault === undefined) return value;
      throw new GameError('invalid-argument', `a hidden claim must return plain JSON, but its ${fault}`);
    });
  }

  /** Returns the doubts that a twin with another value would settle at a step. */
  function doubtsAt({ steps }: Run, seq: number, player: number): Doubt[] {
    const doubts = byPlayer.get(player) ?? { ever: createDoubt(), after: new Map<string, Doubt>() };
    byPlayer.set(player, doubts);
    const { before, events } = steps[seq] as Step;
    // An event may give away only what its mover holds, so one player's move says nothing about another's.
    const mover = game.rules.players && before && toMove(game, before);
    const move = mover === undefined ? '' : ` in a move of player ${mover}`;
    const seen = events.filter((event) => sees(event, player));
    const places = [...new Set(seen.map(({ type }) => `the event ${show(type)}${move}`))];
    for (const place of places) if (!doubts.after.has(place)) doubts.after.set(place, createDoubt());
    return [doubts.ever, ...places.map((place) => doubts.after.get(place) as Doubt)];
  }

  function search(run: Run, player: number): void {
    const values = valuesOf(run, player);
    const atStep = values.map((value, seq) => (value === undefined ? [] : doubtsAt(run, seq, player)));
    const doubts = [...new Set(atStep.flat())].filter(({ isSettled }) => !isSettled);
    if (!doubts[0]) return;
    const dice = seeded(`hidden ${run.script.deal}`)(doubts[0].searches);
    const twins = createTwins(game, run, player, dice);
    const tries = triesFor(doubts);
    const missed = new Set<Doubt>();

    for (let i = 0, open = doubts; i < tries && open.length > 0; i++, open = open.filter((doubt) => !doubt.isSettled)) {
      const aim = pick(open, dice);
      const places = [...atStep.keys()].filter((seq) => atStep[seq]?.includes(aim));
      const last = pick(places, dice);
      // The secret was probably made at the first branch, and a twin from the latest has the best chance of lasting.
      const branches = twins.branches.filter((seq) => seq <= last);
      const from =
        branches[0] === undefined ? undefined : pick([branches[0], branches.at(-1), pick(branches, dice)], dice);
      const branch = from === undefined ? undefined : twins.branchAt(from);
      for (const [seq, state] of branch ? twins.follow(branch, from as number, true) : []) {
        if (values[seq] !== undefined && !sameJson(claim(state, player), values[seq])) {
          for (const doubt of atStep[seq] ?? []) doubt.isSettled = true;
          for (const doubt of atStep[seq + 1] ?? []) {
            doubt.misses++;
            missed.add(doubt);
          }
        }
        if (seq === last) break;
      }
    }
    for (const doubt of missed) doubt.games++;
    for (const doubt of doubts) {
      doubt.searches++;
      doubt.tries += tries;
      doubt.mostRolls = Math.max(doubt.mostRolls, twins.mostRolls);
    }
  }

  function conclude(): string | undefined {
    if (byPlayer.size === 0) return 'it returned undefined at every step';
    const isEverHidden = [...byPlayer.values()].some(({ ever }) => ever.isSettled);
    for (const [player, { ever, after }] of byPlayer) {
      const who = nameOf(game, player);
      if (!ever.isSettled && wasSearched(ever) && (!isEverHidden || ever.searches >= MANY_GAMES)) {
        const cause = 'Either they can work it out, or it comes from no hidden roll or move';
        return `no two games that look the same to ${who} differ in it. ${cause}`;
      }
      const open = [...after].filter(([, { isSettled, misses }]) => !isSettled && misses > 0);
      const confirmed = open.filter(([, doubt]) => isConfirmed(doubt));
      const placesOf = (doubts: typeof open): string => doubts.map(([place]) => place).join(' or ');
      if (confirmed.length > 0) {
        return `${who} can tell it after ${placesOf(confirmed)}. If they may, return undefined from then on`;
      }
      const unsure = `Too little was tried to tell whether ${show(name)} is hidden from ${who}`;
      if (!ever.isSettled) findings.unsure.add(`${unsure}.`);
      else if (open.length > 0) findings.unsure.add(`${unsure} after ${placesOf(open)}.`);
    }
    return undefined;
  }

  const faultOf = (run: Run): undefined => {
    for (const player of playersOf(game, run)) search(run, player);
  };
  return Object.assign(faultOf, { conclude });
}
