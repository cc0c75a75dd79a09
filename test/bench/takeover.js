// Compares two ways to take over a hunt at the moment of a certain shot. Run it on the built package:
//   node test/bench/takeover.js [games]
import { advise, dangers, hunter } from '../../dist/agents.js';
import { createSession, resumeSession } from '../../dist/index.js';
import { neighbour, wumpus } from '../../dist/wumpus.js';

const [games = 1000] = process.argv.slice(2).map(Number);
const isPlaying = (session) => session.get().view.status === 'playing';

/** Lets the hunter play until it has a certain shot. Returns the log so far, or nothing if it never has one. */
function untilCertainShot(seed) {
  const session = createSession(wumpus, { seed });
  const choose = hunter();
  while (isPlaying(session)) {
    const { view } = session.get();
    const command = choose(session.get());
    const target = neighbour(view.cave, view.room, command.direction);
    if (command.type === 'shoot' && dangers(session.events())[target - 1].wumpus === 1) return session.log();
    session.dispatch(command);
  }
}

const players = {
  'advise(session.events())': () => (session) => advise(session.events()).command,
  'a new hunter, from snapshots': () => {
    const choose = hunter();
    return (session) => choose(session.get());
  },
};

const logs = Array.from({ length: games }, (_, i) => untilCertainShot(i + 1)).filter(Boolean);
console.log(`${logs.length} of ${games} games came to a certain shot`);
for (const [name, createPlayer] of Object.entries(players)) {
  let [passedUp, lost] = [0, 0];
  for (const log of logs) {
    const [session, choose] = [resumeSession(wumpus, log), createPlayer()];
    session.dispatch(choose(session));
    if (session.state().status !== 'won') passedUp++;
    while (isPlaying(session)) session.dispatch(choose(session));
    if (session.state().status === 'lost') lost++;
  }
  console.log(`${name}: did not take the shot in ${passedUp}, and lost ${lost}`);
}
