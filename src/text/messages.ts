import type { Game } from '../core/game';
import type { SessionMessages } from '../messages';
import { parserMessages } from './parser-messages';

/** The messages of `respond`, with none left out. */
export type Say = SessionMessages;

const english: Omit<Say, keyof typeof parserMessages> = {
  helpWords: ['help', '?'],
  undoWords: ['undo'],
  redoWords: ['redo'],
  yesWords: ['yes', 'y'],
  noWords: ['no', 'n'],
  quitWords: ['quit', 'exit', 'q'],
  restartWords: ['restart'],
  againWords: ['again', 'g'],
  joiningWords: ['then', 'and'],
  also: (words) => `Also: ${words.join(', ')}.`,
  undone: 'Undone.',
  nothingToUndo: 'There is nothing to undo.',
  undoForbidden: 'This game is played without undo.',
  redone: 'Redone.',
  nothingToRedo: 'There is nothing to redo.',
  restarted: 'Back to the beginning.',
  restartForbidden: 'This game is played without undo, so it cannot restart.',
  declined: 'That is taken as a no, so nothing is done.',
  nothingToRepeat: 'There is nothing to repeat.',
  notDone: (rest) => `Not done: ${rest}.`,
  nothingDone: (piece) => `Nothing was done, because ${piece} is not a command.`,
  notOnOffer: 'That is not one of the commands on offer now.',
  cheatForbidden: 'This game is played without cheats.',
  goodbye: 'Goodbye.',
  lineTooLong: (limit) => `That line is past the limit of ${limit} characters.`,
  notYourTurn: 'It is not your turn.',
};

/** Merging the messages takes longer than answering a line, so it is done once for each game. */
const merged = /* @__PURE__ */ new WeakMap<object, Say>();

/** Returns the library's words for a game: its own `messages`, and English for the rest. */
export function messagesOf({ rules }: Game): Say {
  if (!merged.has(rules)) merged.set(rules, { ...parserMessages, ...english, ...rules.messages });
  return merged.get(rules) as Say;
}
