import { createSession, respond } from '../../src';

/** Returns a function that types lines into a new game, and gives the commands that were played and the last reply. */
export const typing =
  (options) =>
  (game, ...lines) => {
    const session = createSession(game, { seed: 1, options });
    const reply = lines.map((line) => respond(session, line)).at(-1);
    const played = session.log().entries.flatMap(({ command }) => (command ? game.format(command) : []));
    return { played, ...reply };
  };
