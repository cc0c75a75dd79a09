import type { GameOver, Status } from '../define/index';

/** A direction in which to move or shoot. */
export type Direction = 'north' | 'south' | 'east' | 'west';

/** Whether the edges of the cave wrap round to the far side, or are walls. @inline */
export type Edges = 'wrap' | 'walls';

/** The shape of a cave. Its rooms are numbered from 1 at the top left, along each row. */
export interface Cave {
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
}

/** The rooms that hold the player, the Wumpus, the pits and the bats. */
export interface Layout {
  readonly player: number;
  readonly wumpus: number;
  readonly pits: readonly number[];
  readonly bats: readonly number[];
}

/** The options of `wumpus.start`. */
export interface WumpusOptions {
  /** From 3 to 100; 8 by default. */
  readonly width?: number | undefined;
  /** From 3 to 100; 8 by default. */
  readonly height?: number | undefined;
  /** By default one for every 16 rooms. Pits and bats together must be fewer than half the rooms, rounded down. */
  readonly pits?: number | undefined;
  /** By default one for every 16 rooms. */
  readonly bats?: number | undefined;
  /** From 1 to 100; 4 by default. */
  readonly arrows?: number | undefined;
  /** `'wrap'` by default. */
  readonly edges?: Edges | undefined;
  /**
   * Where the player may start: `'anywhere'` by default. `'quiet'` picks a room where nothing can be sensed, if the cave
   * has one with a safe route to the Wumpus, so that the first step is not a guess.
   */
  readonly start?: 'anywhere' | 'quiet' | undefined;
  /** Skips the deal, for tests and lessons. It takes the place of `pits`, `bats` and `start`. */
  readonly layout?: Layout | undefined;
}

/** The whole state of a hunt, secrets included. Show a player the `WumpusView` instead. */
export interface WumpusState extends Layout {
  readonly cave: Cave;
  readonly arrows: number;
  /** The rooms visited, as a set of bits whose form may change. Read them from the view. */
  readonly footprints: string;
  /** The number of moves and shots so far. */
  readonly turn: number;
  readonly status: Status;
}

/** A command of the hunt. `map` shows the whole cave, and counts as a cheat. */
export type WumpusCommand =
  | { readonly type: 'move'; readonly direction: Direction }
  | { readonly type: 'shoot'; readonly direction: Direction }
  | { readonly type: 'look' }
  | { readonly type: 'map' };

/** What the player senses of the adjacent rooms. It never gives a direction or a count. */
export interface Senses {
  /** A bat is in an adjacent room. */
  readonly flutter: boolean;
  /** The Wumpus is in an adjacent room. */
  readonly stench: boolean;
  /** A pit is in an adjacent room. */
  readonly draft: boolean;
}

/** How a hunt was lost: eaten, fallen, or out of arrows. @inline */
export type Cause = 'wumpus' | 'pit' | 'arrows';

/** The events that the rules give. */
export type HuntEvent =
  | ({ readonly type: 'caveDealt'; readonly arrows: number } & Cave & Layout)
  | ({
      readonly type: 'huntBegan';
      readonly pitCount: number;
      readonly batCount: number;
      readonly arrows: number;
      readonly room: number;
    } & Cave)
  | { readonly type: 'moved'; readonly direction: Direction; readonly room: number }
  | {
      readonly type: 'entered';
      readonly room: number;
      readonly footprints: boolean;
      readonly walls: readonly Direction[];
    }
  | { readonly type: 'looked'; readonly room: number; readonly walls: readonly Direction[] }
  | ({ readonly type: 'sensed'; readonly room: number } & Senses)
  | { readonly type: 'snatched'; readonly room: number }
  | { readonly type: 'batRoosted'; readonly from: number; readonly to: number }
  | { readonly type: 'dropped'; readonly room: number }
  | {
      readonly type: 'arrowLoosed';
      readonly direction: Direction;
      readonly target: number;
      readonly arrowsLeft: number;
    }
  | { readonly type: 'wumpusWoke' }
  | { readonly type: 'wumpusMoved'; readonly from: number; readonly to: number }
  | ({ readonly type: 'caveRevealed' } & Cave & Layout)
  | { readonly type: 'won' }
  | { readonly type: 'lost'; readonly cause: Cause }
  | { readonly type: 'refused'; readonly reason: 'wall'; readonly direction: Direction };

/** The events that the player sees. */
export type PublicEvent = Exclude<HuntEvent, { type: 'caveDealt' | 'batRoosted' | 'wumpusMoved' }>;

/** An event of the hunt. docs/games.md lists them. `caveDealt`, `batRoosted` and `wumpusMoved` are secret. */
export type WumpusEvent = HuntEvent | GameOver;

/** A room that the player has stood in. */
export interface VisitedRoom {
  readonly room: number;
  /** What was last sensed there; `null` if a bat carried the player off first. */
  readonly senses: Senses | null;
}

/** What the player of a hunt knows. It holds no secrets. */
export interface WumpusView {
  readonly cave: Cave;
  readonly pitCount: number;
  readonly batCount: number;
  /** Where the player is. */
  readonly room: number;
  /** The directions that no wall blocks. */
  readonly exits: readonly Direction[];
  readonly arrows: number;
  /** The board, as `grid[row][column]` from 0: a visited room, or `null` for one not yet visited. */
  readonly grid: readonly (readonly (VisitedRoom | null)[])[];
  /** The cave as `map` or the end of the game last showed it; `null` until then. */
  readonly revealed: Layout | null;
  readonly turn: number;
  readonly status: Status;
  /** How the hunt was lost, or `null` if it has not been. */
  readonly cause: Cause | null;
}
