// The Cauldron is an adventure with five items, four directions and no puzzles, and these types say so.

import type {
  AdventureState,
  AdventureView,
  FetchingCommand,
  FetchingEvent,
  GameOf,
  KnownRoom,
  Scene,
} from '../adventure/types';
import type { GameOver } from '../define/index';

/** The type of `cauldron`. It takes no options. */
export type Cauldron = GameOf<CauldronState, CauldronCommand, CauldronEvent, CauldronView>;

/** The ids of the Cauldron's five items. */
export type CauldronItem = 'eye' | 'leg' | 'toe' | 'wing' | 'hair';

/** @inline */
type Way = 'north' | 'south' | 'east' | 'west';

/** The whole state of the Cauldron, including where unseen items lie. Show a player the `CauldronView` instead. */
export interface CauldronState
  extends Pick<AdventureState<CauldronItem>, 'room' | 'firstVisit' | 'visited' | 'untouched' | 'turn' | 'status'> {
  readonly items: Readonly<Record<CauldronItem, number | 'carried'>>;
  /** The room to which the items must be brought. */
  readonly goal: number;
}

/** A command of the Cauldron. */
export type CauldronCommand = FetchingCommand<CauldronItem, Way>;

/** An event of the Cauldron. docs/games.md lists them. `itemPlaced` is secret. */
export type CauldronEvent =
  | { readonly type: 'adventureBegan'; readonly room: number; readonly goal: number; readonly maxScore: number }
  | FetchingEvent<CauldronItem, Way, CauldronScene>
  | GameOver;

/** @inline */
interface CauldronScene extends Pick<Scene<CauldronItem>, 'room' | 'firstVisit' | 'items' | 'untouched'> {
  readonly exits: readonly Way[];
}

/** What the player of the Cauldron knows. It holds no secrets. */
export interface CauldronView
  extends Pick<AdventureView<CauldronItem>, 'room' | 'items' | 'inventory' | 'score' | 'maxScore' | 'turn' | 'status'> {
  readonly exits: readonly Way[];
  /** The rooms visited, in the order found. */
  readonly rooms: readonly KnownRoom<CauldronItem, Way>[];
  readonly goal: number;
}
