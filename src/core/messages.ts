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
  /** The help of a game that has none of its own. The list is empty if the game lists no commands. */
  commandList(commands: readonly string[]): string;
}

/**
 * All that the library itself says to a player, or reads from one. A game's `messages` replaces any of them; type a
 * translation as `Messages`, and the compiler names those that it lacks. In each list of words, the first is shown in help.
 */
export interface Messages extends ParserMessages {
  /** The lines that ask for help. */
  readonly helpWords: readonly string[];
  /** The lines that undo. */
  readonly undoWords: readonly string[];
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
  /** The answer to a restart. The opening follows it. */
  readonly restarted: string;
  /** The answer to a restart in a session that forbids undo. */
  readonly restartForbidden: string;
  /** The answer to `again` with no command before it. */
  readonly nothingToRepeat: string;
  /** Follows a chain of commands that stopped early. The rest of the line is already in quotation marks. */
  notDone(rest: string): string;
  /** In the terminal, the answer to a cheat under `play --fair`. */
  readonly cheatForbidden: string;
  /** The answer to quitting. */
  readonly goodbye: string;

  /** In the terminal, the words that save a game. With `!` after it, each overwrites any file. */
  readonly saveWords: readonly string[];
  /** In the terminal, the words that restore a saved game. */
  readonly restoreWords: readonly string[];
  /** In the terminal, the line of help for saving and restoring. */
  readonly savesHelp: string;
  /** In the terminal, tells the seed of a new game. */
  seed(seed: string): string;
  /** In the terminal, says that a log was resumed. */
  resumed(file: string, seq: number): string;
  /** In the terminal, follows the end of a game. */
  afterEnd(undoable: boolean): string;
  /** The answer to a line that is too long. */
  lineTooLong(limit: number): string;
  /** In the terminal, the answer to a save or restore word with no file. */
  nameAFile(word: string): string;
  /** In the terminal, says that a game was saved. */
  saved(file: string): string;
  /** In the terminal, the answer to saving to the file that `--log` already keeps. */
  alreadySaving(file: string): string;
  /** In the terminal, the answer to saving over a file that holds something else. */
  wouldOverwrite(file: string): string;
  /** In the terminal, says that a game could not be saved. The cause is an error message, in English. */
  notSaved(cause: string): string;
  /** In the terminal, says that a game was restored. */
  restored(file: string): string;
  /** In the terminal, the answer to restoring another game than the one that `--log` keeps. */
  notInThisLog(file: string, logFile: string): string;
  /** In the terminal, says that a game could not be restored. The cause is an error message, in English. */
  notRestored(cause: string): string;
  /** In a replay, tells of a rewind that was not an undo. */
  rewound(seq: number): string;
  /** In a replay that stops early, comes before the recap. */
  afterEntry(seq: number): string;
}
