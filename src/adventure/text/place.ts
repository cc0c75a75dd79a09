// What the player can see and name in one room, from public data alone.
import { type Atlas, passagesIn, type Room, sceneryIn } from '../atlas';
import { narrate } from '../narrate';
import type { AdventureState, AdventureView, RuleEvent } from '../types';
import type { Lexicon } from './lexicon';
import { commonThings, isPlain, type Thing, the } from './nouns';
import { keyOf, listOf, stemsOf, type Words } from './words';

const NOTHING_MORE = 'You notice nothing more than you have been told.';
const MAX_EVENTS_TOLD = 20;

export interface Surroundings {
  readonly room: Room;
  readonly scenery: readonly Thing[];
  /** The room's text as it now reads. */
  readonly prose: string;
}

/** The player's situation while one command is read. */
export interface Place extends Surroundings {
  readonly atlas: Atlas;
  readonly lexicon: Lexicon;
  readonly view: AdventureView;
  readonly carried: readonly Thing[];
  readonly lying: readonly Thing[];
  /** The items that are lying here or carried. */
  readonly atHand: readonly Thing[];
  /** The last few answers in this room. */
  readonly told: readonly string[];
  /** Whether it is known that the game can no longer be won. Under house rules it never is. */
  isStuck(): boolean;
  events(): readonly RuleEvent[];
  /** The state that those events lead to. */
  state(): AdventureState;
}

export function createPlace(known: Omit<Place, keyof Surroundings | 'carried' | 'lying' | 'atHand'>): Place {
  const { atlas, lexicon, view, state } = known;
  const among = (ids: readonly string[]): Thing[] => lexicon.items.filter(({ id = '' }) => ids.includes(id));
  const [lying, carried] = [among(view.items), among(view.inventory)];
  // The scenery is worked out only when it is asked for. Most commands name none, and so need no events.
  let seen: Surroundings | undefined;
  const isTaken = (id: string): boolean => !view.items.includes(id) || !state().untouched.includes(id);
  const look = (): Surroundings => (seen ??= surroundingsOf(atlas, view.room, atlas.ids.filter(isTaken), view));
  return {
    ...known,
    room: atlas.rooms.get(view.room) as Room,
    carried,
    lying,
    atHand: [...lying, ...carried],
    get scenery() {
      return view.dark ? [] : look().scenery;
    },
    get prose() {
      return view.dark ? '' : look().prose;
    },
  };
}

export function surroundingsOf(
  atlas: Atlas,
  id: number,
  taken: readonly string[],
  { given, shown }: Pick<AdventureView, 'given' | 'shown'> = {},
): Surroundings {
  const room = atlas.rooms.get(id) as Room;
  const variants = room.native.map((item) => (taken.includes(item.id) ? item.gone : item.inPlace));
  const prose = [
    room.name,
    room.description,
    room.firstVisit,
    room.laterVisits,
    ...passagesIn(room, shown),
    ...variants,
  ].join(' ');
  const scenery = sceneryIn(atlas, id, { taken, given, shown }).map(
    (thing): Thing => ({ ...thing, kind: 'scenery', prose, person: thing.person || 'wants' in thing }),
  );
  return { room, scenery, prose };
}

/** The things that a phrase may name among `items` and in these surroundings. */
export function findIn(
  lexicon: Lexicon,
  { scenery, prose }: Surroundings,
  items: readonly Thing[],
  phrase: Words,
  handling = false,
): Thing[] {
  const found = lexicon.match(phrase, [...items, ...scenery, ...commonThings], handling);
  const isMentioned = found.length === 0 && !lexicon.itemNamed(phrase) && mentions(prose, phrase);
  return isMentioned ? [{ kind: 'mentioned', name: keyOf(phrase), description: NOTHING_MORE }] : found;
}

/** The thing that a phrase names in a recent answer. If the wing's description names a label, it is the label's too. */
export function findTold(place: Place, recent: readonly Thing[], phrase: Words): Thing[] {
  const { atlas, lexicon, view, atHand, told } = place;
  // An item is found only if it starts in no room, and scenery that was just examined names it: a key down a drain.
  const item = atlas.items.get(lexicon.itemNamed(phrase)?.id ?? '');
  if (view.dark || item?.room) return [];
  const examined = recent.flatMap((old) => place.scenery.filter(({ name }) => name === old.name));
  const wholes = [...examined, ...(item ? [] : atHand)];
  const description = wholes.find((whole) => mentions(whole.description, phrase))?.description;
  const events = place.events().slice(-MAX_EVENTS_TOLD);
  const since = events.slice(events.map(({ type }) => type).lastIndexOf('entered') + 1);
  const narrated = since.filter((event) => /^(traded|acted)$/.test(event.type) || 'direction' in event);
  const texts = [...told, ...narrated.map((event) => narrate(atlas, event))];
  if (!description && (item || !texts.some((text) => mentions(text, phrase)))) return [];
  const replies = item && { take: `You cannot simply take the ${keyOf(phrase)}.` };
  return [{ kind: 'told', name: keyOf(phrase), description: description ?? NOTHING_MORE, replies }];
}

/** Splits `hello into the tube` into what is said, and who or what it is said to. */
export function addressOf(place: Place, topic: Words): { speech: Words; listener?: Thing } {
  const at = topic.map((word) => /^(to|into|in|at|through|down)$/.test(word)).lastIndexOf(true);
  const [listener] = at < 0 ? [] : findIn(place.lexicon, place, place.atHand, topic.slice(at + 1));
  return listener ? { speech: topic.slice(0, at), listener } : { speech: topic };
}

function mentions(text: string, phrase: Words): boolean {
  return isPlain(phrase) && ` ${stemsOf(text).join(' ')} `.includes(` ${stemsOf(keyOf(phrase)).join(' ')} `);
}

/** Whether an item that is put in this thing, or given to it, ends up on the floor of the room. */
export function receives(atlas: Atlas, { room, scenery }: Surroundings, thing: Thing): boolean {
  if (thing.name === 'floor' || thing.words?.includes('floor')) return thing.kind !== 'item';
  if (room.id !== atlas.world.goal || (thing.kind !== 'scenery' && thing.kind !== 'mentioned')) return false;
  // A world that does not say what receives its items lets anything in the goal do so.
  return thing.accepts ?? !scenery.some(({ accepts }) => accepts);
}

/** The items that are still to be delivered, as far as the player knows. */
export function missing({ atlas, lexicon, view }: Place): Thing[] {
  const delivered = view.rooms.find(({ room }) => room === view.goal)?.items ?? [];
  return lexicon.items.filter(({ id = '' }) => atlas.treasures.includes(id) && !delivered.includes(id));
}

/** The sentence that reminds the player of the ways out. */
export function exitsOf({ view }: Place): string {
  return `Exits: ${view.exits.join(', ') || 'none'}.`;
}

/** A world's reply, with `{missing}` filled in. */
export function fillIn(place: Place, reply: string): string {
  return reply.replaceAll('{missing}', () => listOf(missing(place).map(the)) || 'nothing');
}
