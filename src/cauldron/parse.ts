import { createParser, type Parsed, type Phrase } from '../define/index';
import { directions } from './atlas';
import type { CauldronCommand, World, WorldItem } from './types';

type Command = CauldronCommand<string>;

/** In each form, `_` stands for the item. */
const forms = {
  take: ['take _', 'get _', 'grab _', 'pick up _', 'pick _ up'],
  drop: ['drop _', 'put down _', 'put _ down', 'give _'],
  examine: ['examine _', 'x _', 'look at _', 'inspect _'],
} as const;

const alone = {
  look: ['look', 'l', 'look around', 'exits'],
  inventory: ['inventory', 'inv', 'i'],
  score: ['score'],
} as const;

const reaching = /^(take|get|grab|examine|x|look|inspect|read)$/;

export function createParse(world: World): (text: string) => Parsed<Command> {
  const parse = createParser(phrases(world.items));
  const prose = [
    ...world.rooms.flatMap((room) => [room.name, room.description]),
    ...world.items.flatMap((item) => [item.inPlace, item.gone]),
  ];
  const scenery = new Set(wordsOf(`at the ${prose.join(' ')}`));
  const names = new Set(world.items.flatMap(namesOf));

  return (text) => {
    const parsed = parse(text);
    if (parsed.ok || parsed.reason !== 'unknown-word') return parsed;
    // Whoever or whatever an item is meant for, it ends up on the floor.
    const offered = parse(text.replace(/^\s*(?:put|give|drop)(\s.{1,200}?)\s(?:to|in|into|on)\s.*/i, 'drop$1'));
    if (offered.ok) return offered;
    const [verb = '', ...nouns] = wordsOf(text);
    const isScenery = nouns.every((noun) => scenery.has(noun)) && !nouns.some((noun) => names.has(noun));
    if (!reaching.test(verb) || nouns.length === 0 || !isScenery) return parsed;
    return {
      ok: false,
      reason: 'unknown-word',
      message: 'That is only scenery. What you can use is listed after "You can see".',
    };
  };
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

export function namesOf(item: WorldItem): string[] {
  return [...new Set([item.id, ...(item.words ?? []), item.name])];
}

function* phrases(items: readonly WorldItem[]): Generator<Phrase<Command>> {
  for (const verb of ['', 'go', 'go to', 'move', 'walk']) {
    if (verb) yield [verb, 'Which way? Try "go north".'];
    for (const way of ['up', 'down']) yield [`${verb} ${way}`.trim(), 'The ways here are north, south, east and west.'];
    for (const direction of directions) {
      for (const way of [direction, direction.charAt(0)]) yield [`${verb} ${way}`.trim(), { type: 'move', direction }];
    }
  }
  for (const type of ['look', 'inventory', 'score'] as const) yield [alone[type], { type }];
  for (const type of ['take', 'drop', 'examine'] as const) {
    const question = `What do you want to ${type}?`;
    for (const form of forms[type]) {
      const fill = (noun: string): string => form.replace('_', () => noun);
      yield [form.replace(' _', ''), question];
      for (const all of ['all', 'everything'])
        yield [fill(all), type === 'examine' ? question : { type: `${type}All` }];
      for (const item of items) for (const name of namesOf(item)) yield [fill(name), { type, item: item.id }];
    }
  }
  for (const item of items)
    for (const name of namesOf(item)) yield [name, `Say what to do with it, as in "take ${item.id}".`];
}

// No columns, so that it reads well at any width, in a page or a chat as in a terminal.
export const help = `Explore, and bring every item back to where it is wanted.

Walk with north, south, east and west, or n, s, e and w.
You can take, drop or examine an item, and take all or drop all.
Type look to see the room again, and inventory for what you carry.
Your score is a point for each room found and each item delivered.`;
