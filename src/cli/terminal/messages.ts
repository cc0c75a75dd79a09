import type { Game } from '../../core/game';
import type { Messages, TerminalMessages } from '../../messages';
import { messagesOf as libraryMessagesOf } from '../../text/messages';

export type Say = Required<Messages>;

const english: Required<TerminalMessages> = {
  saveWords: ['save'],
  restoreWords: ['restore'],
  savesHelp: 'To keep a game: save FILE, restore FILE.',
  seed: (seed) => `Seed: ${seed}`,
  resumed: (file, seq) => `Resumed ${file} after entry ${seq}.`,
  afterEnd: (undoable) => (undoable ? 'Type quit to leave, or undo to go back.' : 'Type quit to leave.'),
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
  hintWords: ['hint'],
  hintHelp: 'Stuck? Type hint.',
  hint: (line) => `Hint: the bot would play "${line}".`,
  noHint: 'The bot looked ahead, and came across no win.',
  confirmQuit: 'This game is not saved. Leave it anyway? Type yes or no.',
  notQuitting: 'The game goes on.',
  toMove: (player) => `Player ${player} to move.`,
  youAre: (player) => `You are player ${player}.`,
};

/** Returns all that the terminal says for a game: its own `messages`, and English for the rest. */
export function messagesOf(game: Game): Say {
  return { ...english, ...libraryMessagesOf(game) };
}
