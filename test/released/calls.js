import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { pigRules } from './pig.js';

const worldFile = 'test/golden/v1-world.json';

// The wording of prose may change, but for these phrases, which the rules of the hunt fix.
const fixedPhrases =
  /You see footprints in the dust|hear bats in the distance|smell something rank|feel a draft|The way to the \w+ is blocked by a wall/g;

const typedLines = {
  wumpus: `i|j|l|m|I|J|L|M|north|n|N|up|down|left|right|go north|move west|shoot north|fire n|shoot i|SHOOT East|map|MAP|look|
    look.|  s  ||shoot|qwfpgj|shoto north`,
  cauldron: `go north|move south|east|W|n|take eye|get toe|grab frog|pick up leg|pick wing up|put down hair|drop the eye of newt|
    take the lizard's leg|take the lizard’s leg|TAKE CAT HAIR.|take all|drop all|take everything|examine eye|x toe|look at wing|
    look|l|i|inv|inventory|score|give eye||take|qwfpgj|tkae eye`,
  lighthouse: 'take match|drop oil|x the last match|go to west|walk e|take all|qwfpgj',
  pig: 'roll 1|roll 2|cash in|count|ROLL 2||qwfpgj',
};

const errand =
  `n|w|take eye|e|e|take leg|s|e|w|take hair|e|n|s|take wing|e|w|w|w|take toe|w|e|score|drop all|look|n`.split('|');

/**
 * Calls that a program written for release 0.1.0 could make, by name. `library` holds the exports of all entry points, and
 * `binary` is the path of the terminal program.
 */
