import { verbs } from './text/verbs';
import type { AdventureView } from './types';
import type {
  Character,
  Conditional,
  Direction,
  Exit,
  Scenery,
  World,
  WorldAction,
  WorldItem,
  WorldRoom,
} from './world';

/** The directions, in the order in which exits are listed. */
export const allDirections: readonly Direction[] = [
  'north',
  'south',
  'east',
  'west',
  'northeast',
  'northwest',
  'southeast',
  'southwest',
  'up',
  'down',
  'in',
  'out',
];

/** The verbs that are commands of their own, with an item. */
export const itemVerbs = ['take', 'drop', 'examine', 'give'] as const;

/** What a world's ordinary commands are made of. */
export interface Basics {
  readonly directions: readonly Direction[];
  readonly itemVerbs: readonly (typeof itemVerbs)[number][];
}

/** A room, with what the rules often ask of it worked out once. */
export interface Room extends WorldRoom {
  /** The directions of the exits that lead somewhere, in the order of `allDirections`. */
  readonly ways: readonly Direction[];
  readonly characters: readonly Character[];
  /** The items that start here. */
  readonly native: readonly WorldItem[];
  /** Its passages and scenery that have an `if`. A scene's `shown` counts in this list. */
  readonly conditional: readonly Conditional[];
  /** Nothing in it can be dark, shut or conditional. */
  readonly isPlain: boolean;
}

/** One way to set off an action: one of its verbs with its nouns, or one of its passwords. */
export interface Trigger {
  /** A main word, or `'*'`. A password's is `say`. */
  readonly verb: string;
  /** The verb as the world has it, which may be a synonym. */
  readonly written?: string | undefined;
  readonly on?: string | undefined;
  readonly with?: string | undefined;
  readonly word?: string | undefined;
  readonly action: WorldAction;
}

/** A world, indexed. */
export interface Atlas extends Basics {
  readonly world: World;
  readonly rooms: ReadonlyMap<number, Room>;
  readonly items: ReadonlyMap<string, WorldItem>;
  /** The items' ids, in the world's order, which is the order of every list in an event. */
  readonly ids: readonly string[];
  /** The items that must be brought to the goal. The others are tools. */
  readonly treasures: readonly string[];
  readonly lights: readonly string[];
  readonly characters: readonly Character[];
  readonly flags: ReadonlySet<string>;
  readonly actions: ReadonlyMap<string, WorldAction>;
  /** In the order of their actions. */
  readonly triggers: readonly Trigger[];
  /** Every `on` and `with` of an action. */
  readonly nouns: ReadonlySet<string>;
  /** The verbs that only this world has. */
  readonly verbs: readonly string[];
  /** A point for each room within reach, one for each treasure, and those of every action. */
  readonly maxScore: number;
}

export function createAtlas(world: World, basics: Basics = { directions: allDirections, itemVerbs }): Atlas {
  const { characters = [], actions = [] } = world;
  const rooms = new Map<number, Room>();
  for (const room of world.rooms) {
    const native = world.items.filter((item) => item.room === room.id);
    const parts = [room.passages, room.scenery, ...native.map(({ scenery }) => scenery)];
    const conditional = parts.flatMap<Conditional>((list) => list ?? []).filter((part) => part.if);
    rooms.set(room.id, {
      ...room,
      ways: allDirections.filter((way) => exitOf(room, way)?.to),
      characters: characters.filter((character) => character.room === room.id),
      native,
      conditional,
      isPlain:
        !room.dark && conditional.length === 0 && Object.values(room.exits).every((exit) => typeof exit !== 'object'),
    });
  }
  const items = new Map(world.items.map((item) => [item.id, item]));
  const idsOf = (test: (item: WorldItem) => unknown): string[] => [...items.values()].filter(test).map(({ id }) => id);
  const treasures = idsOf(({ tool }) => world.goal && !tool);
  const triggers = actions.flatMap((action): Trigger[] => [
    ...[action.verb ?? []]
      .flat()
      .map((verb) => ({ verb: mainWord(verb), written: verb, on: action.on, with: action.with, action })),
    ...[action.says ?? []].flat().map((word) => ({ verb: 'say', word: spoken(word), action })),
  ]);
  const points = actions.reduce((sum, action) => sum + (action.do?.points ?? 0), 0);
  return {
    world,
    ...basics,
    rooms,
    items,
    ids: [...items.keys()],
    treasures,
    lights: idsOf(({ light }) => light),
    characters,
    flags: new Set(Object.keys(world.flags ?? {})),
    actions: new Map(actions.map((action) => [action.id, action])),
    triggers,
    nouns: new Set(triggers.flatMap(({ on = [], with: second = [] }) => [on, second].flat())),
    verbs: [...new Set(triggers.map(({ verb }) => verb))].filter((verb) => verb !== '*' && !verbs.has(verb)),
    maxScore: reachable({ world, rooms }, world.start).size + treasures.length + points,
  };
}

