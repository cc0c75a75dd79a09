// A dialogue was written for one parser, and a copy of the game may have another. It applies where the two agree.
import type { AnyGame, Parsed, Tagged } from '../core/game';
import { translate } from './failure';
import { messagesOf } from './messages';

/** Returns whether `parsed`, the game's reading of `text`, is also that of the parser that its dialogue names. */
export function parsersAgree(game: AnyGame, text: string, parsed: Parsed<Tagged> = game.parse(text)): boolean {
  const expected = game.rules.dialogue?.parse(text) as Parsed<Tagged> | undefined;
  return !!expected && JSON.stringify(translate(expected, messagesOf(game))) === JSON.stringify(parsed);
}

/** Returns a game's dialogue, unless the two parsers agree on none of the listed commands, as in a translation. */
export function dialogueOf(game: AnyGame): AnyGame['rules']['dialogue'] {
  const { dialogue, commands = [] } = game.rules;
  if (!dialogue || commands.length === 0) return dialogue;
  return commands.some((command) => parsersAgree(game, game.format(command))) ? dialogue : undefined;
}
