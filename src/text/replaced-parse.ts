// A dialogue is written for one parser. Released programs copy a game, replace its `parse`, and expect the dialogue to
// go on where the two parsers agree. `dialogueOf` keeps that guess for them, and nothing else in the library makes it.
import type { Dialogue } from '../core/dialogue';
import type { Game, Parsed, Tagged } from '../core/game';
import { sameJson } from '../core/json';
import { mayBeOneCommand } from './chain';
import { translate } from './failure';
import { messagesOf } from './messages';

type AnyDialogue = Dialogue<Tagged, Tagged, unknown>;

const translations = /* @__PURE__ */ new WeakMap<Game, boolean>();

/** Returns a game's dialogue. A translation has none: its `parse` reads no listed command as the dialogue's does. */
export function dialogueOf(game: Game): AnyDialogue | undefined {
  const { dialogue, commands = [] } = game.rules;
  if (!dialogue || dialogue.parse === Object(game.parse).rule) return dialogue;
  const differs = (text: string): boolean => {
    const [own, old] = [game.parse(text), dialogue.parse(text) as Parsed<Tagged> | undefined];
    if (!old || own.ok || old.ok) return !(own.ok && old?.ok && sameJson(own.command, old.command));
    return own.message !== old.message && own.message !== translate(old, messagesOf(game)).message;
  };
  if (!translations.has(game)) translations.set(game, commands.length > 0 && commands.map(game.format).every(differs));
  return translations.get(game) ? undefined : yieldTo(dialogue, game.parse, differs);
}

/** Adapts a dialogue to a new `parse`. A line that `isOwn` is left to that parser, and is never joined to the next. */
export function yieldTo(dialogue: AnyDialogue, parse: Game['parse'], isOwn: (text: string) => boolean): AnyDialogue {
  const isOwnCommand = (text: string): boolean => mayBeOneCommand(text) && parse(text).ok && isOwn(text);
  return {
    ...dialogue,
    parse,
    read: (text, context) => (isOwn(text) ? undefined : dialogue.read?.(text, context)),
    continues: (before, separator, after, memory) =>
      !!dialogue.continues?.(before, separator, after, memory) && ![before, after].some(isOwnCommand),
  };
}
