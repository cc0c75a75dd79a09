import { scripted } from '../../core/dice';
import { engineOf } from '../../core/engine';
import { GameError, orUndefined, show } from '../../core/error';
import { type AnyGameState, type Game, statuses, type Tagged } from '../../core/game';
import { copyJson, freezeJson, isRecord, sameJson } from '../../core/json';
import { payoffsOf } from '../../core/players';
import { formatLog } from '../../log/format-log';
import { parseLog } from '../../log/parse-log';
import { verifyLog } from '../../log/verify-log';
import { NEVER_THROWS } from '../../search/claims';
import { readCommand } from '../../text/read-command';
import { logOf, type Run, rollsAt } from '../script';
import { showDifferences } from './differences';
import { bothWaysFault, foldsOf, replayFault, shallowFault } from './folds';
import { createImagineLaw } from './imagine';
import { eventsIn, type Findings, firstFault, frozenCopy, type Law, nameOf, viewersOf } from './law';
import { initialFault, jsonFault } from './plain-json';
import { stuckFault, toMoveFault } from './play';
import { createSecretsLaw } from './secrets';
import { createOnlookerLaw, strippedFault } from './sight';

export const IS_SHALLOW = 'a shallow recipe gives what immer gives';
export const IS_PURE = 'reduce is pure';

