// A chat bot with a hunt for each user. Standard input stands in for the chat service: type `ann: north`.
import { createInterface } from 'node:readline';
import { createSession, randomSeed, respond } from 'wumpus-cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';

/** @type {Map<string, import('wumpus-cauldron').Session<typeof wumpus>>} */
const sessions = new Map();

/**
 * The whole bot. A user's first message starts a game, and so does the first after it ends or they quit.
 * @param {string} user
 * @param {string} message
 */
function onMessage(user, message) {
  const session = sessions.get(user);
  if (!session) {
    // A seed on the command line gives everyone the same cave, as for a daily puzzle.
    const started = createSession(wumpus, { seed: process.argv[2] || randomSeed(), undo: false });
    sessions.set(user, started);
    return `${started.get().text}\nSay "help" for the commands.`;
  }
  const { text, quit } = respond(session, message);
  if (quit || session.get().view.status !== 'playing') sessions.delete(user);
  return text;
}

const usage = 'Type a name, a colon and a message, such as "ann: hello".';
console.log(usage);
for await (const line of createInterface({ input: process.stdin })) {
  const [, user, message = ''] = /^\s*([\p{L}\p{N}_-]+):(.*)/u.exec(line) ?? [];
  console.log(user ? onMessage(user, message).replace(/^/gm, `@${user} `) : usage);
}
