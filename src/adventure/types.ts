import type { Game, GameOver, GameState, Rules, Status, Tagged } from '../define/index';
import type { Direction } from './world';

/** The game of a world. It takes no options. */
export type Adventure<Item extends string = string> = GameOf<
  AdventureState<Item>,
  AdventureCommand<Item>,
  AdventureEvent<Item>,
  AdventureView<Item>
>;

/** @inline */
export type GameOf<State extends GameState, Command extends Tagged, Event extends Tagged, View> = Game<
  State,
  Command,
  Event,
  View,
  NoOptions,
  Rules<State, Command, Exclude<Event, GameOver>, View, NoOptions, NoOptions, 'itemPlaced'>
>;

type NoOptions = Record<string, never>;

/**
 * The whole state of an adventure, including where unseen items lie. Show a player the `AdventureView` instead. Each
 * optional field is present only when it applies.
 */
export interface AdventureState<Item extends string = string> {
  /** Where the player is. */
  readonly room: number;
  /** Whether the player had never been here before this stay. */
  readonly firstVisit: boolean;
  /** The rooms visited, in ascending order. */
  readonly visited: readonly number[];
  /** An item that a character holds, or that is nowhere, has no entry. */
  readonly items: { readonly [Id in Item]?: number | 'carried' };
  /** The items that have never been taken. */
  readonly untouched: readonly Item[];
  /** The room to which the items must be brought. */
  readonly goal?: number;
  /** The moves so far, the items taken, dropped or traded, and the actions that had a `do`. */
  readonly turn: number;
  readonly status: Status;
  /** The items that are not delivered or scored. */
  readonly tools?: readonly Item[];
  /** The locks that have been opened, sorted. `'2 3 key'` is the one between rooms 2 and 3 that needs `key`. */
  readonly opened?: readonly string[];
  readonly flags?: { readonly [flag: string]: number };
  /** The points that have been won, by the id of their action. */
  readonly points?: { readonly [action: string]: number };
}

/**
 * A command of an adventure. `give` offers an item to whoever in the room wants it. `act` holds a verb's main word and
 * its nouns: an item's id, the name of scenery or a character, or `'*'` for anything else. An action may answer `act`,
 * `say`, `move`, or any command that handles an item.
 */
export type AdventureCommand<Item extends string = string> =
  | FetchingCommand<Item, Direction>
  | { readonly type: 'give'; readonly item: Item }
  | { readonly type: 'act'; readonly verb: string; readonly on?: string; readonly with?: string }
  | { readonly type: 'say'; readonly word: string };

/** The commands for walking about and fetching things. @inline */
export type FetchingCommand<Item, Way> =
  | { readonly type: 'move'; readonly direction: Way }
  | { readonly type: 'take'; readonly item: Item }
  | { readonly type: 'drop'; readonly item: Item }
  | { readonly type: 'examine'; readonly item: Item }
  | { readonly type: 'takeAll' }
  | { readonly type: 'dropAll' }
  | { readonly type: 'look' }
  | { readonly type: 'inventory' }
  | { readonly type: 'score' };

/** A room as the player finds it. */
export interface Scene<Item extends string = string> {
  readonly room: number;
  readonly firstVisit: boolean;
  readonly exits: readonly Direction[];
  /** The items lying here. */
  readonly items: readonly Item[];
  /** Those of them that have never been taken. */
  readonly untouched: readonly Item[];
  /** It is too dark to see, so no items are listed. */
  readonly dark?: true;
  /** Those of the exits that are shut, if any are. */
  readonly locked?: readonly Direction[];
  /** Which of the room's passages and scenery that have an `if` are there now, if any are. They count from 0. */
  readonly shown?: readonly number[];
}

/** An event of an adventure. docs/games.md lists them. `itemPlaced` is secret. */
export type AdventureEvent<Item extends string = string> = RuleEvent<Item> | GameOver;

/** An event that the rules give. @inline */
export type RuleEvent<Item extends string = string> =
  | {
      readonly type: 'adventureBegan';
      readonly room: number;
      readonly goal?: number;
      readonly maxScore: number;
      readonly carried?: readonly Item[];
    }
  | FetchingEvent<Item, Direction, Scene<Item>>
  | PuzzleEvent<Item>;

/** The events of walking about and fetching things. @inline */
export type FetchingEvent<Item, Way, Seen> =
  | { readonly type: 'itemPlaced'; readonly item: Item; readonly room: number }
  | { readonly type: 'moved'; readonly direction: Way; readonly room: number }
  | ({ readonly type: 'entered' } & Seen)
  | ({ readonly type: 'looked' } & Seen)
  | { readonly type: 'taken'; readonly item: Item; readonly room: number }
  | { readonly type: 'dropped'; readonly item: Item; readonly room: number }
  | { readonly type: 'examined'; readonly item: Item }
  | { readonly type: 'inventoryListed'; readonly items: readonly Item[] }
  | { readonly type: 'scoreTold'; readonly score: number; readonly maxScore: number }
  | { readonly type: 'won'; readonly score: number; readonly maxScore: number }
  | { readonly type: 'refused'; readonly reason: 'no-exit'; readonly direction: Way }
  | { readonly type: 'refused'; readonly reason: 'not-here' | 'not-carried' | 'already-carried'; readonly item: Item }
  | { readonly type: 'refused'; readonly reason: 'nothing-here' | 'nothing-carried' };

/** The events of locks, darkness, deadly rooms, trades and actions. @inline */
type PuzzleEvent<Item extends string> =
  | {
      readonly type: 'unlocked';
      readonly room: number;
      readonly direction: Direction;
      readonly to: number;
      readonly item: Item;
    }
  | { readonly type: 'traded'; readonly room: number; readonly item: Item; readonly received: Item }
  | {
      readonly type: 'acted';
      readonly action: string;
      /** The items that came into the player's hands, and those that left them. */
      readonly gained: readonly Item[];
      readonly lost: readonly Item[];
      readonly points: number;
    }
  | { readonly type: 'sent'; readonly room: number; readonly direction?: Direction }
  | ({ readonly type: 'noticed' } & Scene<Item>)
  | { readonly type: 'nothingHappened' }
  | { readonly type: 'lost'; readonly room: number; readonly score: number; readonly maxScore: number }
  | { readonly type: 'refused'; readonly reason: 'locked'; readonly room: number; readonly direction: Direction }
  | { readonly type: 'refused'; readonly reason: 'not-wanted'; readonly item: Item }
  | { readonly type: 'refused'; readonly reason: 'dark' };

/** What the player of an adventure knows. It holds no secrets. Each optional field is present only when it applies. */
export interface AdventureView<Item extends string = string>
  extends Pick<Scene<Item>, 'room' | 'exits' | 'items' | 'dark' | 'locked' | 'shown'> {
  /** The items carried, in the order taken. */
  readonly inventory: readonly Item[];
  /** The items that have been traded away. */
  readonly given?: readonly Item[];
  /** The rooms visited, in the order found. */
  readonly rooms: readonly KnownRoom<Item>[];
  readonly goal?: number;
  readonly score: number;
  /** The part of the score that actions gave. */
  readonly points?: number;
  readonly maxScore: number;
  readonly turn: number;
  readonly status: Status;
}

/** A room that the player has stood in. */
export interface KnownRoom<Item extends string = string, Way extends Direction = Direction> {
  readonly room: number;
  /** Each way out: the room that it leads to, or `null` until it has been walked. */
  readonly exits: { readonly [One in Way]?: number | null };
  /** The items lying there. In the dark, these are the ones that the player remembers. */
  readonly items: readonly Item[];
}
