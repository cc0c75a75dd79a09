import { GameError, show } from '../core/error';
import type { AnyGame } from '../core/game';
import type { Messages } from '../core/messages';
import { parserMessages } from './parser-messages';

const english: Omit<Messages, keyof typeof parserMessages> = {
  helpWords: ['help', '?'],
  undoWords: ['undo'],
  quitWords: ['quit', 'exit', 'q'],
  restartWords: ['restart'],
  againWords: ['again', 'g'],
  joiningWords: ['then', 'and'],
  also: (words) => `Also: ${words.join(', ')}.`,
  undone: 'Undone.',
  nothingToUndo: 'There is nothing to undo.',
  undoForbidden: 'This game is played without undo.',
  restarted: 'Back to the beginning.',
  restartForbidden: 'This game is played without undo, so it cannot restart.',
  nothingToRepeat: 'There is nothing to repeat.',
  notDone: (rest) => `Not done: ${rest}.`,
  cheatForbidden: 'This game is played without cheats.',
  goodbye: 'Goodbye.',

  saveWords: ['save'],
  restoreWords: ['restore'],
  savesHelp: 'To keep a game: save FILE, restore FILE.',
  seed: (seed) => `Seed: ${seed}`,
  resumed: (file, seq) => `Resumed ${file} after entry ${seq}.`,
  afterEnd: (undoable) => (undoable ? 'Type quit to leave, or undo to go back.' : 'Type quit to leave.'),
  lineTooLong: (limit) => `That line is past the limit of ${limit} characters.`,
  nameAFile: (word) => `Name a file: ${word} my-game.jsonl`,
  saved: (file) => `Saved to ${file}.`,
  alreadySaving: (file) => `Every move is already being saved to ${file}.`,
  wouldOverwrite: (file) =>
    `Not saved. ${file}: it holds something other than an earlier save of this game; "save! ${file}" overwrites it`,
  notSaved: (cause) => `Not saved. ${cause}`,
  restored: (file) => `Restored ${file}.`,
  notInThisLog: (file, logFile) =>
    `Not restored. ${file} is not a past point of the game in ${logFile}: quit, then play --log ${file}`,
  notRestored: (cause) => `Not restored. ${cause}`,
  rewound: (seq) => `Back to just after entry ${seq}.`,
  afterEntry: (seq) => `After entry ${seq}:`,
};

const cache = /* @__PURE__ */ new WeakMap<object, Messages>();

/** Returns the library's words for a game: its own `messages`, and English for the rest. */
export function messagesOf({ rules }: AnyGame): Messages {
  const messages = cache.get(rules) ?? withDefaults(rules);
  cache.set(rules, messages);
  return messages;
}

function withDefaults(rules: AnyGame['rules']): Messages {
  const defaults: Readonly<Record<string, unknown>> = { ...parserMessages, ...english };
  const kindOf = (value: unknown): string =>
    Array.isArray(value) && value.length > 0 ? 'list of words' : typeof value;
  for (const [key, value] of Object.entries(rules.messages ?? {})) {
    if (!Object.hasOwn(defaults, key)) throw new GameError('invalid-game', `messages has no ${show(key)}`);
    if (kindOf(value) === kindOf(defaults[key])) continue;
    throw new GameError('invalid-game', `messages.${key} must be a ${kindOf(defaults[key])}, not ${show(value)}`);
  }
  return { ...parserMessages, ...english, ...rules.messages };
}
