// The messages that a game may replace, from the parser's to the terminal's. Their English is beside the code that says
// them.

/** The words that `createParser` and `defineGame` say to a player. */
export interface ParserMessages {
  /** The answer to an empty line. */
  readonly emptyLine: string;
  /** The answer to known words that make no command. */
  readonly notUnderstood: string;
  /** The answer to a word that the parser does not know. The word is already in quotation marks. */
  unknownWord(word: string): string;
  /** Follows `notUnderstood` or `unknownWord` if the line is likely to be a typo. */
  didYouMean(line: string): string;
  /** Follows `notUnderstood` or `unknownWord` if there is no suggestion. */
  readonly seeHelp: string;
  /** The answer to a command after the end. */
  readonly gameOver: string;
  /** The help of a game that has none of its own. The list is empty if it has no commands, and ends in `…` if it is cut. */
  commandList(commands: readonly string[]): string;
}

/** The words that `respond` reads and says. */
export interface SessionMessages extends ParserMessages {
  /** The lines that ask for help. */
  readonly helpWords: readonly string[];
  /** The lines that undo. */
  readonly undoWords: readonly string[];
  /** The lines that take back an undo. */
  readonly redoWords: readonly string[];
  /** The lines that accept a `didYouMean`. */
  readonly yesWords: readonly string[];
  /** The lines that decline a `didYouMean`. */
  readonly noWords: readonly string[];
  /** The answer to them. */
  readonly declined: string;
  /** The lines that quit. */
  readonly quitWords: readonly string[];
  /** The lines that go back to the opening. */
  readonly restartWords: readonly string[];
  /** In a game with a dialogue, the lines that repeat the last command. */
  readonly againWords: readonly string[];
  /** In a game with a dialogue, the single words that join commands, as `.`, `;` and `,` do. */
  readonly joiningWords: readonly string[];
  /** Follows the game's help, to list the words for undo, help and quit. */
  also(words: readonly string[]): string;
  /** The answer to an undo. */
  readonly undone: string;
  /** The answer to an undo at the opening. */
  readonly nothingToUndo: string;
  /** The answer to an undo in a session that forbids it. */
  readonly undoForbidden: string;
  /** The answer to a redo. */
  readonly redone: string;
  /** The answer to a redo with no undo before it. */
  readonly nothingToRedo: string;
  /** The answer to a restart. The opening follows it. */
  readonly restarted: string;
  /** The answer to a restart in a session that forbids undo. */
  readonly restartForbidden: string;
  /** The answer to `again` with no command before it. */
  readonly nothingToRepeat: string;
  /** Follows a chain of commands that stopped early. The rest of the line is already in quotation marks. */
  notDone(rest: string): string;
  /** Refuses a whole chain, because of this piece of it, which is already in quotation marks. */
  nothingDone(piece: string): string;
  /** In a game with `candidates` and no `parse`, the answer to a line that is none of them. */
  readonly notOnOffer: string;
  /** The answer to a cheat in a session that forbids them. */
  readonly cheatForbidden: string;
  /** The answer to quitting. */
  readonly goodbye: string;
  /** The answer to a line that is too long. */
  lineTooLong(limit: number): string;
  /** The answer to a player who types a command while another is to move. */
  readonly notYourTurn: string;
}

/** The words that the terminal reads and says. */
export interface TerminalMessages {
  /** The words that save a game. With `!` after it, each overwrites any file. */
  readonly saveWords: readonly string[];
  /** The words that restore a saved game. */
  readonly restoreWords: readonly string[];
  /** The line of help for saving and restoring. */
  readonly savesHelp: string;
  /** Tells the seed of a new game. */
  seed(seed: string): string;
  /** Says that a log was resumed. */
  resumed(file: string, seq: number): string;
  /** Follows the end of a game. */
  afterEnd(undoable: boolean): string;
  /** The answer to a save or restore word with no file. */
  nameAFile(word: string): string;
  /** Says that a game was saved. */
  saved(file: string): string;
  /** The answer to saving to the file that `--log` already keeps. */
  alreadySaving(file: string): string;
  /** The answer to saving over a file that holds something else. */
  wouldOverwrite(file: string): string;
  /** Says that a game could not be saved. The cause is an error message, in English. */
  notSaved(cause: string): string;
  /** Says that a game was restored. */
  restored(file: string): string;
  /** The answer to restoring another game than the one that `--log` keeps. */
  notInThisLog(file: string, logFile: string): string;
  /** Says that a game could not be restored. The cause is an error message, in English. */
  notRestored(cause: string): string;
  /** In a replay, tells of a rewind that was not an undo. */
  rewound(seq: number): string;
  /** In a replay that stops early, comes before the recap. */
  afterEntry(seq: number): string;
  /** The lines that ask for a hint. */
  readonly hintWords: readonly string[];
  /** The sentence of help that offers hints. */
  readonly hintHelp: string;
  /** Gives the command that the bot would play, as it is typed. */
  hint(line: string): string;
  /** The answer to a request for a hint, if the bot finds no way to win. */
  readonly noHint: string;
  /** Asks whether to leave a game that is not saved. */
  readonly confirmQuit: string;
  /** Follows any answer to `confirmQuit` but yes. */
  readonly notQuitting: string;
  /** Says whose move it is, when players take turns at one keyboard. */
  toMove(player: number): string;
  /** Tells the player their number, under `play --player`. */
  youAre(player: number): string;
}

/**
 * All that the library itself says to a player, or reads from one. A game's `messages` replaces any of them. Type a
 * translation as `Messages`, and the compiler names those that it lacks. In each list of words, the first is
 * shown in help.
 */
export interface Messages extends SessionMessages, TerminalMessages {}
