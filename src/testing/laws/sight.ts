import { engineOf } from '../../core/engine';
import { show } from '../../core/error';
import type { Game, Tagged } from '../../core/game';
import { differencesOf } from './differences';
import { eventsIn, type Findings, firstFault, type Law, playersOf, type Viewers } from './law';

/** An onlooker's events are given to anybody, so they must be among every player's. It also notes who sees each type. */
export function createOnlookerLaw(game: Game, { seenBy, unsure }: Findings): Law {
  const { sees, secret } = engineOf(game);
  let didSeesHide = false;

  function viewersOf(event: Tagged, players: readonly number[]): Viewers {
    if (sees(event)) return 'everybody';
    if (secret.has(event.type)) return 'nobody';
    // A refusal is in nobody's events, but it is told to the player who was refused.
    if (event.type === 'refused') return 'some players';
    didSeesHide = true;
    return players.some((player) => sees(event, player)) ? 'some players' : 'nobody';
  }

  const faultOf: Law = (run) => {
    const players = playersOf(game, run);
    return firstFault(eventsIn(run), (event) => {
      const viewers = viewersOf(event, players);
      seenBy.set(event.type, (seenBy.get(event.type) ?? viewers) === viewers ? viewers : 'some players');
      const denied = viewers === 'everybody' ? players.find((player) => !sees(event, player)) : undefined;
      if (denied === undefined) return undefined;
      const advice = "Check what sees returns when its player is undefined, and the names of the event's fields";
      return `an onlooker sees ${show(event, 300)}, which is hidden from player ${denied}. ${advice}`;
    });
  };

  function conclude(): undefined {
    for (const type of [...secret].filter((type) => !seenBy.has(type))) {
      unsure.add(`No event had the type ${show(type)}, which is in secret. If it is misspelt, that event is public.`);
    }
    if (game.rules.players?.sees && !didSeesHide) unsure.add('players.sees hid no event from anybody.');
  }

  return Object.assign(faultOf, { conclude });
}

/** Players are shown an event as the rules gave it. A field that its author did not declare was probably spread in. */
export function strippedFault(game: Game, event: Tagged): string | undefined {
  const result = engineOf(game).readEvent(event);
  if (result.fault !== undefined) return undefined;
  const stripped = differencesOf(event.type, event, result.value).filter(([, , kept]) => kept === undefined);
  if (stripped.length === 0) return undefined;
  const fields = stripped.map(([path]) => path).join(', ');
  return `its schema lacks ${fields}, but whoever sees the event sees that too: leave it out, or add it to the schema`;
}