export function callsTo(library, binary) {
  const { wumpus, cauldron, seeded, createSession } = library;
  const world = JSON.parse(readFileSync(worldFile, 'utf8'));
  const lighthouse = library.createAdventure(world);
  const pig = library.defineGame(pigRules);
  const games = { wumpus, cauldron, lighthouse, pig };
  const layout = { player: 1, wumpus: 5, pits: [3], bats: [2] };
  const small = { width: 3, height: 3, edges: 'walls', layout };

  /** Plays random commands through the reducer alone. */
  function reduced(game, seed, options, length) {
    const rng = seeded(seed);
    const pick = seeded(`player ${seed}`)(0);
    const steps = [game.start(rng, options)];
    for (let i = 0; i < length; i++) {
      const command = game.commands[pick(game.commands.length)];
      steps.push({ command, ...game.reduce(steps.at(-1).state, command, rng) });
    }
    const events = steps.flatMap((step) => step.events);
    return {
      steps,
      replayed: { state: library.replay(game, events), view: library.project(game, events) },
      folded: {
        state: events.reduce((state, event) => game.evolve(state, event), undefined),
        view: events.reduce((view, event) => game.evolveView(view, event), undefined),
      },
      public: library.redact(game, events).map(({ type }) => type),
      legal: library.legalCommands(game, steps[0].state),
      phrases: events.flatMap((event) => game.narrate(event).match(fixedPhrases) ?? []),
    };
  }

  /** Plays legal commands through a session, with an undo and a rewind, then stores, verifies and resumes it. */
  function played(game, seed, options) {
    const session = createSession(game, { seed, options });
    const pick = seeded(`player ${seed}`)(0);
    const snapshots = [];
    session.subscribe((snapshot) => snapshots.push({ ...snapshot }));
    for (let i = 0; i < 6; i++) {
      const { legal } = session.get();
      session.dispatch(legal[pick(legal.length)]);
      if (i === 2) session.undo();
      if (i === 4) session.rewind(2);
    }
    const { log, warnings } = library.parseLog(Object.values(games), library.formatLog(session.log()));
    const edit = (change) => ({ ...log, entries: log.entries.map((entry, i) => (i === 1 ? change(entry) : entry)) });
    const verdict = (...args) => {
      const { expected: _expected, stored: _stored, ...rest } = library.verifyLog(game, ...args);
      return rest;
    };
    return {
      snapshots,
      log,
      warnings,
      events: session.events(),
      state: session.state(),
      early: { events: library.eventsOf(log, 1) },
      resumed: { ...library.resumeSession(game, log).get() },
      verdicts: [
        verdict(log, { seed }),
        verdict(log, { seed: 'another' }),
        verdict({ ...log, header: { ...log.header, rulesVersion: 99 } }),
        verdict(edit((entry) => ({ ...entry, events: [...entry.events, ...entry.events] }))),
      ],
    };
  }

  async function agentRun(game, agent, settings) {
    const { log, error, ...run } = await library.runAgent(game, agent, settings);
    const commands = log.entries.slice(1).map(({ command }) => game.format(command));
    return { ...run, commands, code: error?.code };
  }

  function explored(game, options, settings) {
    const { steps: _steps, ...result } = library.explore(game, game.start(seeded(1), options).state, settings);
    return result;
  }

  async function terminal(line, input = []) {
    const running = promisify(execFile)(process.execPath, [binary, ...line.split(' ')]);
    running.child.stdin.end(input.join('\n'));
    const { code = 0, stdout } = await running.catch((failure) => failure);
    return {
      status: code,
      lines: stdout
        .trim()
        .split('\n')
        .map((text) => JSON.parse(text)),
    };
  }

  function codeOf(call) {
    try {
      call();
    } catch (error) {
      return { isGameError: error instanceof library.GameError, code: error.code, line: error.line };
    }
    return 'nothing was thrown';
  }

  const atRandom = (dice) => (snapshot) => snapshot.legal[dice(snapshot.legal.length)];
  const hunt = () => wumpus.start(seeded(1), small).state;
  const stored = readFileSync('test/golden/v1-wumpus.jsonl', 'utf8');

  const calls = {
    'seeded dice': () =>
      [1, '1', 'é', -7].map((seed) => [0, 1, 900].map((turn) => [2, 6, 61, 1e6].map(seeded(seed)(turn)))),
    neighbour: () =>
      ['wrap', 'walls'].map((edges) =>
        ['north', 'south', 'east', 'west'].map((way) => library.neighbour({ width: 4, height: 3, edges }, 4, way)),
      ),
    'a hunt with walls, by reduce': () => reduced(wumpus, 3, { ...small, arrows: 9 }, 12),
    'a crowded hunt, by reduce': () => reduced(wumpus, 5, { width: 5, height: 4, pits: 1, bats: 7, arrows: 20 }, 24),
    'a hunt with walls, in a session': () => played(wumpus, 4, { width: 4, height: 3, edges: 'walls' }),
    'the Cauldron, played to the end by respond': () => {
      const session = createSession(cauldron, { seed: 1 });
      const scores = errand.map((line) => [library.respond(session, line).quit, library.score(session.state())]);
      const quits = ['help', 'undo', 'quit'].map((line) => library.respond(session, line).quit);
      return { scores, quits, log: session.log(), state: session.state(), view: session.get().view };
    },
    'the map of the Cauldron': () => ({
      rooms: library.macbeth.rooms.map(({ id, exits }) => [id, Object.entries(exits).sort()]),
      items: library.macbeth.items.map(({ id, room }) => [id, room]),
    }),
    'a spread copy with other words': () => {
      const parse = (line) => wumpus.parse(line.replace('mirar', 'look'));
      const copy = { ...wumpus, narrate: ({ type }) => `<${type}>`, parse, help: 'Ayuda' };
      const session = createSession(copy, { seed: 1 });
      const said = library.respond(session, 'mirar').text.match(/<\w+>/g);
      return { said, helps: library.respond(session, 'help').text.includes('Ayuda'), log: session.log() };
    },
    createParser: () => {
      const parse = library.createParser([
        [['jump', 'leap up'], { type: 'jump' }],
        ['leap', 'Leap where?'],
      ]);
      return ['Jump!', 'leap up', 'leap', '', 'jmup', 'up jump'].map(parse);
    },
    'scripted dice': () => wumpus.reduce(hunt(), { type: 'move', direction: 'east' }, library.scripted([6, 0])),
    'outcomes of a missed shot': () => [...library.outcomes(wumpus, hunt(), { type: 'shoot', direction: 'south' })],
    "outcomes of a bat's flight": () =>
      Array.from(library.outcomes(wumpus, hunt(), { type: 'move', direction: 'east' }), ({ probability, state }) =>
        [probability.toFixed(9), state.player, state.bats, state.status].join(' '),
      ),
    'outcomes of a roll': () => [...library.outcomes(pig, pig.start(seeded(1)).state, { type: 'roll', dice: 1 })],
    'explore the lighthouse': () => explored(lighthouse, undefined, { reaches: { never: () => false } }),
    'explore a small hunt': () => explored(wumpus, { ...small, arrows: 1, layout: { ...layout, bats: [] } }),
    'explore finds a violation': () =>
      explored(pig, { target: 4 }, { invariants: { 'nobody loses': ({ after }) => after.status !== 'lost' } })
        .violation,
    'checkGame passes and fails': () => {
      const { seed, games: count } = library.checkGame(pig, { seed: 1, numRuns: 20 });
      const invariants = { 'nobody loses': ({ after }) => after.status !== 'lost' };
      return { seed, count, failure: codeOf(() => library.checkGame(pig, { seed: 1, invariants })) };
    },
    'the hunter': () => Promise.all([1, 2, 3, 28].map((seed) => agentRun(wumpus, library.hunter, { seed }))),
    'other agents': () =>
      Promise.all([
        agentRun(wumpus, atRandom, { seed: 1, options: { width: 4, height: 4 } }),
        agentRun(lighthouse, atRandom, { seed: 1, maxCommands: 10 }),
        agentRun(pig, atRandom, { seed: 2 }),
        agentRun(wumpus, () => () => ({ type: 'map' }), { seed: 1, options: small }),
        agentRun(pig, () => async () => ({ type: 'fly' }), { seed: 1 }),
      ]),
    dangers: () => {
      const dangers = library.dangers(createSession(wumpus, { seed: 1, options: { width: 4, height: 4 } }).events());
      return dangers.map(({ room, pit, bat, wumpus }) => [room, ...[pit, bat, wumpus].map((odds) => odds.toFixed(4))]);
    },
    'error codes': () =>
      [
        () => wumpus.reduce(hunt(), { type: 'fly' }, seeded(1)),
        () => wumpus.reduce(hunt(), { type: 'look', extra: 1 }, seeded(1)),
        () => wumpus.reduce(undefined, { type: 'look' }, seeded(1)),
        () => wumpus.start(seeded(1), { width: 2 }),
        () => wumpus.start(seeded(1), { depth: 2 }),
        () => wumpus.start(library.scripted([])),
        () => pig.start(seeded(1), { target: 0 }),
        () => seeded(''),
        () => library.replay(wumpus, []),
        () => library.defineGame({ ...pigRules, decide: undefined }),
        () => library.createAdventure({ ...world, start: 99 }),
        () => library.createAdventure({ ...world, version: 99 }),
        () => createSession(wumpus, { seed: 1, colour: 'red' }),
        () => createSession(wumpus, { seed: 1 }).rewind(5),
        () => createSession(wumpus, { seed: 1, undo: false }).rewind(0),
        () => library.parseLog(cauldron, stored),
        () => library.parseLog(wumpus, stored.replace('"seq":2,', '"seq":2,,')),
        () => library.parseLog(wumpus, stored.replace('"version":1', '"version":99')),
        () => library.resumeSession(wumpus, library.parseLog(wumpus, stored.replace(/"seed":"/, '$&x')).log),
      ].map(codeOf),
    'a torn last line': () => library.parseLog(wumpus, stored.slice(0, -9)).warnings,
    'play wumpus --json': () =>
      terminal('play wumpus --json --seed 7 --width 4 --height 4 --pits 1 --bats 1 --arrows 2 --edges walls', [
        ...['look', '{"type":"move","direction":"north"}', 'undo', '{"type":"fly"}', 'qwfpgj', 'L', 'map'],
      ]),
    'play --world --json': () =>
      terminal(`play --world ${worldFile} --json --seed 1`, ['take match', '{"type":"takeAll"}', 'north', 'score']),
    'replay --json': () => terminal('replay test/golden/v1-cauldron.jsonl --to 9 --json'),
    'verify --json': () =>
      terminal('verify --json test/golden/v1-wumpus.jsonl test/golden/v1-cauldron.jsonl test/golden/absent.jsonl'),
    'simulate --json': () => terminal('simulate --json --games 20 --from 101 --width 6 --edges walls'),
  };

  for (const [name, game] of Object.entries(games)) {
    calls[`${name}: commands`] = () => ({
      name: game.name,
      rulesVersion: game.rulesVersion,
      commands: game.commands,
      formatted: game.commands.map(game.format),
      isCommand: [game.commands[0], { type: 'fly' }, null].map(game.isCommand),
    });
    calls[`${name}: parse`] = () =>
      typedLines[name].split(/\|(?:\n +)?/).map((line) => ({ line, ...game.parse(line) }));
    calls[`${name}: reduce`] = () => [1, 2].map((seed) => reduced(game, seed, undefined, 14));
    calls[`${name}: a session`] = () => played(game, 'released', undefined);
  }
  return calls;
}

/** A result as JSON, without what a release may change: prose, messages and the encoding of a hunt's footprints. */
export function promisedPartOf(result) {
  const isFree = (key, value) => typeof value === 'string' && ['text', 'message', 'footprints'].includes(key);
  return JSON.parse(JSON.stringify(result, (key, value) => (isFree(key, value) ? 'any string' : value)));
}
