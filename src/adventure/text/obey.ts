// Turns the meanings of a sentence into steps, where the player stands.

import { act, actAbout, actAnyhow, actAsPut, actAt, actTurned, nearMiss, speak } from './actions';
import { type Obstacle, puzzled } from './complaints';
import type { Meaning } from './grammar';
import { drawMap, giveHint } from './guide';
import { drop, examine, handOver, isWelcome, take } from './handling';
import type { Place } from './place';
import { answer } from './remarks';
import { askForTarget, outOfSight } from './resolve';
import { type Intent, play, remark, type Step } from './steps';
import { climb, enterRoom, go, goBack, goBy, leaveRoom, lookTowards, takeRoute } from './travel';

/** It returns `undefined` if the meaning does not apply here, and then the next is tried. */
type Handler = (place: Place, intent: Intent) => Step | Step[] | Obstacle | undefined;

/** These may concern a thing that is out of sight, as an action in the dark does. */
const first: Partial<Record<Meaning, Handler>> = {
  ...{ act, actTurned, actAsPut, actAt, actAbout, actAnyhow, speak },
  ...{ go, goBack, goBy, climb, takeRoute, enterRoom, leaveRoom },
};

const areItems = ({ objects }: Intent): boolean => objects.every(({ id }) => id);
const areLying = ({ lying }: Place, { objects, verb, target }: Intent): boolean =>
  objects.every((thing) => lying.includes(thing) && (target || !thing.replies?.[verb]));

const others: Partial<Record<Meaning, Handler>> = {
  ...{ examine, take, drop, handOver, lookTowards },
  look: () => play({ type: 'look' }),
  inventory: () => play({ type: 'inventory' }),
  score: () => play({ type: 'score' }),
  hint: (place) => remark(giveHint(place)),
  map: (place) => remark(drawMap(place)),
  takeIfLying: (place, intent) => (areLying(place, intent) ? take(place, intent) : undefined),
  takeUnlessWorn: (place, intent) =>
    intent.objects.some((thing) => place.carried.includes(thing)) ? undefined : take(place, intent),
  dropIfItem: (place, intent) => (intent.typed === 'leave' && areItems(intent) ? drop(place, intent) : undefined),
  handOverIfItem: (place, intent) =>
    intent.typed === 'leave' && areItems(intent) ? handOver(place, intent) : undefined,
  handOverIfWelcome: (place, intent) =>
    intent.verb !== 'show' && isWelcome(place, intent) ? handOver(place, intent) : undefined,
  whatTarget: (_, intent) => askForTarget(intent),
  remark: (place, intent) => nearMiss(place, intent) ?? answer(place, intent),
};

/** The steps of an intent. In a list, each thing may have an action of its own. If one cannot be done, none is. */
export function obey(place: Place, intent: Intent): Step[] | Obstacle {
  const singles = intent.objects.map((thing) => ({ ...intent, objects: [thing], all: false }));
  const isSplit =
    singles.length > 1 && singles.some((one) => tryEach({ act, actTurned, actAsPut, actAnyhow }, place, one));
  const results = (isSplit ? singles : [intent]).map(
    (one) =>
      (one.objects.length < 2 ? tryEach(first, place, one) : undefined) ??
      outOfSight(place, one) ??
      tryEach(others, place, one) ??
      puzzled(place, one.words),
  );
  return results.find((result) => 'step' in result) ?? (results as (Step | Step[])[]).flat();
}

function tryEach(handlers: typeof first, place: Place, intent: Intent): ReturnType<Handler> {
  for (const meaning of intent.meanings) {
    const result = handlers[meaning]?.(place, intent);
    if (result) return result;
  }
  return undefined;
}
