import type { ParserMessages } from '../core/messages';

/** These are apart from the other messages, so that a bundle with only a game in it leaves those out. */
export const parserMessages: ParserMessages = {
  emptyLine: 'Type a command, or "help" for the list.',
  notUnderstood: "I can't make sense of that.",
  unknownWord: (word) => `I don't know the word ${word}.`,
  didYouMean: (line) => `Did you mean "${line}"?`,
  seeHelp: 'Type "help" for the commands.',
  gameOver: 'The game is over.',
  commandList: (commands) => (commands.length > 0 ? `Commands: ${commands.join(', ')}.` : 'Type a command as JSON.'),
};