/** Returns the laws that every game must keep, by name. Each may assume that those above it hold. */
export function createLaws(game: Game, secretsDeducible: boolean, findings: Findings): Readonly<Record<string, Law>> {
  const { viewOf, sees, checkCommand, readEvent, reduce } = engineOf(game);

  const isTold = (event: Tagged, player?: number): boolean => event.type === 'refused' || sees(event, player);

  let latest: { readonly run: Run; readonly views: unknown[] } | undefined;
  /** Returns everyone's view after each step. Several laws read them, so those of the latest run are kept. */
  function viewsOf(run: Run): unknown[] {
    if (latest?.run === run) return latest.views;
    const views = viewersOf(game, run).flatMap((player) => {
      const projection = viewOf(player);
      let view: unknown;
      return run.steps.map(({ events }) => {
        view = projection.next(view, copyJson(events));
        return view ?? null;
      });
    });
    latest = { run, views };
    return views;
  }

  function misreadFault(command: Tagged, state?: AnyGameState): string | undefined {
    const text = game.format(command);
    const parsed = state ? readCommand(game, state, text) : game.parse(text);
    if (!parsed.ok || sameJson(checkCommand(parsed.command).command, checkCommand(command).command)) return undefined;
    return `${show(command)} is written as ${show(text)}, which is read as ${show(parsed.command)}`;
  }
  let areListedCommandsRead = false;

  return {
    [NEVER_THROWS](run) {
      try {
        if (run.crash && !rolledToRefuse(game, run)) throw run.crash.error;
        // Play makes no view and shows nobody anything, so those rules have not run yet.
        for (const player of viewersOf(game, run)) for (const event of eventsIn(run)) sees(event, player);
        viewsOf(run);
        return undefined;
      } catch (error) {
        // The next law gives the cause, where this one would say that `seen.add` is not a function.
        if (initialFault(game, run)) return undefined;
        throw error;
      }
    },

    'all is plain JSON': (run) =>
      initialFault(game, run) ??
      firstFault(run.steps, ({ events, after }) => jsonFault(events, 'events') ?? jsonFault(after, 'state')) ??
      firstFault(viewsOf(run), (view) => jsonFault(view, 'view')),

    'a game is playing, won or lost': ({ steps }) =>
      firstFault(steps, ({ after: { status } }) => {
        if (!statuses.includes(status)) return `its status is ${show(status)}; for a draw or a score, use "ended"`;
        if (!game.rules.players || status === 'playing' || status === 'ended') return undefined;
        return `its status is ${show(status)}, but a game of several players ends as "ended", and payoff says who won`;
      }),

    'one of the players is to move': (run) => toMoveFault(game, run),

    'payoffs are finite'({ steps }) {
      for (const { after } of steps) payoffsOf(game, after);
      return undefined;
    },

    [IS_SHALLOW]: (run) => firstFault(foldsOf(game, run), (fold) => shallowFault(fold, run)),

    // It plays the script again, since impure rules may have changed the steps of the run.
    [IS_PURE]({ script, steps }) {
      let state: AnyGameState | undefined;
      return firstFault(steps, ({ command }, seq) => {
        const rng = scripted(rollsAt(script, seq));
        const checked = command && checkCommand(command);
        const play = (from: unknown) => (checked ? reduce(from as AnyGameState, checked, rng) : game.start(rng, from));
        const commandText = show(checked?.command, Infinity);
        const input = state ?? copyJson(script.options);
        const original = frozenCopy(input);
        const first = copyJson(play(input));
        if (!sameJson(input, original)) {
          const name = state ? 'state' : 'options';
          return `the rules changed the ${name} given to them: ${showDifferences(name, input, original, ', and was ')}`;
        }
        if (show(checked?.command, Infinity) !== commandText) return 'the rules changed the command given to them';
        state = first.state;
        const isSame = sameJson(first, play(original)) && sameJson(first.events, steps[seq]?.events);
        return isSame ? undefined : 'the same input and rolls gave another result';
      });
    },

    'replay equals play': (run) => firstFault(foldsOf(game, run), (fold) => replayFault(fold, run)),

    'evolve works at any size': (run) => firstFault(foldsOf(game, run), (fold) => bothWaysFault(fold, run)),

    // The engine never applies a refusal, so only the events beside one could change the state.
    'a refusal changes nothing and rolls nothing'(run) {
      if (rolledToRefuse(game, run)) return 'a refusal must come before any roll';
      const isMixed = run.steps.some(
        ({ events }) => events.length > 1 && events.some(({ type }) => type === 'refused'),
      );
      return isMixed ? 'a refusal must be the only event' : undefined;
    },

    'nothing changes after the end': ({ steps }) =>
      firstFault(steps, ({ before, after }) =>
        before && before.status !== 'playing' && !sameJson(before, after) ? 'the state changed' : undefined,
      ),

    'a game in play has a legal command': (run) => stuckFault(game, run, findings),

    'every event can be narrated'(run) {
      for (const player of viewersOf(game, run)) {
        for (const event of eventsIn(run)) if (isTold(event, player)) game.narrate(event, { player });
      }
      return undefined;
    },

    'every view can be recapped and rendered'(run) {
      // They are given the view of a snapshot, which is frozen.
      for (const view of new Set(viewsOf(run).map(freezeJson))) {
        game.recap(view);
        game.render(view);
      }
      return undefined;
    },

    'secret events narrate nothing': (run) =>
      firstFault(viewersOf(game, run), (player) => {
        const told = eventsIn(run).find((event) => !isTold(event, player) && game.narrate(event, { player }) !== '');
        return told && `the event ${show(told.type)} is told to ${nameOf(game, player)}, who does not see it`;
      }),

    'an onlooker sees no more than a player': createOnlookerLaw(game, findings),

    'an event has no undeclared field': (run) => firstFault(eventsIn(run), (event) => strippedFault(game, event)),

    'secrets stay secret': createSecretsLaw(game, secretsDeducible, findings),

    'imagine fits what the player saw': createImagineLaw(game, findings),

    'parse never misreads format'({ steps }) {
      const listedFault = areListedCommandsRead
        ? undefined
        : firstFault(game.commands, (command) => misreadFault(command));
      areListedCommandsRead = listedFault === undefined;
      const played = game.rules.schemas.command ? steps : [];
      return listedFault ?? firstFault(played, ({ before, command }) => command && misreadFault(command, before));
    },

    'every log verifies'(run) {
      const { log } = parseLog(game, formatLog(logOf(game, run)));
      // A log with an event that the schema refuses still opens under these rules, but would not under later ones.
      for (const event of log.entries.flatMap(({ events = [] }) => events)) {
        const { fault } = readEvent(event);
        if (fault !== undefined) return `bad event ${show(event.type)}: ${fault}`;
      }
      const verdict = verifyLog(game, log);
      return verdict.ok ? undefined : verdict.message;
    },

    'the order of keys does not matter'(run) {
      const verdict = verifyLog(game, JSON.parse(JSON.stringify(logOf(game, run), reverseKeys)));
      if (verdict.ok) return undefined;
      return `a database may reorder the keys in a log, and then this one fails, so sort what Object.keys gives: ${verdict.message}`;
    },
  };
}

function reverseKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).reverse()) : value;
}

/** `reduce` throws at any roll that does not advance `turn`, so this asks `decide` whether the command was refused. */
function rolledToRefuse(game: Game, { script, steps, crash }: Run): boolean {
  const [move, state] = [script.moves[steps.length - 1], steps.at(-1)?.after];
  if (!(crash?.error instanceof GameError && state && move?.rolls.length)) return false;
  return orUndefined(() => game.decide(state, move.command, scripted(move.rolls)(0))[0]?.type) === 'refused';
}
