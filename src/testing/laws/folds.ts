import { engineOf } from '../../core/engine';
import { shorten } from '../../core/error';
import type { Fold } from '../../core/fold';
import type { Game, Tagged } from '../../core/game';
import { copyJson, sameJson } from '../../core/json';
import { createProjection, type Projection } from '../../core/projection';
import type { Run } from '../script';
import { showDifferences } from './differences';
import { eventsIn, firstFault, frozenCopy, viewersOf } from './law';

/** A fold, and the way to run it, or a changed copy of it, for the state or for one player's view. */
interface FoldInUse {
  readonly name: 'state' | 'view';
  readonly fold: Fold<unknown, Tagged>;
  project(fold: Fold<unknown, Tagged>, copySize?: number): Projection<unknown, Tagged>;
}

export function foldsOf(game: Game, run: Run): FoldInUse[] {
  const { state, view } = game.rules;
  const folds: FoldInUse[] = [
    { name: 'state', fold: state, project: (fold, size) => createProjection(fold, undefined, undefined, size) },
  ];
  for (const player of viewersOf(game, run)) {
    const sees = (event: Tagged): boolean => engineOf(game).sees(event, player);
    if (view)
      folds.push({ name: 'view', fold: view, project: (fold, size) => createProjection(fold, sees, player, size) });
  }
  return folds;
}

/** Runs a `shallow` recipe on frozen values, and compares each result with immer's. */
export function shallowFault({ name, fold, project }: FoldInUse, { steps }: Run): string | undefined {
  if (!fold.shallow) return undefined;
  const shallow = project(fold);
  const underImmer = project({ ...fold, shallow: false }, 0);
  const advice = `the evolve of the ${name} is marked shallow, so it may only assign top-level fields`;
  let value: unknown;
  return firstFault(steps, ({ events }) => {
    const before = frozenCopy(value);
    value = underImmer.next(before, events);
    try {
      const copies = copyJson(events);
      const result = shallow.next(before, copies);
      if (!sameJson(copies, events)) return `${advice}: it changed an event, or a part that it kept from one`;
      return sameJson(result, value) ? undefined : `${advice}: ${showDifferences(name, result, value, ', not ')}`;
    } catch (error) {
      return `${advice}: ${error}`;
    }
  });
}

/** The size of a value chooses how `evolve` is run, so a recipe that needs one way breaks when its value grows or shrinks. */
export function bothWaysFault({ name, fold, project }: FoldInUse, { steps }: Run): string | undefined {
  if (fold.shallow) return undefined;
  const [onCopy, underImmer] = [project(fold, Infinity), project(fold, 0)];
  const advice = `the evolve of the ${name} gets a plain copy of a small value, and an immer draft of a large one`;
  let copied: unknown;
  let drafted: unknown;
  return firstFault(steps, ({ events }) => {
    try {
      [copied, drafted] = [onCopy.next(copied, events), underImmer.next(drafted, events)];
    } catch (error) {
      return `${advice}, so copy through JSON, and not with current or structuredClone: ${shorten(String(error))}`;
    }
    return sameJson(copied, drafted) ? undefined : `${advice}: ${showDifferences(name, copied, drafted)}`;
  });
}

/** Play applies the events of a command together. `replay`, `project` and `evolve` cannot tell where a command ends. */
export function replayFault({ name, fold, project }: FoldInUse, run: Run): string | undefined {
  const projection = project(fold);
  let played: unknown;
  let replayed: unknown;
  const compare = (value: unknown): string | undefined =>
    sameJson(value, played)
      ? undefined
      : `in a replay, ${showDifferences(name, value, played, ', not ')}: evolve must be pure, and must copy an object that it puts in two places and changes within one command`;

  const fault = firstFault(run.steps, ({ events }) => {
    played = projection.next(played, events);
    for (const event of events) replayed = projection.next(replayed, [event]);
    return compare(replayed);
  });
  // For other recipes, `all` is the loop above. A shallow one is run on a single copy instead.
  if (fault !== undefined || !fold.shallow) return fault;
  return compare(projection.all(eventsIn(run)));
}
