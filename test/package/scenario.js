// Uses each entry point but the testing kit, with nothing but ES2022, so that it can be run on any platform.
import { createSession, formatLog, parseLog, respond, resumeSession, verifyLog } from 'wumpus-cauldron';
import { hunter, runAgent } from 'wumpus-cauldron/agents';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { wumpus } from 'wumpus-cauldron/wumpus';

function check(holds, claim) {
  if (!holds) throw new Error(`it is false that ${claim}`);
}

async function play() {
  const { result, log } = await runAgent(wumpus, hunter, { seed: 1 });
  check(result === 'won', 'the hunter wins');
  const utf16 = new Uint8Array(Uint16Array.from(`\ufeff${formatLog(log)}`, (char) => char.charCodeAt(0)).buffer);
  const utf8 = Uint8Array.from(formatLog(log), (char) => char.charCodeAt(0));
  for (const bytes of [utf8, utf16])
    check(verifyLog(wumpus, parseLog(wumpus, bytes).log).ok, 'a log in bytes verifies');
  check(respond(resumeSession(wumpus, log), 'map').text.length > 200, 'a resumed hunt shows its map');

  let line;
  try {
    parseLog(wumpus, formatLog(log).replace('"seq":2,', '"seq":2,,'));
  } catch (error) {
    line = error.line;
  }
  check(line === 4, 'an error names the damaged line');

  const session = createSession(cauldron, { seed: 1 });
  for (const typed of ['tkae eye', 'hint', 's. take wing then e', 'w', 'drop it', 'map', 'n', 'undo'])
    respond(session, typed);
  check(session.get().view.score === 4, 'the Cauldron scores');
}

play().then(() => console.log('The scenario passed.'));