/** The word under which a verb and its synonyms are known. */
export function mainWord(verb: string): string {
  return verbs.get(verb) ?? verb;
}

/** A password in the form that is compared: without letter case or punctuation. */
export function spoken(text: string): string {
  const plain = text
    .normalize()
    .toLowerCase()
    .replace(/['‘’ʼ`]/g, '');
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(' ') ?? '';
}

/** An exit in its long form. */
export function exitOf(room: Pick<WorldRoom, 'exits'> | undefined, way: Direction): Exit | undefined {
  const exit = room?.exits[way];
  return typeof exit === 'number' ? { to: exit } : exit;
}

/** Names an exit's lock, if it has one. Exits that join the same two rooms and need the same item share a lock. */
export function lockId(from: number, { to = 0, needs }: Exit = {}): string | undefined {
  return needs && `${Math.min(from, to)} ${Math.max(from, to)} ${needs}`;
}

/** The rooms that can be reached alive from `start`, itself included, if nothing is in the way but the lock `shut`. */
export function reachable({ world, rooms }: Pick<Atlas, 'world' | 'rooms'>, start: number, shut?: string): Set<number> {
  const jumps = world.actions?.filter((action) => action.do?.go) ?? [];
  const reached = new Set([start]);
  for (const id of reached) {
    const exits = rooms.get(id)?.ways.map((way) => exitOf(rooms.get(id), way)) ?? [];
    const next = [
      ...exits.filter((exit) => !shut || lockId(id, exit) !== shut).map((exit) => exit?.to),
      ...jumps.filter((action) => action.if?.in?.includes(id) ?? true).map((action) => action.do?.go),
    ];
    for (const room of next) if (room && !rooms.get(room)?.deadly) reached.add(room);
  }
  return reached;
}

function isShown({ conditional }: Room, part: Conditional, shown: readonly number[] = []): boolean {
  return !part.if || shown.includes(conditional.indexOf(part));
}

/** The passages that are told in a room, given the `shown` of a scene or a view. */
export function passagesIn(room: Room, shown?: readonly number[]): string[] {
  return room.passages?.filter((passage) => isShown(room, passage, shown)).map(({ text }) => text) ?? [];
}

/**
 * The scenery and characters that stand in a room, for a player who has at some time taken the items in `taken` and
 * traded away those in `given`. It ignores darkness.
 */
export function sceneryIn(
  atlas: Atlas,
  id: number,
  { taken, given = [], shown }: { taken: readonly string[] } & Pick<AdventureView, 'given' | 'shown'>,
): (Scenery | Character)[] {
  const room = atlas.rooms.get(id);
  if (!room) return [];
  const { characters, native, scenery = [] } = room;
  const ofItems = native.flatMap(
    (item) => item.scenery?.filter(({ when }) => when !== (taken.includes(item.id) ? 'inPlace' : 'gone')) ?? [],
  );
  const people = characters.flatMap((character): Scenery[] => {
    const { afterwards, replies, topics, wants, gives, holding } = character;
    if (given.includes(wants)) {
      const merged = { replies: { ...replies, ...afterwards?.replies }, topics: { ...topics, ...afterwards?.topics } };
      return [{ ...character, ...afterwards, ...merged }];
    }
    const { name = gives, words = [], article } = atlas.items.get(gives) ?? {};
    if (!holding) return [character];
    const held = { name, article, words: [gives, ...words], description: holding };
    return [character, { ...held, replies: { take: holding, buy: holding } }];
  });
  return [...people, ...[...ofItems, ...scenery].filter((thing) => isShown(room, thing, shown))];
}
