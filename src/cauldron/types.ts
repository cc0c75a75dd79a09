import type { GameOver, Status } from '../define/index';

/** A way out of a room. */
export type Direction = 'north' | 'south' | 'east' | 'west';

/** A place in a world. Its text is `description`, then `firstVisit` or `laterVisits`, then what its items add. */
export interface WorldRoom {
  /** A whole number, from 1. */
  readonly id: number;
  /** Its heading, such as `The Witches' Cave`. */
  readonly name: string;
  /** The room that each corridor leads to. Corridors may bend, loop or run one way. */
  readonly exits: { readonly [Way in Direction]?: number | undefined };
  readonly description: string;
  /** Told until the player first leaves. */
  readonly firstVisit?: string | undefined;
  /** Told ever after. */
  readonly laterVisits?: string | undefined;
}

/** A thing to fetch. */
export interface WorldItem<Item extends string = string> {
  /** Small letters, digits and hyphens. A player may type it too. */
  readonly id: Item;
  /** As it reads after "the", such as `eye of newt`. */
  readonly name: string;
  /** What else a player may call it. */
  readonly words?: readonly string[] | undefined;
  /** Where it starts. */
  readonly room: number;
  /** What `examine` tells. */
  readonly description: string;
  /** Told with its starting room, until it is first taken. */
  readonly inPlace?: string | undefined;
  /** Told with that room ever after. */
  readonly gone?: string | undefined;
}

/** An adventure as plain JSON: bring every item to the goal. */
export interface World<Item extends string = string> {
  /** For editors; the library ignores it. */
  readonly $schema?: string | undefined;
  readonly format: 'wumpus-cauldron-world';
  readonly version: 1;
  /** The name that its logs carry. */
  readonly name: string;
  readonly start: number;
  readonly goal: number;
  /** Told before the first room. */
  readonly opening?: string | undefined;
  /** Told on winning. */
  readonly ending: string;
  readonly rooms: readonly WorldRoom[];
  readonly items: readonly WorldItem<Item>[];
}

/** The five ingredients. */
export type CauldronItem = 'eye' | 'leg' | 'toe' | 'wing' | 'hair';

/** All that is true of an adventure. */
export interface CauldronState<Item extends string = CauldronItem> {
  /** Where the player is. */
  readonly room: number;
  /** Whether the player had never been here before this stay. */
  readonly firstVisit: boolean;
  /** In ascending order. */
  readonly visited: readonly number[];
  readonly items: Readonly<Record<Item, number | 'carried'>>;
  /** The items that have never been taken. */
  readonly untouched: readonly Item[];
  /** The room to which the items must be brought. */
  readonly goal: number;
  /** The moves so far, and the items taken or dropped. */
  readonly turn: number;
  readonly status: Status;
}

/** What an adventurer can do. */
export type CauldronCommand<Item extends string = CauldronItem> =
  | { readonly type: 'move'; readonly direction: Direction }
  | { readonly type: 'take'; readonly item: Item }
  | { readonly type: 'drop'; readonly item: Item }
  | { readonly type: 'examine'; readonly item: Item }
  | { readonly type: 'takeAll' }
  | { readonly type: 'dropAll' }
  | { readonly type: 'look' }
  | { readonly type: 'inventory' }
  | { readonly type: 'score' };

/** A room as the player finds it. */
export interface Scene<Item extends string> {
  readonly room: number;
  readonly firstVisit: boolean;
  readonly exits: readonly Direction[];
  /** The items lying here. */
  readonly items: readonly Item[];
  /** Those of them that have never been taken. */
  readonly untouched: readonly Item[];
}

/** The events that the rules give. `itemPlaced` is secret. */
export type AdventureEvent<Item extends string = string> =
  | { readonly type: 'adventureBegan'; readonly room: number; readonly goal: number; readonly maxScore: number }
  | { readonly type: 'itemPlaced'; readonly item: Item; readonly room: number }
  | { readonly type: 'moved'; readonly direction: Direction; readonly room: number }
  | ({ readonly type: 'entered' } & Scene<Item>)
  | ({ readonly type: 'looked' } & Scene<Item>)
  | { readonly type: 'taken'; readonly item: Item; readonly room: number }
  | { readonly type: 'dropped'; readonly item: Item; readonly room: number }
  | { readonly type: 'examined'; readonly item: Item }
  | { readonly type: 'inventoryListed'; readonly items: readonly Item[] }
  | { readonly type: 'scoreTold'; readonly score: number; readonly maxScore: number }
  | { readonly type: 'won'; readonly score: number; readonly maxScore: number }
  | Refusal<Item>;

export type Refusal<Item extends string = string> =
  | { readonly type: 'refused'; readonly reason: 'no-exit'; readonly direction: Direction }
  | { readonly type: 'refused'; readonly reason: 'not-here' | 'not-carried' | 'already-carried'; readonly item: Item }
  | { readonly type: 'refused'; readonly reason: 'nothing-here' | 'nothing-carried' };

/** A fact of an adventure. */
export type CauldronEvent<Item extends string = CauldronItem> = AdventureEvent<Item> | GameOver;

/** A room that the player has stood in. */
export interface KnownRoom<Item extends string = CauldronItem> {
  readonly room: number;
  /** Each way out: the room that it leads to, or `null` until it has been walked. */
  readonly exits: { readonly [Way in Direction]?: number | null };
  /** The items lying there. */
  readonly items: readonly Item[];
}

/** What the player knows. */
export interface CauldronView<Item extends string = CauldronItem> {
  /** Where the player is. */
  readonly room: number;
  readonly exits: readonly Direction[];
  /** The items lying here. */
  readonly items: readonly Item[];
  /** The items carried, in the order taken. */
  readonly inventory: readonly Item[];
  /** The rooms visited, in the order found. */
  readonly rooms: readonly KnownRoom<Item>[];
  readonly goal: number;
  readonly score: number;
  readonly maxScore: number;
  readonly turn: number;
  readonly status: Status;
}
