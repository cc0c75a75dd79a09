import type { Dialogue } from '../core/dialogue';
import { replaces } from '../core/engine';
import type { Game, Parsed, Tagged } from '../core/game';
import { sameJson } from '../core/json';
import type { Rules } from '../core/rules';
import { mayBeOneCommand } from '../text/chain';
import { bestFailure, stockOf } from '../text/failure';
import { messagesOf } from '../text/messages';
import { commandHelp } from '../text/parser-messages';
import { readsCandidates } from '../text/read-command';
import { dialogueOf } from '../text/replaced-parse';
import type { Extension } from './extension';
import { createDefaultParse, spellOut, type Words } from './words';

/**
 * Returns the words of an extended game, given the commands that it has `added` and a test for its new events. The
 * extension reads a line first, by its own `parse` and then as one of its commands. Any other line is the base's.
 */
export function extendWords(
  base: Game,
  own: Extension,
  added: readonly Tagged[],
  isNew: (event: Tagged) => boolean,
): Pick<Rules, keyof Words | 'dialogue'> {
  function format(command: Tagged): string {
    const isAdded = added.some((other) => sameJson(other, command));
    return own.format?.(command) ?? (isAdded ? spellOut : (base.rules.format ?? spellOut))(command);
  }
  const list = (commands: readonly Tagged[]): string =>
    commands.length > 0 ? commandHelp(commands, format, messagesOf(base)) : '';
  const parseListed = createDefaultParse(added, format, false);
  const verbs = added.map((command) => format(command).toLowerCase().split(' ')[0]);

  /** A new verb alone, such as `throw`, is a question. Otherwise its answer, `east`, would be taken for a step. */
  function askForMore(text: string): Parsed<Tagged>[] {
    const verb = text.trim().toLowerCase();
    const asBase = verbs.includes(verb) && base.parse(text);
    if (!asBase || asBase.ok || asBase.reason === 'incomplete') return [];
    return [{ ok: false, reason: 'incomplete', message: list(added.filter((_, i) => verbs[i] === verb)) }];
  }

  const readingsOf = (text: string): Parsed<Tagged>[] =>
    [own.parse?.(text) ?? [], parseListed(text), askForMore(text)].flat();
  // A `createParser` answers every line, so its "I don't know the word" leaves the line to the base.
  const isClaim = (parsed: Parsed<Tagged>): boolean => parsed.ok || !stockOf(parsed);

  function parse(text: string): Parsed<Tagged> {
    const readings = readingsOf(text);
    const claim = readings.find(isClaim);
    if (claim) return claim;
    const parsed = base.parse(text);
    return parsed.ok ? parsed : bestFailure(parsed, readings);
  }

  // The base's rule is asked where possible, since a variant of this game may let a player see more than the base does.
  const narrateOld: Rules['narrate'] = replaces(base, 'narrate') ? base.narrate : base.rules.narrate;
  const dialogue = dialogueOf(base);
  return {
    parse: Object.assign(parse, { readsCandidates: readsCandidates(base) }),
    dialogue: dialogue && yieldTo(dialogue, parse, (text) => readingsOf(text).some(isClaim)),
    format,
    narrate: (event, viewpoint) =>
      own.narrate?.(event, viewpoint) ??
      (narrateOld && !isNew(event) ? narrateOld(event, viewpoint) : JSON.stringify(event)),
    recap: (view) => lines(base.recap(view), own.recap?.(view)),
    render: base.render,
    help: (base.rules.help ?? own.help) && lines(base.help, own.help ?? list(added)),
  };
}

type AnyDialogue = Dialogue<Tagged, Tagged, unknown>;

/** Adapts a dialogue to a new `parse`. A line that `isOwn` is left to that parser, and is never joined to the next. */
function yieldTo(dialogue: AnyDialogue, parse: Game['parse'], isOwn: (text: string) => boolean): AnyDialogue {
  const isOwnCommand = (text: string): boolean => mayBeOneCommand(text) && parse(text).ok && isOwn(text);
  return {
    ...dialogue,
    parse,
    read: (text, context) => (isOwn(text) ? undefined : dialogue.read?.(text, context)),
    continues: (before, separator, after, memory) =>
      !!dialogue.continues?.(before, separator, after, memory) && ![before, after].some(isOwnCommand),
  };
}

function lines(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join('\n');
}
