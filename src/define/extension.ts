import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Draft } from 'immer';
import type { Dice } from '../core/dice';
import type { AnyGameState, Parsed, Tagged, Viewpoint } from '../core/game';
import type { KeepLiterals, Method, Rules, Without } from '../core/rules';

/** What an extension adds to the state, or to the view. @inline */
interface AddedFold<Added, Whole, Event> {
  /** Returns the added fields. */
  readonly initial?: (() => Added) | undefined;
  /** Runs after the base's `evolve`, on every event. The base's is not given the new events. */
  readonly evolve?: Method<[value: Draft<Whole>, event: Event], void> | undefined;
}

/** The types that a game has, or that an extension adds. */
export interface Types {
  readonly state: unknown;
  readonly command: Tagged;
  readonly event: Tagged;
  readonly view: unknown;
  readonly secret: string;
}

/** A view with added fields. A game with no view of its own has only those. */
export type ViewWith<View, Added> = unknown extends Added ? View : [View] extends [null] ? Added : View & Added;

/** What `extendGame` takes. The types are inferred from `commands`, `schemas.event` and what each `initial` returns. */
export interface Extension<
  Base extends Types = Types & { readonly state: AnyGameState },
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  State = unknown,
  View = unknown,
  Secret extends string = string,
> extends Pick<Rules, 'name' | 'upcastOptions'> {
  /** By default, it is the base's, and it may not be lower. */
  readonly rulesVersion?: number | undefined;
  /** Runs after the base's `upcast`, which is given the entries of versions before the base's own. */
  readonly upcast?: NoInfer<Rules<Base['state'] & State & AnyGameState>['upcast']>;
  /** The new commands. They can be typed as `format` writes them. */
  readonly commands?: readonly Command[] | undefined;
  /** A synchronous schema of the new events only, new refusals included. */
  readonly schemas?: { readonly event: StandardSchemaV1<unknown, Event> } | undefined;
  /** More types of command that still answer once the game is over. */
  readonly afterEnd?: readonly NoInfer<Base['command'] | Command>['type'][] | undefined;
  /** More types of command that are cheating. */
  readonly cheats?: readonly NoInfer<Base['command'] | Command>['type'][] | undefined;
  /** The types of new event that the player must not see. */
  readonly secret?: readonly (Secret & NoInfer<Event>['type'])[] | undefined;
  /** The added part of the state. */
  readonly state?: AddedFold<State, Base['state'] & State, Without<Base['event'] | Event, 'refused'>> | undefined;
  /** The added part of the view. */
  readonly view?:
    | AddedFold<View, ViewWith<Base['view'], View>, Without<Base['event'] | Event, 'refused' | Base['secret'] | Secret>>
    | undefined;
  /** Returns more opening events, given the state that the base's lead to. */
  readonly setUp?: Method<[state: Base['state'] & State, dice: Dice], Events<Base, Event>> | undefined;
  /** Returns the events of a command, or `undefined` to leave it to the base. */
  readonly decide?:
    | Method<
        [state: Base['state'] & State, command: Base['command'] | Command, dice: Dice],
        Events<Base, Event> | undefined
      >
    | undefined;
  /** Returns more events after a command that took a turn, if play goes on. It is given the state after `events`. */
  readonly react?:
    | Method<
        [state: Base['state'] & State, events: readonly (Base['event'] | Event)[], dice: Dice],
        Events<Base, Event> | undefined
      >
    | undefined;
  /** Returns an event in words for a `player` who sees it, or `undefined` to leave it to the base. */
  narrate?(event: Without<Base['event'] | Event, Base['secret'] | Secret>, viewpoint: Viewpoint): string | undefined;
  /** Reads a typed line, or returns `undefined` to leave it to the base. It may come from `createParser`. */
  readonly parse?: Method<[text: string], Parsed<KeepLiterals<Command> | Base['command']> | undefined> | undefined;
  /** Returns a command as it is typed, or `undefined` to leave it to the base. */
  format?(command: NoInfer<Base['command'] | Command>): string | undefined;
  /** Returns a line to add to the base's recap. */
  recap?(view: NoInfer<ViewWith<Base['view'], View>>): string;
  /** Text to add to the base's help. By default, it lists the new commands. */
  readonly help?: string | undefined;
}

/** @inline */
type Events<Base extends Types, Event> = readonly (Base['event'] | KeepLiterals<Event>)[];
