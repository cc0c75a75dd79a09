// Times each feature, through the call that users make, on the games of games.js and on two that are ten times as large.
// Arguments choose features or games by the start of their names, as in `node features.js undo dice`.
process.env.NODE_ENV = 'production';
process.env.ROUNDS ??= '7';
const { cpuTime, race } = await import('./race.js');
const lib = await import('wumpus-cauldron');
const { runAgent } = await import('wumpus-cauldron/agents');
const { games, largeGames, script } = await import('./games.js');

/** Features that try every candidate are timed over this many moves. */
const FEW = 60;

/** Each feature is a function that does some work, and returns for how many commands. */
function featuresOf(entry) {
  const { game, options } = entry;
  const { seed, rng, commands } = script(entry, 1);
  const few = commands.slice(0, FEW);
  const open = () => lib.createSession(game, { seed, options });
  function playing(list, step) {
    const session = open();
    for (const item of list) step(session, item);
    return session;
  }
  const each = (list, step) => () => playing(list, step) && list.length;
  const whole = (work) => () => work() && commands.length;
  const played = playing(commands, (session, command) => session.dispatch(command));
  const log = played.log();
  const [text, events] = [lib.formatLog(log), lib.eventsOf(log)];
  const mover = (session) => session.player(session.get().toMove);
  const reduce = (state, command) => game.reduce(state, command, rng).state;
  const reading = (read) => (session, command) => [read(session), session.dispatch(command)];
  const middle = few.slice(0, -1).reduce(reduce, game.start(rng, options).state);

  return {
    reduce: whole(() => commands.reduce(reduce, game.start(rng, options).state)),
    legalCommands: () => lib.legalCommands(game, middle) && 1,
    'dispatch, view': each(
      commands,
      reading((session) => session.get().view),
    ),
    "dispatch, a player's view and text": each(
      commands,
      reading((session) => mover(session).get().text),
    ),
    "dispatch, a player's legal": each(
      few,
      reading((session) => mover(session).get().legal),
    ),
    respond: each(few.map(game.format), (session, line) => lib.respond(mover(session), line)),
    'undo, with its dispatch': whole(() => {
      const session = playing(commands, (session, command) => session.dispatch(command));
      while (session.undo()) session.get();
      return session;
    }),
    'log, formatLog': whole(() => lib.formatLog(played.log())),
    parseLog: whole(() => lib.parseLog(game, text)),
    verifyLog: whole(() => lib.verifyLog(game, log).ok),
    resumeSession: whole(() => lib.resumeSession(game, log).get()),
    'timeline, backwards': whole(() => {
      const { at } = lib.timeline(game, log);
      return log.entries.map((_, i) => at(commands.length - i).view);
    }),
    replay: whole(() => lib.replay(game, events)),
    project: whole(() => lib.project(game, events, { player: 0 })),
    async runAgent() {
      let moves = 0;
      const agent =
        () =>
        ({ legal }) =>
          legal[(moves++ * 7) % legal.length];
      await runAgent(game, new Array(options.players ?? 2).fill(agent), { seed, options, maxCommands: FEW });
      return moves;
    },
  };
}

const asked = process.argv.slice(2);
function chosen(table) {
  const found = Object.entries(table).filter(([name]) => asked.some((start) => name.startsWith(start)));
  return found.length > 0 ? found : Object.entries(table);
}

const rows = {};
for (const [name, entry] of chosen({ ...games, ...largeGames })) {
  for (const [feature, work] of chosen(featuresOf(entry))) {
    const count = await work();
    const time = await raceOne(work);
    rows[feature] = { ...rows[feature], [name]: Number(((1000 * time) / count).toPrecision(2)) };
  }
}
console.log('Microseconds of CPU time for each command:');
console.table(rows);

/** As `race`, for one action that may be asynchronous. */
async function raceOne(work) {
  if (work.constructor === Function) return race({ work }).work;
  const times = [];
  for (const start = cpuTime(); times.length < 5 || cpuTime() - start < 400; ) {
    const before = cpuTime();
    await work();
    times.push(cpuTime() - before);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}
