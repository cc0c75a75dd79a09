/** A way out of a room. */
export type Direction =
  'north' | 'south' | 'east' | 'west' | `${'north' | 'south'}${'east' | 'west'}` | 'up' | 'down' | 'in' | 'out';

/** Answers by verb, such as `{ eat: 'Not now.' }`. They change nothing. `{missing}` lists the items not yet delivered. @inline */
export type Replies = { readonly [verb: string]: string | undefined };

/** An adventure as plain JSON. The player wins by bringing every item to the goal, or by an action. */
export interface World<Item extends string = string> {
  /** For editors; the library ignores it. */
  readonly $schema?: string | undefined;
  readonly format: 'wumpus-cauldron-world';
  /** Write 3. Worlds with a lower number still open, but may use only the fields that their format had. */
  readonly version: 1 | 2 | 3;
  /** The name that its logs carry. */
  readonly name: string;
  /** 1 by default. Raise it when anything but prose changes, so that old saves still resume. */
  readonly rulesVersion?: number | undefined;
  readonly start: number;
  /** Without it nothing has to be delivered, and only an action can win. */
  readonly goal?: number | undefined;
  /** Told before the first room. */
  readonly opening?: string | undefined;
  /** Told on winning. */
  readonly ending?: string | undefined;
  /** Whole numbers from 0 to 100, with their values at the start. */
  readonly flags?: ByFlag<number>;
  readonly rooms: readonly WorldRoom<NoInfer<Item>>[];
  readonly items: readonly WorldItem<Item>[];
  readonly characters?: readonly Character<NoInfer<Item>>[] | undefined;
  readonly actions?: readonly WorldAction<NoInfer<Item>>[] | undefined;
  /** Answers to a verb with no object, in rooms that have none of their own. */
  readonly replies?: Replies | undefined;
}

/** A place in a world. Its text is `description`, then `firstVisit` or `laterVisits`, its `passages`, and what its items add. */
export interface WorldRoom<Item extends string = string> {
  /** A whole number, from 1. */
  readonly id: number;
  /** Its heading, such as `The Witches' Cave`. */
  readonly name: string;
  /** The room that each corridor leads to. Corridors may bend, loop or run one way. */
  readonly exits: { readonly [Way in Direction]?: number | Exit<Item> | undefined };
  readonly description: string;
  /** Told until the player first leaves. */
  readonly firstVisit?: string | undefined;
  /** Told ever after. */
  readonly laterVisits?: string | undefined;
  /** Further paragraphs. */
  readonly passages?: readonly ({ readonly text: string } & Conditional<Item>)[] | undefined;
  readonly scenery?: readonly (Scenery & Conditional<Item>)[] | undefined;
  /** Answers to a verb with no object, such as `listen`. */
  readonly replies?: Replies | undefined;
  /** With no light here or carried, nothing in it is seen or taken. */
  readonly dark?: boolean | Condition<Item> | undefined;
  /** Entering loses the game, with these words. */
  readonly deadly?: string | undefined;
}

/** An exit that may be shut. */
export interface Exit<Item extends string = string> {
  /** Without it this is no way out, and only gives the answer `blocked`. */
  readonly to?: number | undefined;
  /** The item to carry the first time. It is not used up, and the exit then stays open from both sides. */
  readonly needs?: Item | undefined;
  /** It is shut while this fails. */
  readonly if?: Condition<Item> | undefined;
  /** Told to a player who finds it shut. */
  readonly blocked?: string | undefined;
  /** Told when its lock opens. */
  readonly opens?: string | undefined;
}

/** Anything that a player can name. @inline */
interface Named {
  /** As it reads after "the", such as `eye of newt`. */
  readonly name: string;
  /** What else a player may call it. */
  readonly words?: readonly string[] | undefined;
  /** The word before the name: `'the'` by default, or `''` for none. */
  readonly article?: string | undefined;
  /** What `examine` tells. */
  readonly description: string;
  readonly replies?: Replies | undefined;
}

