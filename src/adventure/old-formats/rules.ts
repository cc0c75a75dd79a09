import type { Atlas } from '../atlas';
import { ordinary } from '../decide';
import { narrate } from '../narrate';
import { eventSchema } from '../schemas';
import type { Adventure } from '../types';
import { upcast } from '../upcast';
import { evolveView, initialView } from '../view';
import { asSeen, asStored, asTold } from './two-sided-locks';

/** The rules that differ in a world of format 1 or 2. Its logs hold no `act`, `say` or `noticed`. */
export function oldRules(atlas: Atlas): Partial<Adventure['rules']> {
  if (atlas.world.version === 3) return {};
  return {
    schemas: { event: eventSchema },
    decide: (state, command) => asStored(atlas, state, ordinary(atlas, state, command)),
    view: { initial: initialView, evolve: (view, event) => evolveView(atlas, view, asSeen(atlas, view, event)) },
    narrate: (event) => narrate(atlas, asTold(atlas, event)),
    // Release 0.2.0 called `upcast` with no context, and its saves may depend on that: see without-context.ts in src/log.
    upcast: Object.assign(
      upcast.bind(undefined, atlas, () => []),
      { releasedWithoutContext: true },
    ),
  };
}
