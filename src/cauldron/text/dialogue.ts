// Reads a command where the player stands, with what earlier lines left behind.
import type { Dialogue, LineContext, Parsed, Reading } from '../../define/index';
import type { Atlas } from '../atlas';
import type { AdventureCommand, AdventureEvent, AdventureView } from '../types';
import { perform } from './actions';
import { MAX_WORDS, notUnderstood, unclear } from './complaints';
import { headsOf, parseSentence } from './grammar';
import { createNouns, namesOf, type Thing } from './nouns';
import { createPlace, findIn } from './place';
import { type Memory, resolve } from './resolve';
import { refuse } from './steps';
import { directionOf, keyOf, prepositions, type Words, wordsOf } from './words';

export function createDialogue(
  atlas: Atlas,
  parse: (text: string) => Parsed<AdventureCommand>,
): Dialogue<AdventureCommand, AdventureEvent, AdventureView> {
  const nouns = createNouns(atlas);
  const isName = (words: Words): boolean => nouns.itemNamed(words) !== undefined;
  const scenery = [...atlas.world.rooms, ...atlas.world.items].flatMap((owner) => owner.scenery ?? []);
  const people = [...atlas.characters, ...scenery.filter(({ person }) => person)].flatMap(namesOf);
  const names = [...atlas.world.items, ...atlas.characters, ...scenery].flatMap(namesOf);
  const namesWithSeparators = names
    .map((name) => name.toLowerCase())
    .filter((name) => /[.;,]|\b(and|then)\b/.test(name));

  function read(
    text: string,
    context: LineContext<AdventureEvent, AdventureView>,
  ): Reading<AdventureCommand> | undefined {
    const typed = wordsOf(text);
    if (typed.length === 0 || typed.length > MAX_WORDS) return undefined;
    const memory: Memory = context.memory ?? {};
    const { things, question } = memory;
    const place = createPlace(atlas, nouns, context.view, context.events);
    const atHand = [...place.lying, ...place.carried];

    // A line answers the question unless it is a command. A word that is both a verb and a thing here is an answer.
    const isNoun = (): boolean => findIn(nouns, place, atHand, typed).some(({ kind }) => kind !== 'mentioned');
    const isAnswer = question && (!parseSentence(typed, isName) || (!parse(text).ok && isNoun()));
    const words = isAnswer ? withAnswer(question, typed) : typed;
    const sentence = parseSentence(words, isName);
    if (context.view.status !== 'playing' && sentence && sentence.verb !== 'map') {
      // The rules say which commands still answer after the end.
      return parse(text).ok ? undefined : { steps: [refuse('The adventure is over. You can undo, restart or quit.')] };
    }
    if (!sentence) {
      const [named] = nouns.match(words, [...atHand, ...place.scenery]);
      const step =
        named?.kind === 'scenery'
          ? unclear(`Say what to do with it, as in "examine ${keyOf(words)}".`)
          : notUnderstood(nouns, words, [...atHand, ...place.scenery, ...nouns.items]);
      return { steps: [step], memory: { things: named ? [named] : things } };
    }

    const action = resolve(place, sentence, words, memory);
    if ('step' in action) return { steps: [action.step], memory: { things, question: action.question } };
    const steps = perform(place, action);
    // Scenery is left behind with its room.
    const moves = steps.some((step) => 'command' in step && step.command.type === 'move');
    const spokenOf = action.objects.length > 0 ? action.objects : things;
    return { steps, memory: { things: moves ? spokenOf?.filter(({ id }) => id) : spokenOf } };
  }

  /** Whether `and` or a comma carries on a list or a name, rather than beginning a command. */
  function continues(before: string, separator: string, after: string): boolean {
    const seam = `${before.trim().split(/\s/).at(-1)}${separator}${after.split(/\s/)[0]}`.toLowerCase();
    if (namesWithSeparators.some((name) => name.includes(seam))) return true;
    const [first, next] = [wordsOf(before.slice(0, 200)), wordsOf(after)];
    if (/^(but|except)$/.test(next[0] ?? '')) return true;
    if (/[.;]|then/i.test(separator)) return false;
    if (separator.trim() === ',' && people.some((name) => keyOf(wordsOf(name)) === keyOf(first))) return true;
    if (directionOf(next) || parseSentence(first, isName)?.objects.length === 0) return false;
    const end = next.findIndex((word) => prepositions.has(word));
    return (
      headsOf(next.slice(next[0] === 'please' ? 1 : 0)).length === 0 || namesItem(end < 0 ? next : next.slice(0, end))
    );
  }

  /** Whether words that begin with a verb name an item, as `roast leg` does where the prose says `roast lizard's leg`. */
  function namesItem(words: Words): boolean {
    const fits = (word: string | undefined, item: Thing): boolean => nouns.match([word ?? ''], [item]).length > 0;
    return nouns.match(words, nouns.items).some((item) => {
      const prose = wordsOf(item.prose ?? '');
      return (
        isName(words) || fits(words[0], item) || prose.some((word, i) => word === words[0] && fits(prose[i + 1], item))
      );
    });
  }

  return { parse, read, continues };
}

/** The answer to "What do you want to put it in?" may repeat the preposition, or bring its own. */
function withAnswer([before, after]: NonNullable<Memory['question']>, answer: Words): Words {
  const hasTwo = prepositions.has(before.at(-1) ?? '') && prepositions.has(answer[0] ?? '');
  return [...(hasTwo ? before.slice(0, -1) : before), ...answer, ...after];
}