/** A thing to fetch or to use. */
export interface WorldItem<Item extends string = string> extends Named {
  /** Small letters, digits and hyphens. A player may type it too. */
  readonly id: Item;
  /** Where it starts. An item that a character gives, or that an action makes, has no room. */
  readonly room?: number | 'carried' | undefined;
  /** Told with its starting room, until it is first taken. */
  readonly inPlace?: string | undefined;
  /** Told with that room ever after. */
  readonly gone?: string | undefined;
  readonly scenery?: readonly ItemScenery<NoInfer<Item>>[] | undefined;
  /** It need not be brought to the goal, and scores nothing. */
  readonly tool?: boolean | undefined;
  /** It lights the room where it lies or is carried. */
  readonly light?: boolean | undefined;
}

/** Something that a room's text names. It can be examined, but not taken. */
export interface Scenery extends Named {
  /** It can be spoken to. A character always can. */
  readonly person?: boolean | undefined;
  /** In the goal room, putting an item in it, or giving an item to it, delivers the item. */
  readonly accepts?: boolean | undefined;
  /** The exit that a player takes by entering, climbing or following it. */
  readonly leads?: Direction | undefined;
  /** Answers to `ask it about …`, by subject. */
  readonly topics?: Replies | undefined;
}

/** Something that an item's `inPlace` or `gone` names. It stands in the item's starting room. */
export interface ItemScenery<Item extends string = string> extends Scenery, Conditional<Item> {
  /** It is there only until the item is first taken, or only afterwards. By default it is always there. */
  readonly when?: 'inPlace' | 'gone' | undefined;
}

/** Something that is there only while its condition holds. */
export interface Conditional<Item extends string = string> {
  readonly if?: Condition<Item> | undefined;
}

/** Scenery that trades one item for another. */
export interface Character<Item extends string = string> extends Scenery {
  readonly room: number;
  /** A tool, which the character keeps for good. */
  readonly wants: Item;
  readonly gives: Item;
  /** If the item that they give is in plain sight until then, this is told to a player who examines or takes it. */
  readonly holding?: string | undefined;
  /** Told on trading. */
  readonly thanks: string;
  /** After the trade, this description is told instead, and these replies and topics come first. */
  readonly afterwards?: Pick<Scenery, 'description' | 'replies' | 'topics'> | undefined;
}

/** A test of the player's situation. It holds if all its parts do. */
export interface Condition<Item extends string = string> {
  /** The player is in one of these rooms. */
  readonly in?: readonly number[] | undefined;
  /** The player carries all of these. */
  readonly has?: readonly Item[] | undefined;
  /** The player carries none of these. */
  readonly lacks?: readonly Item[] | undefined;
  /** Each flag has this value, or is in this range, ends included. */
  readonly flags?: ByFlag<number | { readonly min?: number | undefined; readonly max?: number | undefined }>;
}

/** @inline */
type ByFlag<Value> = { readonly [flag: string]: Value } | undefined;

/** What an action changes, in the order of these fields. */
export interface Effects<Item extends string = string> {
  readonly set?: ByFlag<number>;
  /** The sum is kept within 0 to 100. */
  readonly add?: ByFlag<number>;
  /** Where each item goes, from wherever it is. `null` takes it out of the world. */
  readonly put?: { readonly [Id in Item]?: number | 'here' | 'carried' | null } | undefined;
  /** The room that the player is sent to. */
  readonly go?: number | undefined;
  /** They are won once. */
  readonly points?: number | undefined;
  readonly end?: 'won' | 'lost' | undefined;
}

/** A world's own answer to a command. The first that matches, and whose condition holds, replaces the ordinary one. */
export interface WorldAction<Item extends string = string> {
  /** Logs name it. */
  readonly id: string;
  /** A known verb brings its synonyms, any other becomes a verb of this world, and `'*'` is every verb. */
  readonly verb?: string | readonly string[] | undefined;
  /** An item's id, the name of scenery or a character, a direction for `go`, or `'*'` for anything or nothing. */
  readonly on?: string | undefined;
  /** The second thing, whatever the preposition. */
  readonly with?: string | undefined;
  /** In place of a verb: a password or several, typed alone or after `say`. None is ever offered to the player. */
  readonly says?: string | readonly string[] | undefined;
  readonly if?: Condition<Item> | undefined;
  readonly text: string;
  readonly do?: Effects<Item> | undefined;
}
