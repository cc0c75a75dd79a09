import { engineOf } from '../../core/engine';
import { show } from '../../core/error';
import type { AnyGameState, Game, Tagged } from '../../core/game';
import { isTagged, sameJson } from '../../core/json';
import { toMove } from '../../core/players';
import { replay } from '../../core/replay';
import { seeded } from '../../core/seeded';
import { evenly } from '../moves';
import type { Run } from '../script';
import { MANY_GAMES } from './doubt';
import { type Findings, firstFault, frozenCopy, type Law } from './law';
import { legalDifference } from './offers';
import { isHiddenFrom } from './twins';

/** Each try replays a whole history, so this limit keeps the cost linear in the length of a game. */
const MAX_IMAGINED = 12;
/** Until `imagine` has returned a hidden event, it is asked this many times about a history that holds one. */
const MAX_ASKS = 10;
/** Hidden events are common if this share of the games hold one. */
const OFTEN = 0.2;

/** Asks `imagine` for a history as `mcts` does: while the game is in play, and for the player to move. */
export function createImagineLaw(game: Game, { unsure }: Findings): Law {
  const { imagine } = game.rules;
  if (!imagine) return () => undefined;
  let [games, gamesWithSecrets, hasImaginedSecret] = [0, 0, false];

  const faultOf = ({ script, steps }: Run): string | undefined => {
    const dice = evenly(seeded(`imagine ${script.deal}`)(script.moves.length));
    const inPlay = steps.filter(({ after }) => after.status === 'playing');
    const stride = Math.ceil(inPlay.length / MAX_IMAGINED);
    let hasSecrets = false;
    const fault = firstFault(inPlay, ({ after }, seq) => {
      if ((inPlay.length - 1 - seq) % stride !== 0) return undefined;
      const player = toMove(game, after) as number;
      const isHidden = (event: Tagged): boolean => isHiddenFrom(game, event, player);
      const real = steps.slice(0, seq + 1).flatMap(({ events }) => events);
      const seen = frozenCopy(seenIn(game, real, player));
      const asks = !hasSecrets && real.some(isHidden) ? MAX_ASKS : 1;
      hasSecrets ||= asks > 1;
      for (let i = 0; i === 0 || (i < asks && !hasImaginedSecret); i++) {
        const history = imagine(seen, dice, player) as readonly Tagged[];
        const fault = historyFault(game, history, seen, after, player);
        if (fault !== undefined) return fault;
        hasImaginedSecret ||= history.some(isHidden);
      }
      return undefined;
    });
    games++;
    if (hasSecrets) gamesWithSecrets++;
    return fault;
  };

  function conclude(): string | undefined {
    if (hasImaginedSecret || gamesWithSecrets === 0) return undefined;
    const fault = `${gamesWithSecrets} of ${games} games held events that the player did not see, but imagine never returned one`;
    if (gamesWithSecrets >= Math.max(MANY_GAMES, OFTEN * games)) return fault;
    unsure.add(`${fault}.`);
    return undefined;
  }

  return Object.assign(faultOf, { conclude });
}

function seenIn(game: Game, events: readonly Tagged[], player: number): Tagged[] {
  const { sees } = engineOf(game);
  return events.filter((event) => event.type !== 'refused' && sees(event, player));
}

function historyFault(
  game: Game,
  history: readonly Tagged[],
  seen: readonly Tagged[],
  real: AnyGameState,
  player: number,
): string | undefined {
  if (!Array.isArray(history) || !history.every(isTagged)) return `it gave ${show(history)}, not an array of events`;
  const imagined = seenIn(game, history, player);
  const at = [...seen, undefined].findIndex((event, i) => !sameJson(event, imagined[i]));
  if (at >= 0) {
    return `player ${player} saw ${show(seen[at], 300)} as event ${at}, but would have seen ${show(imagined[at], 300)}`;
  }
  for (const event of history) {
    const fault = isHiddenFrom(game, event, player) ? engineOf(game).readEvent(event).fault : undefined;
    if (fault !== undefined) return `it gave the bad event ${show(event, 300)}: ${fault}`;
  }
  const state = replay(game, history);
  if (toMove(game, state) !== player) return `it is the move of player ${player}, but not after the imagined history`;
  const difference = legalDifference(game, [real, state]);
  return difference && `after the real history and an imagined one, ${difference}`;
}
